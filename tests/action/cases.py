"""Cases built in memory, for tests of the rules."""

import itertools
from datetime import date, datetime, time

from haru_services.action.rules.amendments import amend
from haru_services.action.rules.books import Books
from haru_services.action.rules.case import Case, Item, Order, Stock
from haru_services.action.rules.filing import carry_out
from haru_services.action.rules.staff_filing import file_for_customer
from haru_services.action.rules.staff_moves import decide
from haru_shared.messages.actions import Execute
from haru_shared.messages.commands import Cancel, ChangeOption, Exchange, Line, Return
from haru_shared.messages.shop import Shop
from haru_shared.messages.staff import AmendClaim, FileClaim, MoveClaim

TODAY = date(2026, 3, 18)
RULES = {
    "change_of_mind": {"days": 7, "cite": "period"},
    "defect": {"months": 3, "cite": "defect"},
    "return_fee": {"won": 2500, "cite": "return fee"},
    "exchange_fee": {"won": 5000, "cite": "exchange"},
    "not_returnable": {"categories": ["food"], "cite": "excluded"},
    "cancel": {"cite": "cancel"},
    "address_change": {"cite": "address"},
    "return_fee_waiver": {"tier": "star", "per_month": 1, "cite": "waiver"},
}
_numbers = itertools.count(1001)


def item(stage="delivered", **fields):
    defaults = {"product_id": "cap", "name": "모자", "option": "red", "quantity": 1, "paid": 10000}
    delivered_on = date(2026, 3, 16) if stage == "delivered" else None
    return defaults | {"stage": stage, "delivered_on": delivered_on} | fields


def books_with(*items, today=TODAY, tier=None, shipping=0, stock=None, rules=None, **settings):
    """One order, "O", of these items. `stock` maps the cap's options to units."""
    lines = [Item(order_id="O", line=line, **fields) for line, fields in enumerate(items, 1)]
    case = Case(
        customer_id="me",
        tier=tier,
        order=Order(order_id="O", address="옛길 1", shipping_paid=shipping, items=lines),
        stock=[
            Stock(product_id="cap", options=options, price=10000, units=units)
            for options, units in (stock or {"red": 5, "blue": 5}).items()
        ],
    )
    shop = Shop(name="가게", rules=RULES | (rules or {}), **settings)
    return Books(case, shop, datetime.combine(today, time(12)))


def execute(command, customer="me", **fields):
    name = f"q{next(_numbers)}"
    defaults = {"key": name, "inquiry_id": name, "conversation_id": "talk"}
    return Execute(customer_id=customer, command=command, **defaults | fields)


def file(books, command, **fields):
    return carry_out(execute(command, **fields), books, next(_numbers))


def units(books):
    return {row.options: row.units for row in books.case.stock}


def lines(books):
    return [(i.stage, i.option, i.quantity, i.paid) for i in books.case.order.items]


def _lines(numbers, quantity):
    return [Line(line=number, quantity=quantity) for number in numbers or [1]]


def return_of(*numbers, order="O", quantity=None, **fields):
    return Return(order_id=order, items=_lines(numbers, quantity), **fields)


def cancel_of(*numbers, order="O", quantity=None):
    return Cancel(order_id=order, items=_lines(numbers, quantity))


def exchange_for(option, order="O", quantity=None, **fields):
    return Exchange(order_id=order, item=Line(line=1, quantity=quantity), option=option, **fields)


def change_to(option, order="O", quantity=None):
    return ChangeOption(order_id=order, item=Line(line=1, quantity=quantity), option=option)


def move_request(claim, move, **fields):
    reason = "사용 흔적이 있습니다" if move == "reject" else ""
    defaults = {"actor": "staff-1", "expected": claim.status, "note": reason}
    return MoveClaim(claim_id=claim.id, move=move, **defaults | fields)


def file_as_staff(books, command, **fields):
    request = FileClaim(actor="staff-1", customer_id="me", command=command, **fields)
    return file_for_customer(request, books, next(_numbers))


def correct(books, claim, **fields):
    seen = {"claim_id": claim.id, "expected": books.case.claim(claim.id).status}
    return amend(AmendClaim(actor="staff-1", **seen | fields), books)


def take_through(books, claim, *moves, **fields):
    """The report on the last move."""
    for move in moves:
        report = decide(move_request(books.case.claim(claim.id), move, **fields), books)
    return report
