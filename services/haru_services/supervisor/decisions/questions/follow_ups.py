"""How a claim that was filed is going."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.claims import MOST_TOLD, attend_to, meant
from haru_services.supervisor.decisions.questions import general
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.claim_status import standing_of
from haru_services.supervisor.reply.offers import offer_ticket
from haru_services.supervisor.state.agenda import Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match
from haru_shared.messages.plan import Aspect
from haru_shared.messages.topics import FOR_STAFF, Topic
from haru_shared.public import Kind, Status

_ENDED = (Status.DONE, Status.WITHDRAWN, Status.REJECTED, Status.CLOSED)


def as_status(task: Task, scene: Scene) -> Task:
    """To one whose claim was rejected, a question about rejection is about that claim."""
    need = task.need
    was_rejected = any(claim.status is Status.REJECTED for claim in scene.claims)
    may_act = need.is_request or need.topic in FOR_STAFF
    if may_act or not (was_rejected and phrases.TURNED_DOWN.search(need.span)):
        return task
    return task.model_copy(update={"need": need.model_copy(update={"topic": Topic.CLAIM_STATUS})})


def decide_status(task: Task, match: Match, scene: Scene) -> list[Step]:
    claims = meant([c for c in scene.claims if c.terms.kind is not Kind.WITHDRAW], task, match)
    if phrases.TURNED_DOWN.search(task.need.span):
        claims = [c for c in claims if c.status is Status.REJECTED] or claims
    here = [c for c in claims if c.conversation_id == scene.inquiry.conversation_id]
    claims = here or [c for c in claims if c.status not in _ENDED] or claims[:1]
    aspects = task.need.aspects
    if not claims and phrases.PERIOD.search(task.need.words):
        return general.decide_policy(task, match, scene)
    if not claims and aspects and not phrases.ALREADY_ASKED.search(task.need.wording):
        return general.aftermath(aspects, scene)
    if not claims:
        if not aspects and phrases.OF_MONEY_BACK.search(task.need.words):
            aspects = [Aspect.REFUND_TIME]
        return [say(S.NO_CLAIMS), *general.aftermath(aspects, scene), offer_ticket(task)]
    claims = claims[:MOST_TOLD]
    attend_to(claims, scene)
    steps: list[Step] = [fact for claim in claims for fact in standing_of(claim, scene.today)]
    live = [claim for claim in claims if claim.status not in (*_ENDED, Status.REFUNDED)]
    if not aspects and any(claim.terms.amount is not None for claim in live):
        refund = general.aftermath([Aspect.REFUND_TIME], scene)
        return [*steps, *(fact.extra() for fact in refund if fact.step == "say")]
    return [*steps, *general.aftermath(aspects if live else [], scene)]
