"""The matters that go straight to a person."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.items import pick
from haru_services.supervisor.decisions.scene import Scene, label, only_order_id
from haru_services.supervisor.reply.offers import hand_over
from haru_services.supervisor.state.agenda import Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.commands import TicketCategory
from haru_shared.messages.orders import Match
from haru_shared.messages.plan import Topic

FOR_STAFF: dict[Topic, TicketCategory] = {
    Topic.PAYMENT_TROUBLE: "payment",
    Topic.ACCOUNT_TROUBLE: "account",
    Topic.PERSON: "person",
    Topic.DANGER: "safety",
    Topic.STAFF_REQUEST: "request",
}


def decide_for_staff(task: Task, match: Match, scene: Scene) -> list[Step]:
    picks = pick(task, match, scene, lambda _: True).picks if match.targets else []
    items = [item for found in picks for item in found.items]
    if items:
        scene.attend_to(items)
    looked_up = [label(items)] if items else []
    ticket = hand_over(task, FOR_STAFF[task.need.topic], only_order_id(items), looked_up)
    if task.need.topic is Topic.DANGER:
        return [say(S.CARE), ticket]
    troubled = task.need.topic in (Topic.PAYMENT_TROUBLE, Topic.ACCOUNT_TROUBLE)
    return [say(S.SORRY).extra(), ticket] if troubled else [ticket]
