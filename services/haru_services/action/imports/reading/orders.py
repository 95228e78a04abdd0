"""Reading orders, a row for each item."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice

from haru_prompts.screens.imports import on_cells, on_files, on_rows
from haru_prompts.screens.imports.remark import (
    Remark,
    quoted,
)
from haru_services.action.imports.errors import BadValue, cause_of
from haru_services.action.imports.reading.identity import ONE_ORDER, Identities
from haru_services.action.imports.reading.layouts import (
    COUPANG,
    KOREAN_ORDERS,
    SHOPIFY,
    VAGUE_PRICES,
)
from haru_services.action.imports.reading.platforms import COMPLETE, complete_plain
from haru_services.action.imports.reading.rows import OrderRow
from haru_services.action.imports.reading.statuses import WORD_OF, claim_named_by, stage_of
from haru_services.action.imports.reading.table import Record, Table
from haru_services.action.imports.reading.values import LONGEST_ID, folded
from haru_shared.messages.orders import Amounts, Stage

MAX_ITEMS = 5000  # of one order

# Exports often fill these on an order's first row only.
_OF_THE_ORDER = (
    *("customer_id", "buyer_phone", "customer_name", "ordered_on"),
    *("address", "province", "city", "street", "unit"),
)
_TELL_THE_STAGE = {"status", "payment", "tracking_no", "shipped_on", "delivered_on", "confirmed_on"}


def read_orders(table: Table, identities: Identities) -> Iterator[OrderRow]:
    """Problems are raised after the last row, so store nothing for good before that."""
    reader, findings = _OrderReader(table, identities), table.findings
    if not table.fields & _TELL_THE_STAGE:
        findings.note(on_rows.NO_STAGE)
    if table.header.layout is SHOPIFY and not table.source.mapping.statuses:
        findings.note(on_rows.SHOPIFY_DELIVERY)
    for order_id, group in groupby(table.records(), key=lambda each: each[1].get("order_id")):
        if order_id is None:
            for row, _ in group:
                findings.complain(table.empty("order_id"), row)
            continue
        numbered = list(islice(group, MAX_ITEMS + 1))
        if len(numbered) > MAX_ITEMS:
            findings.complain(on_rows.MANY_ITEMS(most=MAX_ITEMS), numbered[0][0])
        else:
            yield from reader.read(numbered)
    findings.refuse_if_any()


class _OrderReader:
    def __init__(self, table: Table, identities: Identities) -> None:
        self._table, self._identities, self._findings = table, identities, table.findings
        self._complete = COMPLETE.get(table.header.layout.name)
        if table.header.layout is KOREAN_ORDERS:
            self._complete = partial(complete_plain, has_status="status" in table.fields)
        self._is_price_vague = (
            folded(table.title_of("unit_price")) in VAGUE_PRICES
            and table.header.layout is KOREAN_ORDERS
        )
        self._own_words = {folded(k): v for k, v in table.source.mapping.statuses.items()}
        self._no_option = "" if table.fields & {"option", "name_with_option"} else None
        self._buyers: dict[int, int] = {}  # hashes, to keep a million orders small
        self._items: set[int] = set()
        self._ids_are_unique = table.header.layout is not COUPANG  # it has one for each option
        for word in self._own_words.values():
            if stage_of(word) is None:
                raise table.source.refused(on_files.BAD_MAPPED_STATUS(cause=unknown_status(word)))

    def read(self, numbered: list[tuple[int, Record]]) -> Iterator[OrderRow]:
        first_row, first = numbered[0]
        for _, record in numbered:
            if record is not first:
                record |= {f: first[f] for f in _OF_THE_ORDER if f in first and f not in record}
        kept = [record for _, record in numbered]
        try:
            if self._complete:
                self._complete(kept)
        except ValueError as error:
            self._findings.complain(cause_of(error), first_row)
            return
        if len(kept) < len(numbered):
            numbered = [(row, r) for row, r in numbered if any(r is each for each in kept)]
        for row, record in numbered:
            try:
                yield self._item(row, record)
            except ValueError as error:
                self._findings.complain(cause_of(error), row)
            if record is not first and _address(record) != _address(first):
                self._findings.count(on_rows.SEVERAL_ADDRESSES, row)

    def _item(self, row: int, record: Record) -> OrderRow:
        get = record.get
        if "paid" not in record and "unit_price" in record and "quantity" in record:
            record["paid"] = record["unit_price"] * record["quantity"]
            if self._is_price_vague and record["quantity"] > 1:
                self._findings.count(on_rows.PRICE_OF_ONE, row)
        for field in ("ordered_on", "status", "quantity", "paid"):
            if field not in record:
                raise BadValue(self._table.empty(field))
        if not (product_id := get("product_id") or get("product_name", "")[:LONGEST_ID]):
            raise BadValue(on_rows.NO_PRODUCT)
        word = record["status"]
        if self._own_words:
            word = self._own_words.get(folded(word), word)
        if (stage := stage_of(word)) is None:
            title = self._table.title_of("status")
            raise BadValue(on_cells.BAD_COLUMN(title=title, cause=unknown_status(word)))
        delivered_on = get("delivered_on")
        if delivered_on and delivered_on < record["ordered_on"]:
            raise BadValue(on_rows.DELIVERED_EARLY(day=delivered_on))
        if "item_id" in record and self._ids_are_unique:
            item = hash((record["order_id"], record["item_id"]))
            if item in self._items:
                raise BadValue(on_rows.ITEM_TWICE(item=record["item_id"]))
            self._items.add(item)
        if stage is Stage.DELIVERED and not delivered_on:
            self._findings.count(on_rows.NO_DELIVERY_DATE, row)
        if claim := get("claim") or claim_named_by(word):
            self._findings.count(on_rows.CLAIMED, row)
        if get("amounts") not in (None, Amounts.EXACT):
            self._findings.count(on_rows.UNKNOWN_SHARE, row)
        return OrderRow(
            order_id=record["order_id"],
            customer_id=self._buyer(row, record),
            ordered_on=record["ordered_on"],
            status=stage,
            product_id=product_id,
            option=get("option", self._no_option),
            quantity=record["quantity"],
            paid=record["paid"],
            address=_address(record),
            carrier=get("carrier"),
            tracking_no=get("tracking_no"),
            expected_on=get("expected_on"),
            delivered_on=delivered_on,
            shipping_paid=_shipping(record),
            product_name=get("product_name"),
            customer_name=get("customer_name"),
            item_id=get("item_id"),
            row=row,
            phone_hash=self._identities.hash_of(get("buyer_phone", "")),
            amounts=get("amounts"),
            refunded=get("refunded"),
            platform_claim=claim or "",
            is_replaced=get("is_replaced", False),
        )

    def _buyer(self, row: int, record: Record) -> str:
        order_id, phone = record["order_id"], record.get("buyer_phone", "")
        buyer = self._identities.of(record.get("customer_id", ""), phone, order_id)
        if buyer is None:
            buyer = ONE_ORDER + order_id
            self._findings.count(on_rows.NO_BUYER, row)
        if self._buyers.setdefault(hash(order_id), hash(buyer)) != hash(buyer):
            raise BadValue(on_rows.OTHER_BUYER(order=order_id))
        return buyer


def unknown_status(word: str) -> Remark:
    return on_cells.UNKNOWN_STATUS(word=quoted(word), known=list(WORD_OF.values()))


def _address(record: Record) -> str | None:
    if address := record.get("address"):
        return str(address)
    address = " ".join(filter(None, (record.get("street"), record.get("unit"))))
    for region in (record.get("city"), record.get("province")):
        if address and region and region not in address:
            address = f"{region} {address}"
    return address or None


def _shipping(record: Record) -> int | None:
    if "shipping_paid" not in record:
        return None
    charged: int = record["shipping_paid"] + record.get("shipping_extra", 0)
    return max(charged - int(record.get("shipping_discount", 0)), 0)
