"""What an import may change in an order that the ledger already holds. No I/O."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from haru_services.action.imports.reading.identity import names_no_one
from haru_services.action.imports.reading.options import option_key
from haru_services.action.imports.reading.rows import OrderRow
from haru_shared.messages.orders import BEFORE_DISPATCH, CLOSED, Stage
from haru_shared.public import Kind, Status

_RANK = {stage: rank for rank, stage in enumerate(Stage)} | {Stage.RETURNED: 5, Stage.CANCELLED: 5}
_PARCEL = ("carrier", "tracking_no", "expected_on", "delivered_on")


@dataclass(slots=True)
class HeldItem:
    line: int
    stage: Stage
    product_id: str
    option: str
    quantity: int
    paid: int
    carrier: str = ""
    tracking_no: str = ""
    expected_on: date | None = None
    delivered_on: date | None = None
    item_id: str | None = None


class StandingClaim(NamedTuple):
    """One that was neither rejected nor withdrawn."""

    id: str
    kind: Kind
    status: Status
    lines: list[int]
    option: str | None = None
    product_id: str | None = None  # of a replacement that is another product
    sent_on: date | None = None  # the replacement


@dataclass(slots=True)
class Order:
    order_id: str
    customer_id: str
    ordered_on: date
    address: str
    shipping_paid: int
    lines: list[HeldItem] = field(default_factory=list)
    claims: list[StandingClaim] = field(default_factory=list)
    # Addresses (line 0) and tracking numbers that an import has replaced.
    former: list[tuple[int, str]] = field(default_factory=list)

    def once_had(self, line: int, value: str) -> bool:
        return any((at, _compact(old)) == (line, _compact(value)) for at, old in self.former)


class Verdict(NamedTuple):
    """A conflict when the two differ; otherwise the end of any earlier one."""

    line: int
    subject: str
    ours: str
    theirs: str
    claim_id: str | None = None


def merge(held: Order, rows: list[OrderRow]) -> tuple[Order, list[Verdict]]:
    """Lines keep their numbers, and none is removed: exports are often filtered by status."""
    order, buyer = replace(held, lines=[replace(line) for line in held.lines]), rows[0].customer_id
    if not names_no_one(buyer):
        if names_no_one(order.customer_id) and not order.claims:
            order.customer_id = buyer
        elif buyer != order.customer_id:
            return order, [Verdict(0, "customer", order.customer_id, buyer)]
    verdicts = [Verdict(0, "customer", buyer, buyer)]
    claims = _claims_by_product(order)
    pairs = list(_pairs(order, rows, claims))
    # A file carries no date, but its stages tell its age. Haru's own moves tell nothing.
    steps = [
        _RANK[row.status] - _RANK[line.stage]
        for row, line, _ in pairs
        if line and not _is_harus_doing(line, claims.get(line.product_id, []))
    ]
    is_older = min(steps, default=0) < 0
    if not is_older and any(steps):
        order.former = []
    for row, line, is_part in pairs:
        if line is None:
            line = HeldItem(order.lines[-1].line + 1, row.status, row.product_id, "", 0, 0)
            order.lines.append(line)
            on_product = []
        else:
            on_product = claims.get(line.product_id, [])
        if _is_replacement(line, on_product) and not _knows_replacement(row, line, on_product):
            if row.status not in CLOSED and line.stage not in CLOSED:
                row = row._replace(status=line.stage)
        elif _RANK[row.status] >= _RANK[line.stage]:
            verdicts += _merge_parcel(order, line, row, is_older)
        verdicts += _merge_line(line, row, on_product, is_part)
    if not is_older:
        verdicts += _merge_heading(order, rows)
    return order, verdicts


def _claims_by_product(order: Order) -> dict[str, list[StandingClaim]]:
    """By product, because a claim on part of a line splits it into lines that it does not name."""
    found: dict[str, list[StandingClaim]] = {}
    for claim in order.claims:
        if claim.kind is not Kind.ADDRESS_CHANGE:
            named = {line.product_id for line in order.lines if line.line in claim.lines}
            for product_id in named | ({claim.product_id} if claim.product_id else set()):
                found.setdefault(product_id, []).append(claim)
    return found


def _same_product(row: OrderRow, line: HeldItem) -> bool:
    return row.product_id == line.product_id and not (row.item_id and line.item_id)


def _same_option(row: OrderRow, line: HeldItem) -> bool:
    return _same_product(row, line) and option_key(row.option or "") == option_key(line.option)


_FROM_SUREST: tuple[Callable[[OrderRow, HeldItem], bool], ...] = (
    lambda row, line: row.line == line.line,
    lambda row, line: row.item_id is not None and row.item_id == line.item_id,
    lambda row, line: _same_option(row, line) and (row.status in CLOSED) == (line.stage in CLOSED),
    _same_option,
    _same_product,
)


def _pairs(
    order: Order, rows: list[OrderRow], claims: dict[str, list[StandingClaim]]
) -> Iterator[tuple[OrderRow, HeldItem | None, bool]]:
    """Each row with its line, if it has one. The flag marks a line split off the row's own."""
    waiting, free = list(rows), list(order.lines)
    for fits in _FROM_SUREST:
        for row in list(waiting):
            if line := next((line for line in free if fits(row, line)), None):
                waiting.remove(row)
                free.remove(line)
                yield row, line, False
    yield from ((row, None, False) for row in waiting)
    for line in free:
        if line.product_id in claims and not line.item_id and line.stage not in CLOSED:
            whole = (r for r in rows if r.product_id == line.product_id and r.line is None)
            if parent := next((r for r in whole if r.status not in CLOSED), None):
                yield parent, line, True


def _merge_line(
    line: HeldItem, row: OrderRow, claims: list[StandingClaim], is_part: bool
) -> list[Verdict]:
    claim_id = claims[-1].id if claims else None
    if not is_part:
        line.item_id = row.item_id or line.item_id
    if _RANK[row.status] < _RANK[line.stage]:
        return [] if is_part else [Verdict(line.line, "stage", line.stage, row.status, claim_id)]
    verdicts = [Verdict(line.line, "stage", row.status, row.status)]
    if line.stage in BEFORE_DISPATCH and row.status in (Stage.SHIPPED, Stage.DELIVERED):
        for claim in claims:
            if claim.kind is Kind.CANCEL and claim.status in (
                Status.AWAITING_APPROVAL,
                Status.DRAFT,
            ):
                sent = Verdict(line.line, "dispatch", line.stage, row.status, claim.id)
                verdicts += [sent] if line.line in claim.lines else []
    if line.stage not in CLOSED:
        line.stage = row.status
    if is_part:
        return verdicts
    said = row.option is not None and option_key(row.option) != option_key(line.option)
    option = (row.option or "") if said else line.option
    if not claims:
        line.product_id, line.option = row.product_id, option
        line.quantity, line.paid = row.quantity, row.paid
    paid = row.paid if row.quantity == line.quantity else line.paid
    verdicts.append(Verdict(line.line, "quantity", str(line.quantity), str(row.quantity), claim_id))
    verdicts.append(Verdict(line.line, "paid", str(line.paid), str(paid), claim_id))
    if row.option is not None:
        verdicts.append(Verdict(line.line, "option", line.option, option, claim_id))
    return verdicts


def _merge_parcel(order: Order, line: HeldItem, row: OrderRow, is_older: bool) -> list[Verdict]:
    ours, theirs = line.tracking_no, row.tracking_no or line.tracking_no
    if ours and ours != theirs:
        if is_older and row.status is line.stage:
            return []
        if order.once_had(line.line, theirs):
            return [Verdict(line.line, "tracking_no", ours, theirs)]
    for name in _PARCEL:
        setattr(line, name, getattr(row, name) or getattr(line, name))
    return [Verdict(line.line, "tracking_no", theirs, theirs)] if row.tracking_no else []


def _is_harus_doing(line: HeldItem, claims: list[StandingClaim]) -> bool:
    return (bool(claims) and line.stage in CLOSED) or _is_replacement(line, claims)


def _knows_replacement(row: OrderRow, line: HeldItem, claims: list[StandingClaim]) -> bool:
    sent_on = max((claim.sent_on for claim in claims if claim.sent_on), default=date.max)
    return row.tracking_no == line.tracking_no != "" or (row.delivered_on or date.min) > sent_on


def _is_replacement(line: HeldItem, claims: list[StandingClaim]) -> bool:
    """Its parcel is the one that staff sent, of which the export may know nothing."""
    return any(c.status is Status.REPLACEMENT_SENT and c.option == line.option for c in claims)


def _merge_heading(order: Order, rows: list[OrderRow]) -> list[Verdict]:
    order.ordered_on = rows[0].ordered_on
    shipping = [row.shipping_paid for row in rows if row.shipping_paid is not None]
    if any(claim.kind in (Kind.RETURN, Kind.CANCEL) for claim in order.claims):
        shipping.append(order.shipping_paid)  # a refund may count on it
    order.shipping_paid = max(shipping, default=order.shipping_paid)
    if (address := next((row.address for row in rows if row.address), None)) is None:
        return []
    changes = [
        c.id for c in order.claims if (c.kind, c.status) == (Kind.ADDRESS_CHANGE, Status.DONE)
    ]
    if _compact(address) != _compact(order.address) and (changes or order.once_had(0, address)):
        return [Verdict(0, "address", order.address, address, changes[-1] if changes else None)]
    order.address = order.address if changes else address
    return [Verdict(0, "address", address, address)]


def _compact(address: str) -> str:
    return address.replace(" ", "").replace(",", "")
