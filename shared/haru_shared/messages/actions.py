"""What the supervisor asks the action worker, and its reports."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from haru_shared.message import Message
from haru_shared.messages.commands import Command
from haru_shared.messages.plan import Reason
from haru_shared.messages.refusals import Refusal
from haru_shared.public import Kind, Status


class Execute(Message):
    type: Literal["execute"] = "execute"
    key: str  # the same key again gets the first report again, and writes nothing
    inquiry_id: str
    conversation_id: str
    customer_id: str
    command: Command
    words: str = ""  # the customer's own, for staff
    confirmed: bool = False  # the customer said yes to a read-back
    offered_fee: int | None = None  # a higher fee than this needs a new yes
    draft: bool = False  # file it for staff to decide, whatever the shop's trust level


class Quote(Message):
    """The same rule, run without writing."""

    type: Literal["quote"] = "quote"
    customer_id: str
    command: Command


class History(Message):
    type: Literal["history"] = "history"
    customer_id: str


class ReportFault(Message):
    """The goods of a change of mind have left the customer, who now says that they were faulty."""

    type: Literal["report_fault"] = "report_fault"
    key: str
    inquiry_id: str
    customer_id: str
    claim_id: str
    reason: Reason
    words: str = ""


ActionRequest = Annotated[Execute | Quote | History | ReportFault, Field(discriminator="type")]


class ClaimItem(Message):
    line: int
    product_id: str
    name: str
    option: str = ""
    quantity: int
    item_id: str | None = None  # the platform's
    out_of: int | None = None  # the item's whole quantity, when it was claimed


class Terms(Message):
    """What a command does, or would do."""

    kind: Kind
    order_id: str | None = None
    items: list[ClaimItem] = []  # for an address change, all of the order's
    option: str | None = None  # the new one
    product_id: str | None = None  # of a replacement that is another product
    product_name: str | None = None
    price_difference: int = 0  # what the new option costs more, for the whole quantity
    address: str | None = None
    reason: Reason | None = None
    fee: int | None = None
    amount: int | None = None  # to be refunded; None for a return or cancellation is unknown
    shipping_kept: int = 0  # what the order paid for shipping, where a whole return leaves it out
    both_ways: bool = False  # the fee is, since shipping was free
    waived_for_tier: str | None = None
    waived_fee: int | None = None
    by_exception: bool = False  # staff set a rule aside
    revision: int = 0  # how often staff have corrected it
    sent_on: date | None = None  # the replacement
    last_day: date | None = None  # for filing
    delivery_date_unknown: bool = False
    claim_id: str | None = None  # for a withdrawal, the claim taken back
    claim_kind: Kind | None = None
    category: str | None = None  # of a ticket
    cites: list[str] = []

    @property
    def is_unpriced(self) -> bool:
        return self.kind in (Kind.RETURN, Kind.CANCEL) and self.amount is None


PlatformState = Literal[
    "waiting",  # for staff to decide
    "sending",
    "awaits_refund",  # the next call pays, and so needs staff's word
    "by_hand",
    "refused",
    "done",
    "finished",  # the platform has refunded it, or sent the replacement
    "too_late",  # the parcel left first
    "superseded",  # by a later change of address
]
# A return is refunded at its platform only once the goods are back.
PAYABLE = (
    *((Kind.CANCEL, s) for s in (Status.DRAFT, Status.AWAITING_APPROVAL, Status.APPROVED)),
    (Kind.RETURN, Status.RECEIVED),
)


class AtPlatform(Message):
    """Where a claim stands at the platform that holds its order."""

    name: str
    status: Status  # the claim's own, and its goods, as they were to be entered
    goods: str = ""
    round: int = 0  # goes up whenever there is something new to enter
    state: PlatformState = "sending"
    why: str = ""
    can_pay: bool = False
    pay: bool = False  # staff have pressed the button that refunds

    def anew(self, status: Status, goods: str, **more: object) -> "AtPlatform":
        kept = {"name": self.name, "can_pay": self.can_pay, "round": self.round + 1}
        return AtPlatform.model_validate(kept | {"status": status, "goods": goods} | more)


class Claim(Message):
    """Anything with a confirmation number, tickets too, as it stands now."""

    id: str
    status: Status
    terms: Terms
    filed_on: date
    conversation_id: str = ""
    withdrawable: bool = False
    refund_due: date | None = None
    awaiting_entry: bool = False  # staff have yet to enter it in the shop's own system
    received_on: date | None = None
    carrier: str = ""  # of the goods coming back, and then of their replacement
    tracking_no: str = ""
    note: str = ""  # staff's word to the customer, such as the reason for a rejection
    at_platform: AtPlatform | None = None


class Filed(Message):
    type: Literal["filed"] = "filed"
    claim: Claim


class AlreadyFiled(Message):
    """The item has an open claim, or the matter an open ticket. No new number was made."""

    type: Literal["already_filed"] = "already_filed"
    claim: Claim


class Quoted(Message):
    """The answer to a quote, and to a command that needs the customer's yes first."""

    type: Literal["quoted"] = "quoted"
    terms: Terms


class Refused(Message):
    type: Literal["refused"] = "refused"
    refusal: Refusal


class ForStaff(Message):
    """No rule forbids it, but Haru may not do it. The supervisor opens a ticket."""

    type: Literal["for_staff"] = "for_staff"
    why: Literal["paused", "off", "price_differs", "key_reused"]  # the third is in stored reports


class Claims(Message):
    type: Literal["claims"] = "claims"
    claims: list[Claim]  # newest first


ActionReport = Annotated[
    Filed | AlreadyFiled | Quoted | Refused | ForStaff | Claims, Field(discriminator="type")
]
