from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_services.action.rules import law
from haru_shared.korean.workdays import is_workday
from haru_shared.messages.refusals import DefectWindowClosed, WindowClosed
from haru_shared.messages.shop import Rules
from tests.action.cases import books_with, exchange_for, file, item, return_of

days = st.dates(date(2025, 1, 1), date(2028, 12, 31))


@pytest.mark.parametrize(
    ("reason", "delivered", "last"),
    [
        ("change_of_mind", date(2026, 3, 3), date(2026, 3, 10)),
        ("change_of_mind", date(2026, 3, 7), date(2026, 3, 16)),
        ("change_of_mind", date(2026, 9, 17), date(2026, 9, 28)),
        ("defect", date(2025, 11, 30), date(2026, 3, 3)),
    ],
)
def test_a_return_is_taken_on_the_last_day_and_refused_on_the_next(reason, delivered, last):
    def on(today):
        return file(books_with(item(delivered_on=delivered), today=today), return_of(reason=reason))

    assert on(last).claim.terms.last_day == last
    assert on(last + timedelta(1)).refusal.last_day == last


def test_goods_back_before_chuseok_are_refunded_three_business_days_later():
    assert law.refund_due(date(2026, 9, 23), Rules()) == date(2026, 9, 30)


def test_a_refusal_states_the_lawful_period_when_the_shops_is_harsher():
    harsh = {"change_of_mind": {"days": 3, "cite": "period"}, "defect": {"months": 1, "cite": "d"}}
    books = books_with(item(delivered_on=date(2025, 12, 2)), rules=harsh)

    assert file(books, return_of()).refusal == WindowClosed(
        days_elapsed=106, days=7, last_day=date(2025, 12, 9), cite="period"
    )
    assert file(books, return_of(reason="defect")).refusal == DefectWindowClosed(
        months=3, last_day=date(2026, 3, 3), cite="d"
    )


@given(days, st.integers(1, 40), st.integers(1, 12), st.integers(1, 10))
def test_no_shop_is_harsher_than_the_law_or_than_its_own_word(day, length, months, refund_days):
    shop = Rules(
        change_of_mind={"days": length},
        defect={"months": months},
        refund={"business_days": refund_days},
    )

    last_day = law.change_of_mind_window(day, shop, day)

    assert is_workday(last_day)
    assert (last_day - day).days >= max(length, 7)
    assert law.defect_window(day, shop, day) >= law.defect_window(day, Rules(), day)
    assert day < law.refund_due(day, shop) <= law.refund_due(day, Rules())


@pytest.mark.parametrize("command", [return_of(), exchange_for("blue")])
def test_an_unknown_delivery_date_is_flagged_and_never_refused(command):
    terms = file(books_with(item(delivered_on=None)), command).claim.terms

    assert (terms.delivery_date_unknown, terms.last_day) == (True, None)


@pytest.mark.parametrize(
    ("today", "alert"),
    [(date(2026, 3, 19), None), (date(2026, 3, 20), "near"), (date(2026, 3, 24), "overdue")],
)
def test_a_monday_deadline_is_near_from_the_friday_before(today, alert):
    assert law.deadline_alert(date(2026, 3, 23), today) == alert
