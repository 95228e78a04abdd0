"""Lead times, orders that have yet to leave, deposits, hours and notes."""

from datetime import date, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions.lead_times import dates_for
from haru_services.supervisor.reply.compose import sentence
from haru_services.supervisor.state.agenda import Search
from haru_shared.korean.workdays import is_workday
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import Act, Aspect
from haru_shared.messages.shop import Hours, LeadTime
from haru_shared.messages.topics import Topic
from tests.supervisor.decisions.scenes import (
    CAP,
    SHOP,
    TODAY,
    commands,
    item,
    naming,
    said,
    steps_for,
    task,
)

RULE = LeadTime(cutoff=time(14), transit_days=(1, 2), cite="약속 제4조")
WITH_RULE = {
    "shop": SHOP.model_copy(update={"rules": SHOP.rules.model_copy(update={"lead_time": RULE})})
}
PRE_ORDER = CAP.model_copy(
    update={"dispatch_note": "4월 6일부터 순차 발송합니다.", "ships_from": date(2026, 4, 6)}
)


def asking(topic, span, *aspects):
    return task(topic, Act.QUESTION, span, aspects=list(aspects))


def searched(steps):
    return [step.request.question for step in steps if isinstance(step, Search)]


@pytest.mark.parametrize(
    ("paid", "at", "leaves", "arrives"),
    [
        ("2026-03-18", time(13, 59), "2026-03-18", "2026-03-19"),
        ("2026-03-18", time(14), "2026-03-19", "2026-03-20"),
        ("2026-03-21", time(9), "2026-03-23", "2026-03-24"),  # a Saturday
        ("2026-09-23", time(15), "2026-09-28", "2026-09-29"),  # the eve of 추석
    ],
)
def test_dates_heed_the_cutoff_and_days_off(paid, at, leaves, arrives):
    (first, _), (soonest, _) = dates_for(RULE, date.fromisoformat(paid), at)

    assert (first.isoformat(), soonest.isoformat()) == (leaves, arrives)


@given(st.dates(date(2025, 1, 1), date(2028, 1, 1)), st.times(), st.integers(0, 9))
def test_dates_are_workdays_in_order(paid, at, days):
    rule = LeadTime(cutoff=time(14), dispatch_days=(days, days + 2), transit_days=1)

    leaves, arrives = dates_for(rule, paid, at)

    assert paid <= leaves[0] < arrives[0] <= arrives[1] > leaves[1]
    assert all(map(is_workday, (*leaves, *arrives)))


@pytest.mark.parametrize("days", [[3, 1], -1, [1, 2, 3], "이틀"])
def test_a_count_of_days_that_makes_no_sense_is_refused(days):
    with pytest.raises(ValidationError):
        LeadTime(transit_days=days)


def test_the_rule_gives_cited_dates_before_buying():
    steps = steps_for(asking(Topic.LEAD_TIME, "지금 사면 언제 와요"), around=WITH_RULE)

    assert sentence(steps[0], TODAY) == (
        "지금 결제하시면 3월 18일에 출고되어 "
        "3월 19일~3월 20일에 도착할 예정입니다(근거: 약속 제4조)."
    )


@pytest.mark.parametrize("around", [{}, WITH_RULE | {"has_delivery_notice": True}])
def test_with_no_rule_or_under_a_notice_the_documents_answer(around):
    buying = steps_for(asking(Topic.LEAD_TIME, "지금 사면 언제 와요"), around=around)
    waiting = steps_for(asking(Topic.DELIVERY, "언제 와요"), [item(Stage.PAID)], around=around)

    assert searched(buying) == searched(waiting) == [nouns.LEAD_TIME_QUESTIONS[0]]
    assert (said(buying), said(waiting)) == ([], [S.BEFORE_DISPATCH])


@pytest.mark.parametrize("items", [[], [item(Stage.PREPARING, days_ago=30)]])
def test_a_pre_order_answers_in_place_of_the_rule_and_is_not_late(items):
    question = asking(Topic.DELIVERY, "모자 언제 와요")

    steps = steps_for(question, items, naming(*items), cap=PRE_ORDER, around=WITH_RULE)

    assert said(steps) == ([S.BEFORE_DISPATCH, S.DISPATCH_NOTE] if items else [S.DESCRIBED])
    assert steps[-1].values["text"] == PRE_ORDER.dispatch_note


def test_a_pre_order_whose_day_has_passed_holds_up_no_new_order():
    stale = PRE_ORDER.model_copy(update={"ships_from": TODAY - timedelta(20)})
    question = asking(Topic.LEAD_TIME, "모자 사면 언제 와요")

    assert said(steps_for(question, [], naming(), cap=stale, around=WITH_RULE))[0] is S.LEAD_TIME


def test_an_unsent_order_gets_the_rules_last_day():
    cap = item(Stage.PAID, days_ago=0)

    steps = steps_for(asking(Topic.DELIVERY, "언제 와요"), [cap], around=WITH_RULE)

    assert (said(steps), steps[1].values) == (
        [S.BEFORE_DISPATCH, S.LEAVES_BY],
        {"day": "2026-03-19"},
    )


@pytest.mark.parametrize(
    ("cap", "span", "around"),
    [
        (item(Stage.SHIPPED, expected_on=TODAY - timedelta(1)), "언제 와요", {}),
        (item(Stage.PAID, days_ago=5), "언제 와요", WITH_RULE),
        (item(Stage.PAID, days_ago=20), "언제 와요", {}),
        (item(Stage.PAID), "왜 이렇게 늦어요", {}),
    ],
)
def test_a_late_order_gets_an_apology_and_the_offer_of_a_person(cap, span, around):
    steps = steps_for(asking(Topic.DELIVERY, span), [cap], around=around)

    assert (said(steps)[0], said(steps)[-1]) == (S.SORRY_FOR_THE_WAIT, S.OFFER_TICKET)
    assert commands(steps) == []


def test_the_amount_of_a_deposit_is_the_whole_orders():
    order = [item(Stage.UNPAID), item(Stage.UNPAID, line=2)]

    steps = steps_for(asking(Topic.DEPOSIT, "얼마 보내요", Aspect.COST), order)

    assert steps[0].values["amount"] == 18000
    assert searched(steps) == [nouns.DEPOSIT_DEADLINE_QUESTION]


@pytest.mark.parametrize(
    ("span", "stage", "last", "tickets"),
    [
        ("방금 입금했어요", Stage.UNPAID, S.OFFER_TICKET, []),
        ("그저께 입금했어요", Stage.UNPAID, S.DEPOSIT_AWAITED, [("payment", "O-1")]),
        ("그저께 입금했어요", Stage.PAID, S.PAYMENT_SHOWN, []),
        ("어제 주문하고 입금 못 했어요", Stage.UNPAID, S.DEPOSIT_AWAITED, []),
    ],
)
def test_a_deposit_goes_to_staff_only_when_it_should_have_shown(span, stage, last, tickets):
    steps = steps_for(asking(Topic.DEPOSIT, span), [item(stage)])

    assert said(steps)[-1] is last
    assert [(ticket.category, ticket.order_id) for ticket in commands(steps)] == tickets


def test_hours_come_from_the_shop_or_else_its_documents():
    shop = SHOP.model_copy(update={"hours": Hours(opens=time(9, 30), closes=time(18))})
    question = asking(Topic.HOURS, "몇 시까지 해요")

    [told] = steps_for(question, around={"shop": shop})

    assert "평일 오전 9시 30분부터 오후 6시까지" in sentence(told, TODAY)
    assert searched(steps_for(question)) == [nouns.HOURS_QUESTION]


def test_a_note_goes_to_staff_with_the_order_that_has_yet_to_leave():
    items = [item(Stage.DELIVERED, "O-1"), item(Stage.PAID, "O-2")]

    [ticket] = commands(steps_for(task(Topic.ORDER_NOTE), items))

    assert ticket.order_id == "O-2"


def test_another_language_gets_one_line_in_english_that_offers_a_person():
    [offer] = steps_for(task(Topic.FOREIGN, Act.REMARK, "Where is my parcel?"))

    assert sentence(offer, TODAY).isascii()
    assert offer.pending.task.offered[0].command.summary == "Where is my parcel?"
