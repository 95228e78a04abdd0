"""What the supervisor asks the order worker, and its report."""

from datetime import date
from enum import StrEnum
from typing import Literal

from haru_shared.message import Message
from haru_shared.messages.sizes import Measured, Sizing
from haru_shared.public import Kind, Status


class Stage(StrEnum):
    """Where an ordered item is."""

    UNPAID = "unpaid"
    PAID = "paid"
    PREPARING = "preparing"
    SHIPPED = "shipped"
    DELIVERED = "delivered"
    CANCELLED = "cancelled"
    RETURNED = "returned"


BEFORE_DISPATCH = frozenset({Stage.UNPAID, Stage.PAID, Stage.PREPARING})
CLOSED = frozenset({Stage.CANCELLED, Stage.RETURNED})


class Amounts(StrEnum):
    """How far an order's `paid` figures can be promised as refunds."""

    EXACT = "exact"
    TOTAL_ONLY = "total_only"  # they add up to what was paid, but each share is an estimate
    UNKNOWN = "unknown"


class Mention(Message):
    """A need's words, to be matched against the customer's orders and the catalogue."""

    words: str
    things: list[str] = []
    # Option words from earlier turns. `words` override them, colour by colour and size by size.
    earlier: str = ""
    # All that was said, if it may be a question about goods: a measurement is often a clause apart.
    question: str = ""


class OrderRequest(Message):
    customer_id: str
    mentions: list[Mention] = []
    focus_product_ids: list[str] = []  # products under discussion, to be included in the report
    measured: Measured | None = None
    picked_product_ids: list[str] = []  # by the model: under discussion too, whatever the page
    # Of a newly opened page. Its products take the place of those under discussion, if it is known.
    page_product_id: str | None = None
    page_order_id: str | None = None
    # Nothing is asked of products or their options, so only those named are reported, unfitted.
    orders_only: bool = False


class SavedAddress(Message):
    label: str
    address: str


class Customer(Message):
    name: str = ""  # so that it can be masked
    tier: str | None = None
    points: int | None = None
    addresses: list[SavedAddress] = []


class OpenClaim(Message):
    id: str
    kind: Kind
    status: Status


def item_key(order_id: str, line: int) -> str:
    return f"{order_id}#{line}"


def order_id_of(key: str) -> str:
    return key.rpartition("#")[0]


class Item(Message):
    """One row of an order. `(order_id, line)` names it."""

    order_id: str
    line: int
    ordered_on: date
    stage: Stage
    product_id: str
    name: str
    option: str = ""
    quantity: int
    paid: int  # for the whole quantity
    address: str = ""
    carrier: str = ""
    tracking_no: str = ""
    expected_on: date | None = None
    delivered_on: date | None = None
    claim: OpenClaim | None = None
    platform: str = ""

    @property
    def key(self) -> str:
        return item_key(self.order_id, self.line)


class Option(Message):
    name: str  # as spelled in the product list; empty for a product with no options
    price: int | None = None
    stock: int | None = None  # None is unknown
    restock_on: date | None = None


class Product(Message):
    product_id: str
    name: str
    category: str = ""
    # Plain text, a statement a line. Given only for the products under discussion.
    description: str = ""
    # What the description says of a pre-order or of being made to order, and the day in it.
    dispatch_note: str = ""
    ships_from: date | None = None
    same_day_tag: str = ""  # the word by which its listing promises dispatch at once: 오늘출발
    options: list[Option]
    pooled_stock: bool = False  # each option shows the stock of the whole product


class Target(Message):
    """One thing that the words name. Several products mean that the name is ambiguous."""

    product_ids: list[str]  # best matches, the customer's own among them even if others are cut
    items: list[str]  # keys of the customer's items of those products, by any date or id named
    quantity: int | None = None
    # It may be no more than a word in a question about the goods under discussion.
    in_passing: bool = False


class OptionFit(Message):
    """The option words, read for one of the customer's items."""

    # Whether the item's own option agrees with the words, read as a description of it
    # ("흰색 운동화 반품"). None when they name no option value of this product.
    described: bool | None = None
    # The same for a request to change it, where only "A를 B로" and "A 말고 B" describe it.
    described_as_source: bool | None = None
    # Options that the words ask for, what they leave unsaid staying as it is. Several: ask.
    wanted: list[str] = []
    unavailable: str = ""  # the colour or size asked for, when the product has none such


class ProductFit(Message):
    """The words, read for one product."""

    options: list[str] = []  # those with every value named; empty when none is named
    unavailable: str = ""
    sizing: Sizing | None = None  # for a question of size


# "availability" is a weaker sign than "stock": 있어요, 나와요, 살 수 있나요.
Asked = Literal["stock", "availability", "options", "price", "size"]


class Match(Message):
    targets: list[Target] = []  # empty when no product is named
    # Keys of the items picked out by an order number or a date; None when the words hold neither.
    dated_or_numbered: list[str] | None = None
    excluded: list[str] = []  # item keys after 빼고, 말고
    unknown: list[str] = []  # of `things`, those that name no product, option or saved address
    unsold: list[str] = []  # goods that are asked for, and that the shop does not sell
    asks: list[Asked] = []  # what the words ask of the goods themselves, and not of a detail
    browses: bool = False  # "니트 뭐 있어요?"
    everything: bool = False  # 전부, 둘 다
    quantity: int | None = None  # "하나만", also when no product is named
    unclear_count: bool = False  # counts are given, and none is plainly the one asked for
    position: int | None = None  # "두 번째" is 1, "마지막" is -1
    latest: bool | None = None  # True for "최근에 산 거", False for "먼저 산 거"
    saved_address: SavedAddress | None = None  # the one that the words name as the destination
    option_fits: dict[str, OptionFit] = {}  # by item key
    product_fits: dict[str, ProductFit] = {}  # by product id


class OrderReport(Message):
    customer: Customer | None = None  # None for an unknown customer
    items: list[Item] = []  # newest order first
    products: dict[str, Product] = {}  # of the items, the targets and the focus
    matches: list[Match] = []  # one for each mention
    page_products: list[str] = []  # empty if the page is unknown, or another customer's order
