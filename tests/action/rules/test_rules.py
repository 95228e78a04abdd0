from datetime import date

import pytest

from haru_shared.messages import refusals
from haru_shared.messages.actions import AlreadyFiled
from haru_shared.messages.commands import ChangeAddress, OpenTicket, Withdraw
from tests.action.cases import (
    books_with,
    cancel_of,
    change_to,
    exchange_for,
    file,
    item,
    lines,
    return_of,
    units,
)

MOVE_HOUSE = ChangeAddress(order_id="O", address="새길 2")


@pytest.mark.parametrize(
    ("stage", "command", "status", "detail", "cites"),
    [
        ("paid", MOVE_HOUSE, "done", {"address": "새길 2"}, ["address"]),
        ("paid", change_to("blue"), "done", {"product_id": "cap", "option": "blue"}, ["address"]),
        ("paid", cancel_of(), "awaiting_approval", {"amount": 10000}, ["cancel"]),
        ("unpaid", cancel_of(), "awaiting_approval", {"amount": 0}, ["cancel"]),
        (
            "delivered",
            return_of(),
            "awaiting_approval",
            {"fee": 2500, "amount": 7500},
            ["return fee"],
        ),
        (
            "delivered",
            exchange_for("blue"),
            "accepted",
            {"product_id": "cap", "option": "blue", "fee": 5000},
            ["exchange"],
        ),
        (
            "delivered",
            exchange_for("red", reason="defect"),
            "accepted",
            {"product_id": "cap", "option": "red", "fee": 0},
            ["defect"],
        ),
    ],
)
def test_each_kind_has_its_first_status_detail_and_article(stage, command, status, detail, cites):
    books = books_with(item(stage))

    claim = file(books, command).claim

    assert (claim.status, claim.terms.cites) == (status, cites)
    assert [(event.id, event.detail) for event in books.events] == [(claim.id, detail)]


@pytest.mark.parametrize(
    ("held", "command", "refusal"),
    [
        (item("shipped"), cancel_of(), refusals.AlreadyDispatched(stage="shipped", cite="cancel")),
        (item("shipped"), MOVE_HOUSE, refusals.AlreadyDispatched(stage="shipped", cite="address")),
        (item(), change_to("blue"), refusals.AlreadyDispatched(stage="delivered", cite="address")),
        (item("shipped"), return_of(), refusals.NotDelivered(stage="shipped", cite="period")),
        (item("cancelled"), cancel_of(), refusals.AlreadyClosed(stage="cancelled")),
        (item("returned"), MOVE_HOUSE, refusals.AlreadyClosed(stage="returned")),
        (
            item(category="food"),
            return_of(),
            refusals.CategoryExcluded(category="food", cite="excluded"),
        ),
        (item(), exchange_for("pink"), refusals.NoSuchOption(option="pink", cite="exchange")),
        (item(), exchange_for(None), refusals.NoSuchOption(option="")),
        (item(), exchange_for("red"), refusals.NoChange(value="red", cite="exchange")),
        (item("paid"), change_to("red"), refusals.NoChange(value="red")),
        (
            item("paid"),
            ChangeAddress(order_id="O", address=" 옛길1"),
            refusals.NoChange(value="옛길 1"),
        ),
        (
            item(quantity=6),
            exchange_for("blue"),
            refusals.OutOfStock(option="blue", stock=5, cite="exchange"),
        ),
        (item(), return_of(quantity=2), refusals.TooMany(available=1)),
        (item(), return_of(2), refusals.NotFound()),
        (item(), Withdraw(claim_id="A-1"), refusals.NotFound()),
    ],
)
def test_a_refusal_carries_its_facts_and_leaves_only_an_audit_row(held, command, refusal):
    books = books_with(held)

    assert file(books, command).refusal == refusal
    assert [row["verdict"] for row in books.audit] == [refusal.code]
    assert (books.events, books.changed_claims) == ([], {})
    assert books.case == books_with(held).case


@pytest.mark.parametrize("reason", ["defect", "wrong_item"])
def test_the_shops_fault_is_free_for_any_category_and_refunds_shipping_once(reason):
    books = books_with(item(category="food"), item(), shipping=3000, tier="star")

    first, second = (file(books, return_of(n, reason=reason)).claim.terms for n in (1, 2))

    assert (first.fee, first.amount, first.cites) == (0, 13000, ["defect"])
    assert (second.amount, second.waived_for_tier) == (10000, None)


def test_the_return_fee_is_charged_once_and_never_exceeds_what_was_paid():
    both = file(books_with(item(), item()), return_of(1, 2, 2)).claim.terms
    cheap = file(books_with(item(paid=900)), return_of()).claim.terms

    assert (both.fee, both.amount) == (2500, 17500)
    assert (cheap.fee, cheap.amount) == (900, 0)


@pytest.mark.parametrize(
    ("tier", "used_in", "fee", "cites"),
    [
        ("star", date(2026, 2, 1), 0, ["return fee", "waiver"]),
        ("star", date(2026, 3, 1), 2500, ["return fee"]),
        ("plain", date(2026, 2, 1), 2500, ["return fee"]),
    ],
)
def test_the_waiver_is_for_its_tier_by_calendar_month(tier, used_in, fee, cites):
    books = books_with(item(), tier=tier)
    books.case.waiver_months = [used_in]

    terms = file(books, return_of()).claim.terms

    assert (terms.fee, terms.cites) == (fee, cites)


def test_shipping_goes_with_the_cancellation_that_completes_the_order():
    books = books_with(item("paid"), item("paid"), shipping=3000)

    assert [file(books, cancel_of(n)).claim.terms.amount for n in (1, 2)] == [10000, 13000]


def test_a_claim_on_part_of_an_order_lists_its_items():
    books = books_with(item("paid", quantity=3), item("paid", product_id="bag"))

    file(books, cancel_of(1, quantity=2))

    part = {"product_id": "cap", "option": "red", "quantity": 2}
    assert books.events[0].detail == {"product_id": "cap", "amount": 6666, "items": [part]}


def test_changing_the_option_of_part_of_a_quantity_splits_the_line_and_moves_stock():
    books = books_with(item("paid", quantity=3))

    file(books, change_to("blue", quantity=1))

    assert lines(books) == [("paid", "red", 2, 6667), ("paid", "blue", 1, 3333)]
    assert units(books) == {"red": 6, "blue": 4}
    assert not any(line.open_claim_id for line in books.case.order.items)


def test_an_option_change_within_pooled_stock_nets_out():
    books = books_with(item("paid"), stock={"red|blue": 0})

    assert file(books, change_to("blue")).claim.status == "done"
    assert units(books) == {"red|blue": 0}


@pytest.mark.parametrize(("stage", "to"), [("paid", change_to), ("delivered", exchange_for)])
def test_unknown_stock_is_a_draft(stage, to):
    books = books_with(item(stage), stock={"red": 5, "blue": None})

    assert file(books, to("blue")).claim.status == "draft"
    assert lines(books) == [(stage, "red", 1, 10000)]


def test_an_address_change_looks_only_at_live_items():
    assert file(books_with(item("cancelled"), item("paid")), MOVE_HOUSE).type == "filed"
    assert file(books_with(item("shipped"), item("paid")), MOVE_HOUSE).type == "refused"


def test_an_item_with_an_open_claim_reports_it_and_keeps_the_new_words():
    books = books_with(item())
    claim = file(books, exchange_for("blue")).claim

    assert file(books, return_of(), words="그냥 반품할게요") == AlreadyFiled(claim=claim)
    assert [row["words"] for row in books.follow_ups] == ["그냥 반품할게요"]


def test_a_withdrawal_has_its_own_number_and_moves_the_claim_under_its_first_inquiry():
    books = books_with(item())
    claim = file(books, exchange_for("blue"), inquiry_id="first").claim

    withdrawal = file(books, Withdraw(claim_id=claim.id), inquiry_id="second").claim

    assert [(event.id, event.status, event.inquiry_id) for event in books.events[1:]] == [
        (withdrawal.id, "done", "second"),
        (claim.id, "withdrawn", "first"),
    ]
    assert books.events[1].detail == {"claim_id": claim.id}
    assert units(books) == {"red": 5, "blue": 5}
    assert file(books, Withdraw(claim_id=claim.id)).refusal.status == "withdrawn"


@pytest.mark.parametrize(
    ("settings", "fields", "expected"),
    [
        ({"paused": True}, {"draft": True}, "paused"),
        ({"trust": {"exchange": "off"}}, {"confirmed": True}, "off"),
        ({"trust": {"exchange": "confirm"}}, {}, "quoted"),
        ({"trust": {"exchange": "confirm"}}, {"confirmed": True}, "accepted"),
        ({"trust": {"exchange": "confirm"}}, {"draft": True}, "draft"),
        ({"trust": {"exchange": "draft"}}, {"confirmed": True}, "draft"),
        ({"trust": {"return": "off"}}, {"offered_fee": 5000}, "accepted"),
        ({}, {"offered_fee": 0, "confirmed": True}, "quoted"),
    ],
)
def test_trust_decides_how_far_a_command_goes(settings, fields, expected):
    books = books_with(item(), **settings)

    file(books, exchange_for("blue"), **fields)

    assert books.audit[0]["verdict"] == expected
    assert len(books.events) == (expected in ("accepted", "draft"))
    assert units(books)["blue"] == (4 if expected == "accepted" else 5)


def test_nothing_blocks_a_ticket():
    books = books_with(item(), paused=True, trust={"ticket": "off"}, manual_entry=True)

    claim = file(books, OpenTicket(category="person", summary="상담 요청"), draft=True).claim

    assert (claim.id[:2], claim.status, claim.awaiting_entry) == ("T-", "open", False)
    assert books.events[0].detail == {
        "category": "person",
        "summary": "상담 요청",
        "urgency": "normal",
    }
