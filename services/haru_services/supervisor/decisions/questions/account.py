"""The customer's tier and points."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.reply.offers import offer_ticket
from haru_services.supervisor.state.agenda import Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match
from haru_shared.messages.plan import Aspect


def decide_account(task: Task, _: Match, scene: Scene) -> list[Step]:
    customer = scene.report.customer
    if customer is None:
        return [say(S.NO_CUSTOMER)]
    tier = [say(S.TIER, tier=customer.tier)] if customer.tier else []
    points = [say(S.POINTS, points=customer.points)] if customer.points is not None else []
    aspects = task.need.aspects
    wanted = points if aspects == [Aspect.POINTS] else tier if aspects == [Aspect.TIER] else None
    if wanted == [] or not tier + points:
        return [say(S.ACCOUNT_UNKNOWN), offer_ticket(task)]
    return [*(wanted or tier + points)]
