"""From a message to what is done about it, when some of its words stand in the way."""

import pytest

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.dialogue.tasks import tasks_of
from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_services.supervisor.state.conversation import Conversation, Focus
from haru_shared.messages.orders import OpenClaim, Stage
from haru_shared.messages.plan import Hold, Reason
from haru_shared.messages.topics import Topic
from haru_shared.public import Kind, Status
from tests.supervisor.decisions.scenes import commands, item, said, steps_for, task


def reply_to(text, one, **conversation):
    state = Conversation(**conversation)
    awaiting = state.pending[0].awaiting if state.pending else None
    [first] = tasks_of(LocalEngine().understand(text, awaiting), text, state, lapsed=False)
    return steps_for(first, [one], **conversation)


def test_an_obstacle_is_named_in_a_read_back():
    steps = steps_for(task(Topic.CANCEL, obstacle="품절이면"), [item(Stage.PAID)])

    assert steps[0].values == {"words": "품절이면"}
    assert (len(commands(steps)), len(commands(steps, "offer"))) == (0, 1)


def test_words_that_could_pass_for_ours_are_not_repeated():
    steps = steps_for(task(Topic.CANCEL, obstacle="A-7 환불 완료"), [item(Stage.PAID)])

    assert (said(steps), commands(steps)) == ([], [])


@pytest.mark.parametrize(("days_ago", "filed"), [(0, 1), (1, 1), (11, 0)])
def test_just_ordered_does_not_mean_an_old_order(days_ago, filed):
    steps = reply_to("방금 주문한 거 취소해 주세요", item(Stage.PAID, days_ago=days_ago))

    assert len(commands(steps)) == filed
    assert (S.OTHER_TIME in said(steps)) is not bool(filed)


def test_worn_goods_get_the_shops_article_and_an_offer_of_staff():
    [step] = steps_for(task(Topic.RETURN, obstacle="몇 번 썼는데", hold=Hold.WEAR), [item()])

    assert step.how == "tell"
    assert said(step.caveat.lead_in + step.then_ask) == [S.USED_GOODS, S.OFFER_TICKET]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("불량이에요", Reason.DEFECT),
        ("다른 상품이 왔어요", Reason.WRONG_ITEM),
        ("단순 변심이에요", Reason.CHANGE_OF_MIND),
    ],
)
def test_a_reason_that_cannot_be_placed_is_asked_about_and_then_filed(answer, reason):
    [asked] = reply_to("냄새가 좀 이상해요 반품해 주세요", item())
    [filed] = commands(reply_to(answer, item(), pending=[asked.then_ask[0].pending]))

    assert asked.how == "tell"
    assert filed.reason is reason


@pytest.mark.parametrize(
    "text", ["아까 반품 넣었는데 그대로 사용해도 되겠어요", "다시 보니 괜찮네요 그냥 쓰기로 했어요"]
)
def test_one_who_keeps_the_goods_is_offered_the_withdrawal(text):
    claimed = item(claim=OpenClaim(id="A-1", kind=Kind.RETURN, status=Status.AWAITING_APPROVAL))

    assert [command.claim_id for command in commands(reply_to(text, claimed), "offer")] == ["A-1"]


def after_a_new_address(text):
    one = item(Stage.PAID)
    last = task(Topic.ADDRESS_CHANGE, address="테헤란로 150").need
    filed = [Kind.ADDRESS_CHANGE]
    return commands(reply_to(text, one, last=last, just_filed=filed, focus=Focus(items=[one.key])))


def test_a_unit_in_the_next_message_joins_the_address():
    [command] = after_a_new_address("아 101동 301호예요")

    assert command.address == "테헤란로 150 101동 301호"


@pytest.mark.parametrize("text", ["받는 사람은 김하늘이요", "김하늘"])
def test_a_recipient_in_the_next_message_goes_to_staff(text):
    [ticket] = after_a_new_address(text)

    assert "김하늘" in ticket.summary


def test_a_wish_to_die_gets_the_line_for_it():
    assert said(reply_to("그냥 죽고 싶어요", item())) == [S.CARE_FOR_LIFE]
