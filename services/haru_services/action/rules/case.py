"""The part of the ledger that one request concerns, as a working copy in memory."""

from datetime import date, datetime
from typing import Any

from pydantic import BaseModel, Field

from haru_shared.messages import moves
from haru_shared.messages.actions import AtPlatform, Claim, ClaimItem, Terms
from haru_shared.messages.orders import CLOSED, Amounts, Stage
from haru_shared.messages.plan import Reason
from haru_shared.public import Kind, Status


class Item(BaseModel):
    order_id: str
    line: int
    stage: Stage
    product_id: str
    name: str
    category: str = ""
    option: str = ""
    quantity: int
    paid: int
    carrier: str = ""
    tracking_no: str = ""
    expected_on: date | None = None
    delivered_on: date | None = None
    open_claim_id: str | None = None
    item_id: str | None = None  # the platform's
    platform_claim: str = ""

    def share(self, quantity: int) -> int:
        """What was paid for so many. The odd won stay with the rest, so none is lost."""
        return self.paid * quantity // self.quantity if quantity < self.quantity else self.paid

    def claimed(self, quantity: int) -> ClaimItem:
        return ClaimItem(
            line=self.line,
            product_id=self.product_id,
            name=self.name,
            option=self.option,
            quantity=quantity,
            item_id=self.item_id,
            out_of=self.quantity,
        )


class Order(BaseModel):
    order_id: str
    address: str = ""
    shipping_paid: int = 0
    amounts: Amounts = Amounts.EXACT
    refunded: int = 0  # as the platform says
    platform: str = ""
    items: list[Item]

    def item(self, line: int) -> Item | None:
        return next((item for item in self.items if item.line == line), None)

    def live_items(self) -> list[Item]:
        return [item for item in self.items if item.stage not in CLOSED]

    def split_off(self, item: Item, quantity: int) -> Item:
        """The line that holds just so many of the item: itself, or a new one."""
        if quantity >= item.quantity:
            return item
        part = self.add_like(item, quantity=quantity, paid=item.share(quantity))
        item.quantity -= quantity
        item.paid -= part.paid
        item.open_claim_id = None
        return part

    def add_like(self, item: Item, **changes: object) -> Item:
        line = max(other.line for other in self.items) + 1
        self.items.append(item.model_copy(update={"line": line, **changes}))
        return self.items[-1]


class Stock(BaseModel):
    product_id: str
    name: str = ""  # the product's
    options: str
    price: int | None = None
    units: int | None = None
    restock_on: date | None = None

    def holds(self, option: str) -> bool:
        return option in (name.strip() for name in self.options.split("|"))


class Record(BaseModel):
    """A row of `claims`."""

    id: str
    number: int
    kind: Kind
    status: Status
    customer_id: str
    order_id: str | None = None
    inquiry_id: str = ""
    conversation_id: str = ""
    terms: Terms
    detail: dict[str, Any] = Field(default_factory=dict)
    urgency: str = "normal"
    filed_on: date
    filed_at: datetime
    moved_at: datetime
    received_on: date | None = None
    refund_due: date | None = None
    deadline_alert: str | None = None
    awaiting_entry: bool = False
    at_platform: AtPlatform | None = None
    waiver_month: date | None = None
    shipping_refund: int = 0
    reserved_units: int = 0
    words: str = ""
    address: str | None = None
    summary: str = ""
    looked_up: list[str] = Field(default_factory=list)
    note: str = ""
    reported_cause: Reason | None = None
    carrier: str = ""
    tracking_no: str = ""

    @property
    def stands(self) -> bool:
        return self.status not in (Status.REJECTED, Status.WITHDRAWN)

    @property
    def new_product_id(self) -> str:
        return self.terms.product_id or self.terms.items[0].product_id

    @property
    def is_open(self) -> bool:
        return moves.is_open(self.kind, self.status)

    @property
    def goods(self) -> str:
        """Equal for two versions of a claim that a platform would enter alike."""
        terms = self.terms
        return repr([terms.product_id, terms.option, *((p.line, p.quantity) for p in terms.items)])

    @property
    def withdrawable(self) -> bool:
        return moves.after(self.kind, self.status, moves.Move.WITHDRAW) is not None

    def as_claim(self) -> Claim:
        return Claim(
            id=self.id,
            status=self.status,
            terms=self.terms.model_copy(update={"address": self.address}),
            filed_on=self.filed_on,
            conversation_id=self.conversation_id,
            withdrawable=self.withdrawable,
            refund_due=self.refund_due,
            awaiting_entry=self.awaiting_entry,
            received_on=self.received_on,
            carrier=self.carrier,
            tracking_no=self.tracking_no,
            at_platform=self.at_platform,
            note=self.note,
        )


class Case(BaseModel):
    customer_id: str
    tier: str | None = None
    waiver_months: list[date] = []  # one for each waiver in use
    order: Order | None = None  # None also when it is someone else's
    stock: list[Stock] = []  # of the order's products, and of those that would replace them
    claims: list[Record] = []  # the order's, the one named, and the conversation's open tickets

    def claim(self, claim_id: str | None) -> Record | None:
        return next((claim for claim in self.claims if claim.id == claim_id), None)

    def open_claims(self, kind: Kind) -> list[Record]:
        return [claim for claim in self.claims if claim.kind is kind and claim.is_open]

    def stock_of(self, product_id: str, option: str) -> Stock | None:
        rows = (row for row in self.stock if row.product_id == product_id)
        return next((row for row in rows if row.holds(option)), None)
