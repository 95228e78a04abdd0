"""What the gateway asks of the action worker on IMPORT_REQUESTS, and its reports.

Every request can be repeated safely, so none carries an idempotency key.
"""

from datetime import date, datetime
from typing import Annotated, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict  # pydantic cannot use typing's before Python 3.12

from haru_shared.message import Message
from haru_shared.messages.orders import Stage

ImportKind = Literal[
    "orders", "products", "customers", "addresses", "rules", "policies", "answers", "notices"
]

MAX_UPLOAD_BYTES = 20 << 20  # an upload travels through Redis; `haru import` takes larger files
MAX_PUSHED_ROWS = 1000
PREVIEW_ROWS = 20
PREVIEW_CHANGES = 100
MAX_MATCHES = 150  # columns of one file, and status words

DateOrder = Literal["ymd", "dmy", "mdy"]


class Choices(Message):
    """What staff matched on screen. Each key is a `Match`'s, and "" is no meaning."""

    columns: dict[str, str] = Field(default={}, max_length=MAX_MATCHES)
    statuses: dict[str, Stage | Literal[""]] = Field(default={}, max_length=MAX_MATCHES)
    sheet: str = ""
    date_order: DateOrder | None = None


class ImportFile(Message):
    model_config = ConfigDict(
        ser_json_bytes="base64", val_json_bytes="base64", hide_input_in_errors=True
    )

    type: Literal["file"] = "file"
    kind: ImportKind
    name: str = Field(max_length=255)
    content: bytes = Field(max_length=MAX_UPLOAD_BYTES, repr=False)
    password: str = Field("", max_length=255, repr=False)
    mapping: str = Field("", max_length=20_000)  # the text of a mapping file
    # Given, even empty, it brings in what earlier imports matched. A mapping comes before it.
    choices: Choices | None = None
    language: Literal["english", "korean"] = "english"  # of the report's notes and problems
    apply: bool = False  # False is a preview: the same report, and nothing is stored
    actor: str = ""  # the staff account, for the audit trail


@with_config(extra="forbid")
class OrderUpdate(TypedDict):
    """A row of orders.csv. With no `item_id` or `product_id` it is about every item of the order.

    What is left out stays as it is. A new item needs all that orders.csv requires.
    """

    order_id: str
    customer_id: NotRequired[str]
    ordered_on: NotRequired[date]
    status: NotRequired[str]  # 배송중 or shipped, and so on
    item_id: NotRequired[str]
    product_id: NotRequired[str]
    product_name: NotRequired[str]
    option: NotRequired[str]
    quantity: NotRequired[int]
    paid: NotRequired[int]
    shipping_paid: NotRequired[int]
    address: NotRequired[str]
    carrier: NotRequired[str]
    tracking_no: NotRequired[str]
    expected_on: NotRequired[date]
    delivered_on: NotRequired[date]


@with_config(extra="forbid")
class StockUpdate(TypedDict):
    """A row of products.csv. What is left out stays; a null `stock` is unknown."""

    product_id: str
    option: NotRequired[str]
    stock: NotRequired[int | None]
    restock_on: NotRequired[date | None]
    price: NotRequired[int]
    name: NotRequired[str]  # a new product needs one
    category: NotRequired[str]
    description: NotRequired[str]


@with_config(extra="forbid")
class CustomerUpdate(TypedDict):
    """A row of customers.csv. What is left out stays."""

    customer_id: str
    name: NotRequired[str]
    tier: NotRequired[str]
    points: NotRequired[int]


class PushRows(Message):
    """From a shop's own system. All of it is stored, or none."""

    model_config = ConfigDict(hide_input_in_errors=True)

    type: Literal["push"] = "push"
    orders: list[OrderUpdate] = Field(default=[], max_length=MAX_PUSHED_ROWS)
    stock: list[StockUpdate] = Field(default=[], max_length=MAX_PUSHED_ROWS)
    customers: list[CustomerUpdate] = Field(default=[], max_length=MAX_PUSHED_ROWS)
    actor: str = ""


Unsettled = Literal["gone", "kept_ours", "took_theirs", "claim_stands", "changed"]


class HashPhone(Message):
    """Only the action worker is sure to have the key."""

    type: Literal["hash_phone"] = "hash_phone"
    phone: str


class ListConflicts(Message):
    type: Literal["list_conflicts"] = "list_conflicts"
    after: int = 0  # the last `id` of the page before
    limit: int = Field(100, ge=1, le=1000)


class SettleConflict(Message):
    """Answered with the first page of those that remain."""

    type: Literal["settle_conflict"] = "settle_conflict"
    id: int
    take_theirs: bool = False  # otherwise Haru's value stays
    actor: str = ""


ImportRequest = Annotated[
    ImportFile | PushRows | HashPhone | ListConflicts | SettleConflict,
    Field(discriminator="type"),
]


class Conflict(Message):
    """An import disagreed with the ledger.

    `dispatch` means that an item was sent although its cancellation is open; the stage was taken.
    For every other subject the ledger kept its own value.
    """

    id: int = 0
    order_id: str
    line: int = 0  # 0 is the whole order
    subject: Literal[
        "address", "option", "stage", "quantity", "paid", "customer", "dispatch", "tracking_no"
    ]
    ours: str
    theirs: str
    claim_id: str | None = None
    source: str = ""  # the file's name
    at: datetime | None = None


class Change(Message):
    """One value that an import replaces. Long text is cut to where it differs."""

    what: str  # the order, product, customer, question or article
    field: str
    old: str
    new: str


class Match(Message):
    """A column or a status word of the file, and the field or the stage that it is read as."""

    key: str
    words: str
    meaning: str
    examples: list[str] = []


class Matching(Message):
    """What staff can choose about how a file is read."""

    columns: list[Match] = []
    fields: list[str] = []  # that a column can be
    is_remembered: bool = False  # its columns were matched for an earlier file
    statuses: list[Match] = []
    sheets: list[str] = []
    sheet: str = ""
    asks_date_order: bool = False
    date_order: DateOrder | None = None


class Imported(Message):
    """What an import did, or in a preview would do."""

    type: Literal["imported"] = "imported"
    applied: bool = False
    layout: str = ""  # "Haru", "SmartStore", "Coupang", "Cafe24", "Shopify" or "mapping"
    rows: int = 0
    added: int = 0
    updated: int = 0
    conflict_count: int = 0
    conflicts: list[Conflict] = []  # the first PREVIEW_ROWS
    notes: list[str] = []  # what the file lacks, and what the policy check found
    refused: list[str] = []  # answers and notices that were left out, each with row and cause
    header: list[str] = []
    sample: list[list[str]] = []  # the first PREVIEW_ROWS rows as read
    changes: list[Change] = []  # the first PREVIEW_CHANGES
    removed: list[Change] = []  # the first PREVIEW_CHANGES articles that a new version lacks
    removed_count: int = 0
    matching: Matching | None = None


class Rejected(Message):
    """Nothing was stored. Each problem names file, row and cause."""

    type: Literal["rejected"] = "rejected"
    problems: list[str]
    why: Unsettled | None = None  # of a conflict
    matching: Matching | None = None


class Conflicts(Message):
    type: Literal["conflicts"] = "conflicts"
    conflicts: list[Conflict]
    total: int


class PhoneHash(Message):
    type: Literal["phone_hash"] = "phone_hash"
    value: str | None  # None unless it is a whole mobile number that an import could have hashed


ImportReport = Annotated[Imported | Rejected | Conflicts | PhoneHash, Field(discriminator="type")]
