"""Greetings, small talk, and messages that say too little to act on."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.changes.commands import change
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.dialogue.tasks import FAILURES_BEFORE_A_PERSON
from haru_services.supervisor.reply.offers import hand_over, offer, offer_ticket, ticket_for
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.commands import Withdraw
from haru_shared.messages.orders import Match
from haru_shared.messages.plan import Act
from haru_shared.public import Outcome


def decide_greeting(_: Task, __: Match, scene: Scene) -> list[Step]:
    return [_introduced(S.GREETING, scene), say(S.HOW_CAN_I_HELP)]


def decide_about_agent(_: Task, __: Match, scene: Scene) -> list[Step]:
    return [_introduced(S.ABOUT_AGENT, scene), say(S.ABILITIES).useful()]


def decide_off_topic(_: Task, __: Match, scene: Scene) -> list[Step]:
    return [_introduced(S.OFF_TOPIC, scene).ending_in(Outcome.DECLINED)]


def decide_override(*_: object) -> list[Step]:
    return [say(S.OVERRIDE).ending_in(Outcome.DECLINED), say(S.ABILITIES).useful()]


def decide_foreign(task: Task, *_: object) -> list[Step]:
    person = offer(task, ticket_for(task, "question"), situation=S.KOREAN_ONLY)
    return [person.model_copy(update={"choices": nouns.IN_ENGLISH})]


def decide_thanks(*_: object) -> list[Step]:
    return [say(S.THANKS)]


def decide_remark(*_: object) -> list[Step]:
    return [say(S.NOTED)]


def decide_grievance(task: Task, *_: object) -> list[Step]:
    return [say(S.SORRY), say(S.TELL_ME_THE_TROUBLE), offer_ticket(task, "person")]


def decide_yes(task: Task, *_: object) -> list[Step]:
    """A yes to nothing: one that accepts an offer never comes here."""
    asked = task.need.act is Act.REQUEST
    return [say(S.NOTHING_PENDING).ending_in(Outcome.ASKED if asked else Outcome.ANSWERED)]


def _introduced(situation: S, scene: Scene) -> Fact:
    return say(situation, shop=scene.shop.name, agent=scene.shop.agent)


def decide_no(task: Task, _: Match, scene: Scene) -> list[Step]:
    if task.answering or not scene.conversation.just_filed:
        return [say(S.LEFT_AS_IS)]
    if not phrases.KEEPS_IT.search(task.need.span):
        return [say(S.THANKS)]
    # "그냥 둘게요" right after a claim was filed: nothing is as it was unless it is withdrawn.
    claimed = [item for item in scene.items(scene.focus.items) if item.claim]
    offers = {item.claim.id: item for item in claimed if item.claim}
    steps: list[Step] = [
        change(task, Withdraw(claim_id=i), [it], "offer") for i, it in offers.items()
    ]
    return steps or [say(S.THANKS)]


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
