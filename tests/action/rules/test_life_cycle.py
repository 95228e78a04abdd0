from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from haru_services.action.rules.staff_moves import decide
from haru_shared.db.tables import claims
from haru_shared.messages import moves
from haru_shared.messages.commands import ChangeAddress, Withdraw
from haru_shared.messages.orders import Stage
from haru_shared.messages.staff import MarkEntered, MoveClaim
from haru_shared.public import Kind, Status
from tests.action.cases import (
    books_with,
    cancel_of,
    change_to,
    exchange_for,
    file,
    item,
    lines,
    move_request,
    return_of,
    take_through,
    units,
)

MOVE_HOUSE = ChangeAddress(order_id="O", address="새길 2")


def test_the_database_and_the_table_of_moves_agree_on_what_is_open():
    expression = str(claims.c.is_open.computed.sqltext)

    for status in Status:
        assert (f"'{status}'" in expression) == any(moves.is_open(kind, status) for kind in Kind)


def test_a_partial_return_is_due_from_receipt_and_closes_only_its_share():
    books = books_with(item(quantity=3))
    claim = file(books, return_of(quantity=1), inquiry_id="asked").claim
    books.now += timedelta(days=30)

    assert take_through(books, claim, "approve", "pick_up").claim.refund_due is None
    received = take_through(books, claim, "receive", received_on=date(2026, 4, 16))
    take_through(books, claim, "refund", note="오늘 입금했습니다")

    assert received.claim.refund_due == date(2026, 4, 21)
    assert lines(books) == [("delivered", "red", 2, 6667), ("returned", "red", 1, 3333)]
    assert units(books)["red"] == 6
    last = books.events[-1]
    assert (last.by, last.inquiry_id, last.conversation_id) == ("staff", "asked", "talk")
    assert last.detail["note"] == "오늘 입금했습니다"


@pytest.mark.parametrize(("reason", "old_left"), [("change_of_mind", 6), ("defect", 5)])
def test_a_replacement_changes_the_option_and_only_sound_goods_return_to_stock(reason, old_left):
    books = books_with(item())
    claim = file(books, exchange_for("blue", reason=reason)).claim

    take_through(books, claim, "pick_up", "receive", "send_replacement", tracking_no="77")

    [line] = books.case.order.items
    assert (line.option, line.tracking_no, line.delivered_on) == ("blue", "77", None)
    assert units(books) == {"red": old_left, "blue": 4}


def test_a_cancellation_is_due_from_filing_and_frees_stock_when_approved():
    books = books_with(item("paid"))
    claim = file(books, cancel_of()).claim
    books.now += timedelta(days=2)

    approved = take_through(books, claim, "approve").claim

    assert claim.refund_due == approved.refund_due == date(2026, 3, 23)
    assert (lines(books)[0][0], units(books)["red"]) == ("cancelled", 6)
    assert not approved.withdrawable


@pytest.mark.parametrize(
    ("now", "status", "amount"), [("unpaid", "done", 0), ("paid", "approved", 10000)]
)
def test_cancelling_an_unpaid_order_refunds_only_if_it_was_paid_since(now, status, amount):
    books = books_with(item("unpaid"))
    claim = file(books, cancel_of()).claim
    books.case.order.items[0].stage = Stage(now)

    approved = take_through(books, claim, "approve").claim

    assert (approved.status, approved.terms.amount) == (status, amount)


@pytest.mark.parametrize(("first_is", "amount"), [("approve", 13000), ("reject", 10000)])
def test_shipping_is_refunded_only_if_the_cancellation_is_still_whole(first_is, amount):
    books = books_with(item("paid"), item("paid"), shipping=3000)
    first, second = (file(books, cancel_of(line)).claim for line in (1, 2))

    assert take_through(books, first, first_is).claim.terms.amount == 10000
    assert take_through(books, second, "approve").claim.terms.amount == amount


@pytest.mark.parametrize("command", [cancel_of(), change_to("blue"), MOVE_HOUSE])
def test_what_has_shipped_since_filing_can_only_be_rejected(command):
    books = books_with(item("paid"))
    claim = file(books, command, draft=True).claim
    books.case.order.items[0].stage = Stage.SHIPPED

    assert take_through(books, claim, "approve").code == "already_dispatched"
    assert take_through(books, claim, "reject").claim.status == "rejected"


@pytest.mark.parametrize(
    ("stage", "command"),
    [("paid", MOVE_HOUSE), ("paid", change_to("blue")), ("delivered", exchange_for("blue"))],
)
def test_a_draft_changes_nothing_until_approved_however_late_and_then_all(stage, command):
    direct, drafted = books_with(item(stage)), books_with(item(stage))
    expected = file(direct, command).claim

    def state(books):
        return lines(books), units(books), books.case.order.address

    claim = file(drafted, command, draft=True).claim
    assert state(drafted) == state(books_with(item(stage)))
    assert file(drafted, command).type == "already_filed"
    drafted.now += timedelta(days=60)
    assert take_through(drafted, claim, "approve").claim.status == expected.status
    assert state(drafted) == state(direct)


def test_a_drafted_exchange_cannot_be_approved_once_the_stock_is_gone():
    books = books_with(item())
    claim = file(books, exchange_for("blue"), draft=True).claim
    books.case.stock[1].units = 0

    assert take_through(books, claim, "approve").code == "out_of_stock"


def test_a_drafted_withdrawal_takes_effect_on_approval_unless_the_goods_have_gone():
    for earlier, outcome in [("approve", "withdrawn"), ("pick_up", "picked_up")]:
        books = books_with(item())
        claim = file(books, return_of()).claim
        withdrawal = file(books, Withdraw(claim_id=claim.id), draft=True).claim
        take_through(books, claim, earlier)

        take_through(books, withdrawal, "approve")

        assert books.case.claim(claim.id).status == outcome


@pytest.mark.parametrize(
    ("move", "fields", "code"),
    [
        ("approve", {"expected": "draft"}, "stale"),
        ("refund", {}, "not_allowed"),
        ("withdraw", {}, "not_allowed"),
        ("receive", {"received_on": date(2026, 3, 19)}, "bad_date"),
    ],
)
def test_a_decision_that_cannot_be_made_changes_nothing_and_says_why(move, fields, code):
    books = books_with(item())
    claim = file(books, return_of()).claim

    report = decide(move_request(claim, move, **fields), books)

    assert (report.code, report.claim, len(books.events)) == (code, claim, 1)


def test_a_rejection_needs_a_reason():
    with pytest.raises(ValidationError, match="needs a reason"):
        MoveClaim(actor="a", claim_id="A-1", move="reject", expected="draft", note=" \x00 ")


def test_a_to_do_is_ticked_off_once():
    books = books_with(item("paid"), manual_entry=True)
    claim = file(books, MOVE_HOUSE).claim
    tick = MarkEntered(actor="staff-1", claim_id=claim.id)

    assert (claim.awaiting_entry, decide(tick, books).claim.awaiting_entry) == (True, False)
    assert books.events[-1].detail == {"address": "새길 2", "entered": True}
    assert decide(tick, books).code == "nothing_to_enter"


@settings(max_examples=200)
@given(st.data(), st.sampled_from(["paid", "delivered"]), st.integers(1, 5), st.integers(0, 99999))
def test_no_run_of_claims_and_moves_loses_a_won_or_a_unit(data, stage, quantity, paid):
    held = [item(stage, quantity=quantity, paid=paid), item(stage)]
    books = books_with(*held, shipping=3000, stock={"red": 1, "blue": 2})
    case = books.case
    send_back, swap = (cancel_of, change_to) if stage == "paid" else (return_of, exchange_for)

    for _ in range(12):
        waiting = [claim for claim in case.claims if claim.is_open]
        if waiting and data.draw(st.integers(0, 3)):
            claim = data.draw(st.sampled_from(waiting))
            move = data.draw(st.sampled_from(list(moves.MOVES[claim.kind, claim.status])))
            if move == "withdraw":
                file(books, Withdraw(claim_id=claim.id))
            else:
                take_through(books, claim, move)
        else:
            part = data.draw(st.none() | st.integers(1, 3))
            choices = [send_back(line.line, quantity=part) for line in case.order.items]
            choices += [swap(option, quantity=part) for option in ("red", "blue")]
            file(books, data.draw(st.sampled_from(choices)), draft=data.draw(st.booleans()))

        items = case.order.items
        standing = [c for c in case.claims if c.status not in ("rejected", "withdrawn")]
        with_customer = sum(line.quantity for line in case.order.live_items())
        never_came_back = sum(
            claim.terms.items[0].quantity
            for claim in standing
            if claim.kind != "cancel" and claim.status in ("refunded", "replacement_sent")
            if claim.received_on is None
        )
        reserved = sum(claim.reserved_units for claim in case.claims)
        assert sum(line.paid for line in items) == paid + 10000
        assert sum(claim.terms.amount or 0 for claim in standing) <= paid + 13000
        assert min(units(books).values()) >= 0
        assert (
            sum(units(books).values()) + reserved + with_customer + never_came_back == quantity + 4
        )
        assert {line.open_claim_id for line in items} - {None} == {
            c.id for c in standing if c.is_open
        }
