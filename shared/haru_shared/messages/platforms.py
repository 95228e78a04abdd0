"""What the connector and the console ask of the ledger about a platform's orders."""

from datetime import date
from typing import Annotated, Literal
from uuid import uuid4

from pydantic import Field

from haru_shared.message import Message
from haru_shared.messages.actions import PlatformState
from haru_shared.messages.orders import Stage
from haru_shared.public import Id, Kind, Status

Won = Annotated[int, Field(ge=0, le=10**12)]


class SoldItem(Message):
    item_id: Id
    product_id: Id
    name: str
    option: str = ""
    quantity: int = Field(ge=1, le=1_000_000)
    paid: Won
    is_exact: bool = True  # otherwise order-wide discounts have yet to come off `paid`
    stage: Stage
    carrier: str = ""
    tracking_no: str = ""
    delivered_on: date | None = None
    claim: Kind | None = None  # open at the platform
    replaces: str | None = None  # the item that was exchanged for this one


class SoldOrder(Message):
    """It may hold only some of its items, unless it has a `total`."""

    order_id: Id
    customer_id: str = ""  # a signed-in buyer's
    buyer_name: str = ""
    buyer_phone: str = ""
    ordered_on: date
    address: str = ""
    shipping_paid: Won = 0
    total: Won | None = None  # paid for these items and their shipping
    refunded: Won = 0
    items: list[SoldItem] = Field(min_length=1)


class Variant(Message):
    option: str = ""
    price: Won | None = None
    stock: int | None = None


class SoldProduct(Message):
    product_id: Id
    code: str = ""  # the id that the platform's product export gives it
    name: str = Field(min_length=1)
    category: str = ""
    description: str = ""  # empty keeps the stored one
    variants: list[Variant] = Field(min_length=1)


class SyncOrders(Message):
    type: Literal["sync_orders"] = "sync_orders"
    platform: str
    orders: list[SoldOrder]


class SyncProducts(Message):
    type: Literal["sync_products"] = "sync_products"
    platform: str
    products: list[SoldProduct]


class ClaimsOn(Message):
    """Answered with `Claims`: every change to the order, oldest first."""

    type: Literal["claims_on"] = "claims_on"
    order_id: str


class PlatformSays(Message):
    """Where a claim stands at the platform. Saying the same again changes nothing."""

    type: Literal["platform_says"] = "platform_says"
    claim_id: str
    expected: Status
    round: int  # the claim's `at_platform.round` when it was read
    state: PlatformState
    why: str = ""
    can_pay: bool = False


class SendToPlatform(Message):
    """Staff's word to try again, or with `pay` to send a call that refunds for good."""

    type: Literal["send_to_platform"] = "send_to_platform"
    actor: Id
    claim_id: Id
    expected: Status
    revision: int = 0  # of the terms that staff saw
    pay: bool = False
    request_id: Id = Field(default_factory=lambda: uuid4().hex)


class VerifyPhone(Message):
    """The shop has made sure that this number is the customer's. An empty one takes that back."""

    type: Literal["verify_phone"] = "verify_phone"
    actor: Id
    customer_id: Id
    phone: str = Field(max_length=40, repr=False)


PlatformRequest = Annotated[
    SyncOrders | SyncProducts | ClaimsOn | PlatformSays | SendToPlatform | VerifyPhone,
    Field(discriminator="type"),
]


class Synced(Message):
    type: Literal["synced"] = "synced"
    changed: int = 0
    left_out: dict[str, str] = {}  # the cause, by id; the rest were stored
    claimed: list[str] = []  # orders with a claim that is open, or yet to be entered


class PhoneVerified(Message):
    type: Literal["phone_verified"] = "phone_verified"
    fault: Literal["not_a_mobile", "taken", "open_claims"] | None = None
