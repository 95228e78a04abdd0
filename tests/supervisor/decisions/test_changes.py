import pytest

from haru_prompts.replies.situations import Situation as S
from haru_shared.messages.commands import (
    Cancel,
    ChangeAddress,
    ChangeOption,
    Exchange,
    Line,
    Return,
    Withdraw,
)
from haru_shared.messages.orders import OpenClaim, OptionFit, Stage
from haru_shared.messages.plan import Act, Hedge, Reason
from haru_shared.messages.topics import Topic
from haru_shared.public import Kind, Status
from tests.supervisor.decisions.scenes import commands, item, naming, said, steps_for, task

LINE = Line(line=1)
RETURN, CANCEL = Return(order_id="O-1", items=[LINE]), Cancel(order_id="O-1", items=[LINE])


@pytest.mark.parametrize(("stage", "command"), [(Stage.PAID, CANCEL), (Stage.DELIVERED, RETURN)])
def test_a_refund_is_a_cancellation_before_dispatch_and_a_return_after_delivery(stage, command):
    assert commands(steps_for(task(Topic.REFUND), [item(stage)])) == [command]


@pytest.mark.parametrize(
    ("stage", "kind"), [(Stage.PAID, ChangeOption), (Stage.DELIVERED, Exchange)]
)
def test_another_option_is_a_change_before_dispatch_and_an_exchange_after(stage, kind):
    cap = item(stage)
    match = naming(cap, option_fits={cap.key: OptionFit(wanted=["빨강"])})

    steps = steps_for(task(Topic.EXCHANGE), [cap], match)

    assert commands(steps) == [kind(order_id="O-1", item=LINE, option="빨강")]


def test_an_exchange_with_no_option_asks_among_those_in_stock():
    [step] = steps_for(task(Topic.EXCHANGE), [item()])

    assert step.how == "tell"
    assert step.then_ask[0].choices == ["빨강"]


def test_a_request_that_fits_two_orders_asks_which():
    steps = steps_for(task(Topic.RETURN), [item(), item(order_id="O-2", option="빨강")])

    assert said(steps) == [S.WHICH_ITEM]
    assert commands(steps) == []


def test_an_unsure_request_is_read_back():
    steps = steps_for(task(Topic.RETURN, hedge=Hedge.UNSURE), [item()])

    assert (commands(steps), commands(steps, "offer")) == ([], [RETURN])


@pytest.mark.parametrize("hedge", list(Hedge))
def test_no_hedged_change_is_carried_out(hedge):
    assert commands(steps_for(task(Topic.RETURN, hedge=hedge), [item()])) == []


def test_a_fault_in_goods_that_were_never_sent_is_read_back():
    steps = steps_for(task(Topic.REFUND, reason=Reason.DEFECT), [item(Stage.PAID)])

    assert (commands(steps), commands(steps, "offer")) == ([], [CANCEL])


def test_cancelling_what_has_arrived_offers_a_return():
    cap = item()

    assert commands(steps_for(task(Topic.CANCEL), [cap], naming(cap)), "offer") == [RETURN]


def test_cancelling_an_item_with_an_open_return_withdraws_the_return():
    cap = item(claim=OpenClaim(id="A-7", kind=Kind.RETURN, status=Status.AWAITING_APPROVAL))

    assert commands(steps_for(task(Topic.CANCEL), [cap], naming(cap))) == [Withdraw(claim_id="A-7")]


def test_an_address_change_waits_for_the_address():
    orders, address = [item(Stage.PAID)], "서울 마포구 새터로 12 301호"

    assert said(steps_for(task(Topic.ADDRESS_CHANGE), orders)) == [S.WHICH_ADDRESS]
    assert commands(steps_for(task(Topic.ADDRESS_CHANGE, address=address), orders)) == [
        ChangeAddress(order_id="O-1", address=address)
    ]


def test_goods_that_were_never_ordered_are_refused_by_name():
    steps = steps_for(task(Topic.RETURN), [item(product_id="bag", name="가방")], naming())

    assert said(steps) == [S.NOT_ORDERED, S.OFFER_TICKET]


def test_a_question_about_an_item_is_quoted_and_offered():
    cap = item()

    steps = steps_for(task(Topic.RETURN, Act.QUESTION), [cap], naming(cap))

    assert commands(steps, "offer") == [RETURN]


def test_a_mode_that_only_looks_turns_a_write_into_an_offer():
    steps = steps_for(task(Topic.RETURN), [item()], mode="clarify")

    assert (commands(steps), commands(steps, "offer")) == ([], [RETURN])
