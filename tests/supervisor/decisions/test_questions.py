from datetime import timedelta

import pytest

from haru_prompts.replies.situations import Situation as S
from haru_shared.messages.orders import ProductFit, Stage
from haru_shared.messages.plan import Act, Aspect
from haru_shared.messages.topics import Topic
from tests.supervisor.decisions.scenes import TODAY, commands, item, naming, said, steps_for, task


def asking(topic, *aspects):
    return task(topic, Act.QUESTION, aspects=list(aspects))


@pytest.mark.parametrize(
    ("cap", "situation"),
    [
        (item(Stage.SHIPPED), S.SHIPPED),
        (item(Stage.SHIPPED, expected_on=TODAY), S.SHIPPED_EXPECTED),
        (item(Stage.SHIPPED, expected_on=TODAY - timedelta(1)), S.OVERDUE),
        (item(Stage.DELIVERED), S.DELIVERED_ON),
    ],
)
def test_a_parcel_is_told_by_its_stage_and_its_date(cap, situation):
    assert situation in said(steps_for(asking(Topic.DELIVERY), [cap]))


def test_a_parcel_that_is_on_time_needs_no_one_unless_the_customer_wants():
    cap = item(Stage.SHIPPED, expected_on=TODAY)

    steps = steps_for(task(Topic.NOT_RECEIVED), [cap], naming(cap))

    assert said(steps) == [S.SHIPPED_EXPECTED, S.OFFER_TICKET]
    assert commands(steps) == []


@pytest.mark.parametrize(
    ("option", "situation", "value"),
    [("빨강", S.IN_STOCK, 7), ("노랑", S.SOLD_OUT_UNTIL, "2026-04-01")],
)
def test_stock_is_told_for_the_option_named(option, situation, value):
    match = naming(product_fits={"cap": ProductFit(options=[option])}, asks=["stock"])

    fact = steps_for(asking(Topic.STOCK), match=match)[0]

    assert fact.situation is situation
    assert value in fact.values.values()


def test_the_fee_for_any_return_is_the_shops_own_and_cited():
    fee = steps_for(asking(Topic.RETURN, Aspect.COST))[0]

    assert (fee.values["fee"], str(fee.citations[0])) == (2500, "약속 제2조")


def test_a_question_about_points_does_not_tell_the_tier():
    assert said(steps_for(asking(Topic.ACCOUNT, Aspect.POINTS))) == [S.POINTS]


def test_following_up_a_claim_that_was_never_filed_says_so():
    assert said(steps_for(asking(Topic.CLAIM_STATUS), [item()]))[0] is S.NO_CLAIMS


def test_the_third_message_that_is_not_understood_goes_to_a_person():
    assert commands(steps_for(task(Topic.UNCLEAR), failures=1)) == []
    assert commands(steps_for(task(Topic.UNCLEAR), failures=2))[0].category == "not_understood"
