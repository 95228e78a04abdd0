from datetime import date, timedelta

import pytest

from haru_services.action.rules.case import Stock
from haru_services.action.rules.staff_moves import decide
from haru_shared.messages.orders import Amounts, Stage
from tests.action.cases import (
    books_with,
    cancel_of,
    change_to,
    correct,
    exchange_for,
    file,
    file_as_staff,
    item,
    lines,
    move_request,
    return_of,
    take_through,
    units,
)

LONG_AGO = date(2026, 2, 2)


def money(report):
    return report.claim.terms.fee, report.claim.terms.amount


def test_staff_file_by_the_same_rules_even_while_haru_is_paused():
    books = books_with(item(), paused=True)

    filed = file_as_staff(books, return_of(), note="접수했습니다")

    assert (filed.claim.status, *money(filed)) == ("awaiting_approval", 2500, 7500)
    assert (books.events[0].by, books.events[0].inquiry_id[:6]) == ("staff", "staff:")
    assert (books.audit[0]["actor"], books.notes[0]["note"]) == ("staff-1", "접수했습니다")
    assert file_as_staff(books, return_of()).code == "already_filed"


@pytest.mark.parametrize(
    "held", [item(delivered_on=LONG_AGO), item(category="food"), item("shipped")]
)
def test_a_refusal_is_set_aside_only_with_a_reason_which_the_audit_never_holds(held):
    books = books_with(held)

    assert file_as_staff(books, return_of()).refusal.is_excusable
    assert file_as_staff(books, return_of(), exception="단골").claim.terms.by_exception
    assert books.notes[0]["exception"] == "단골"
    assert "단골" not in str(books.audit) + str(books.events)


@pytest.mark.parametrize("held", [item("returned"), item("paid")])
def test_no_reason_returns_what_the_customer_does_not_have(held):
    assert file_as_staff(books_with(held), return_of(), exception="단골").code == "refused"


@pytest.mark.parametrize(
    ("cause", "own", "outcome"),
    [
        ("change_of_mind", {"fee": 0}, (0, 10000)),
        ("change_of_mind", {"fee": 5000}, (5000, 5000)),
        ("change_of_mind", {"amount": 9000}, (1000, 9000)),
        ("change_of_mind", {"amount": 13000}, (0, 13000)),
        ("change_of_mind", {"fee": 0, "exception": ""}, "needs_exception"),
        ("change_of_mind", {"amount": 13001}, "above_paid"),
        ("change_of_mind", {"fee": 5001}, "below_the_law"),
        ("change_of_mind", {"amount": 4999}, "below_the_law"),
        ("change_of_mind", {"fee": 0, "amount": 9000}, "below_the_law"),
        ("defect", {"fee": 1}, "below_the_law"),
        ("defect", {"amount": 12999}, "below_the_law"),
    ],
)
def test_staffs_own_sum_lies_between_the_law_and_what_was_paid(cause, own, outcome):
    own = {"exception": "사정"} | own
    filing, amending = (books_with(item(), item(), shipping=3000) for _ in range(2))
    claim = file(amending, return_of(reason=cause)).claim

    for report in (
        file_as_staff(filing, return_of(reason=cause), **own),
        correct(amending, claim, **own),
    ):
        assert (money(report) if report.type == "moved" else report.code) == outcome


def test_a_defect_found_after_receipt_is_free_and_later_events_keep_both_values():
    books = books_with(item(), shipping=3000)
    claim = file(books, return_of()).claim
    due = take_through(books, claim, "receive").claim.refund_due
    books.now += timedelta(days=200)

    amended = correct(books, claim, cause="defect")
    take_through(books, claim, "refund")

    assert (*money(amended), amended.claim.refund_due) == (0, 13000, due)
    for event in books.events[-2:]:
        new = event.detail["amended"]
        assert (event.detail["fee"], event.detail["amount"]) == (2500, 7500)
        assert (new["cause"], new["fee"], new["amount"]) == ("defect", 0, 13000)
    assert units(books)["red"] == 5
    assert correct(books, claim, cause="change_of_mind").code == "not_amendable"


def test_the_waiver_follows_the_cause():
    books = books_with(item(), tier="star")
    claim = file(books, return_of()).claim
    books.case.waiver_months.append(date(2026, 3, 1))

    correct(books, claim, cause="defect")
    assert books.case.claims[0].waiver_month is None
    books.case.waiver_months.clear()
    assert correct(books, claim, cause="change_of_mind").claim.terms.waived_for_tier == "star"
    assert books.case.claims[0].waiver_month == date(2026, 3, 1)


def test_a_late_defect_that_was_none_becomes_a_change_of_mind_only_by_exception():
    books = books_with(item(delivered_on=LONG_AGO))
    claim = file(books, return_of(reason="defect")).claim

    assert correct(books, claim, cause="change_of_mind").refusal.code == "window_closed"
    assert money(correct(books, claim, cause="change_of_mind", exception="합의")) == (2500, 7500)


def test_an_exchanges_reservation_follows_its_option_and_quantity():
    books = books_with(item(quantity=2, paid=20000), stock={"red": 5, "blue": 2, "green": 1})
    claim = file(books, exchange_for("blue")).claim

    assert correct(books, claim, option="green").refusal.code == "out_of_stock"
    assert correct(books, claim, cause="defect").claim.terms.fee == 0  # its own units count
    assert units(books) == {"red": 5, "blue": 0, "green": 1}
    correct(books, claim, option="green", items=[{"line": 1, "quantity": 1}])
    assert units(books) == {"red": 5, "blue": 2, "green": 0}


def test_a_refund_is_not_recorded_from_a_page_that_showed_the_old_amount():
    books = books_with(item())
    claim = take_through(books, file(books, return_of()).claim, "approve").claim
    correct(books, claim, cause="defect")

    assert decide(move_request(claim, "refund", revision=0), books).code == "stale"


def test_staff_give_the_amount_that_no_rule_could_and_it_outlasts_a_new_cause():
    books = books_with(item())
    books.case.order.amounts = Amounts.UNKNOWN
    claim = file(books, return_of()).claim

    assert correct(books, claim, amount=10001).code == "above_paid"
    assert money(correct(books, claim, amount=6000)) == (2500, 6000)
    assert money(correct(books, claim, cause="defect")) == (0, 8500)


def test_shipping_granted_on_part_of_a_cancellation_outlasts_its_approval():
    books = books_with(item("paid"), item("paid"), shipping=3000)
    claim = file_as_staff(books, cancel_of(), amount=13000, exception="출고 지연").claim

    assert take_through(books, claim, "approve").claim.terms.amount == 13000
    assert file(books, cancel_of(2)).claim.terms.amount == 10000


@pytest.mark.parametrize(
    ("rule", "shipping", "returned", "expected"),
    [
        ({}, 3000, (1, 2), (2500, 17500, 3000)),
        ({"refund_shipping": True}, 3000, (1, 2), (2500, 20500, 0)),
        ({"refund_shipping": True}, 3000, (1,), (2500, 7500, 0)),
        ({"both_ways_if_free": True}, 0, (1, 2), (5000, 15000, 0)),
        ({"both_ways_if_free": True}, 0, (1,), (2500, 7500, 0)),
        ({"both_ways_if_free": True}, 3000, (1, 2), (2500, 17500, 3000)),
    ],
)
def test_shipping_and_the_fee_of_a_change_of_mind(rule, shipping, returned, expected):
    rules = {"return_fee": {"won": 2500} | rule}
    books = books_with(item(), item(), shipping=shipping, rules=rules)

    terms = file(books, return_of(*returned)).claim.terms

    assert (terms.fee, terms.amount, terms.shipping_kept) == expected


@pytest.mark.parametrize(("price", "difference"), [(12000, 2000), (7000, -3000)])
@pytest.mark.parametrize(
    ("stage", "to", "path"),
    [
        ("paid", change_to, ["approve"]),
        ("delivered", exchange_for, ["approve", "send_replacement"]),
    ],
)
def test_another_price_is_a_draft_and_then_what_the_item_cost(stage, to, path, price, difference):
    books = books_with(item(stage))
    books.case.stock[1].price = price

    claim = file(books, to("blue")).claim
    assert (claim.status, claim.terms.price_difference) == ("draft", difference)
    assert books.events[0].detail["price_difference"] == difference
    take_through(books, claim, *path)
    assert lines(books)[0][1:] == ("blue", 1, price)


def test_another_product_takes_the_place_of_the_old_line():
    books = books_with(item(paid=9000))
    books.case.stock.append(Stock(product_id="bag", name="가방", options="", price=15000, units=1))
    claim = file(books, exchange_for("", product_id="bag")).claim

    take_through(books, claim, "approve", "receive", "send_replacement")

    assert (claim.status, claim.terms.price_difference) == ("draft", 6000)
    assert lines(books) == [("returned", "red", 1, 0), ("shipped", "", 1, 15000)]
    assert units(books) == {"red": 6, "blue": 5, "": 0}


@pytest.mark.parametrize(
    ("command", "path"),
    [(return_of(), ["approve", "refund"]), (exchange_for("blue"), ["send_replacement"])],
)
def test_goods_that_come_back_after_the_end_are_restocked_once(command, path):
    books = books_with(item())
    claim = file(books, command).claim
    ended = take_through(books, claim, *path).claim

    late = take_through(books, claim, "receive").claim

    assert (late.status, late.received_on, late.refund_due) == (ended.status, books.today, None)
    assert take_through(books, claim, "receive").code == "not_allowed"
    assert units(books)["red"] == 6


def test_a_replacement_is_on_its_way_and_can_be_returned_once_it_may_have_come():
    books = books_with(item())
    claim = file(books, exchange_for("blue")).claim
    take_through(books, claim, "send_replacement", tracking_no="1")
    correct(books, claim, tracking_no="2")

    assert (lines(books)[0][0], books.case.order.items[0].tracking_no) == ("shipped", "2")
    assert file(books, return_of()).refusal.code == "not_delivered"
    books.now += timedelta(days=2)
    assert file(books, return_of()).claim.terms.delivery_date_unknown


def test_no_replacement_goes_out_for_what_the_shop_has_refunded_itself():
    books = books_with(item())
    claim = file(books, exchange_for("blue")).claim
    books.case.order.items[0].stage = Stage.RETURNED

    assert take_through(books, claim, "send_replacement").code == "order_changed"
