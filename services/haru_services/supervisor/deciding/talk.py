"""Greetings, small talk, the account, and the matters that go straight to a person."""

from haru_prompts.situations import Situation as S
from haru_services.supervisor import cues
from haru_services.supervisor.asking import hand_over, offer_ticket
from haru_services.supervisor.conversation import Task
from haru_services.supervisor.deciding.commanding import change
from haru_services.supervisor.deciding.picking import pick
from haru_services.supervisor.deciding.scene import Scene, by_order, label
from haru_services.supervisor.facts import Step, say
from haru_services.supervisor.tasks import FAILURES_BEFORE_A_PERSON
from haru_shared.commands import TicketCategory, Withdraw
from haru_shared.orders import Match
from haru_shared.plan import Act, Aspect, Topic
from haru_shared.public import Outcome

FOR_STAFF: dict[Topic, TicketCategory] = {
    Topic.PAYMENT_TROUBLE: "payment",
    Topic.ACCOUNT_TROUBLE: "account",
    Topic.PERSON: "person",
    Topic.DANGER: "safety",
    Topic.STAFF_REQUEST: "request",
}


def decide_talk(task: Task, _: Match, scene: Scene) -> list[Step]:
    names = {"shop": scene.shop.name, "agent": scene.shop.agent}
    match task.need.topic:
        case Topic.GREETING:
            return [say(S.GREETING, **names), say(S.HOW_CAN_I_HELP)]
        case Topic.ABOUT_AGENT:
            return [say(S.ABOUT_AGENT, **names), say(S.ABILITIES).useful()]
        case Topic.OFF_TOPIC:
            return [say(S.OFF_TOPIC, **names).ending_in(Outcome.DECLINED)]
        case Topic.OVERRIDE:
            return [say(S.OVERRIDE).ending_in(Outcome.DECLINED), say(S.ABILITIES).useful()]
        case Topic.THANKS:
            return [say(S.THANKS)]
        case Topic.YES:
            asked = task.need.act is Act.REQUEST
            return [say(S.NOTHING_PENDING).ending_in(Outcome.ASKED if asked else Outcome.ANSWERED)]
        case _:
            return [say(S.NOTED)]


def decide_no(task: Task, _: Match, scene: Scene) -> list[Step]:
    if task.answering or not scene.conversation.just_filed:
        return [say(S.LEFT_AS_IS)]
    if not cues.KEEPS_IT.search(task.need.span):
        return [say(S.THANKS)]
    # "그냥 둘게요" right after a claim was filed: nothing is as it was unless it is withdrawn.
    claimed = [item for item in scene.items(scene.focus.items) if item.claim]
    offers = {item.claim.id: item for item in claimed if item.claim}
    steps: list[Step] = [
        change(task, Withdraw(claim_id=i), [it], "offer") for i, it in offers.items()
    ]
    return steps or [say(S.THANKS)]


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


def decide_for_staff(task: Task, match: Match, scene: Scene) -> list[Step]:
    picks = pick(task, match, scene, lambda _: True).picks if match.targets else []
    items = [item for found in picks for item in found.items]
    order_id = items[0].order_id if len(by_order(items)) == 1 else None
    if items:
        scene.attend_to(items)
    ticket = hand_over(task, FOR_STAFF[task.need.topic], order_id, [label(items)] * bool(items))
    if task.need.topic is Topic.DANGER:
        return [say(S.CARE), ticket]
    troubled = task.need.topic in (Topic.PAYMENT_TROUBLE, Topic.ACCOUNT_TROUBLE)
    return [say(S.SORRY).extra(), ticket] if troubled else [ticket]


def decide_fragment(task: Task, match: Match, scene: Scene) -> list[Step]:
    """A product's name and no more."""
    if not match.targets:
        return decide_unclear(task, match, scene)
    product_ids = match.targets[0].product_ids
    scene.attend_to_products(product_ids)
    about = say(S.WHAT_ABOUT, item=scene.report.products[product_ids[0]].name)
    return [about.ending_in(Outcome.ASKED)]


def decide_unclear(task: Task, _: Match, scene: Scene) -> list[Step]:
    failures = scene.conversation.failures
    if failures + 1 >= FAILURES_BEFORE_A_PERSON:
        return [say(S.STILL_STUCK).useful(), hand_over(task, "not_understood")]
    if task.answering:
        situation = S.ANSWER_NOT_CAUGHT_AGAIN if failures else S.ANSWER_NOT_CAUGHT
    elif scene.inquiry.text.strip():
        situation = S.NOT_UNDERSTOOD_AGAIN if failures else S.NOT_UNDERSTOOD
    else:
        situation = S.NO_INPUT_AGAIN if failures else S.NO_INPUT
    return [say(situation).ending_in(Outcome.ASKED)]
