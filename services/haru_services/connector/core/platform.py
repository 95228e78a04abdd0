"""All that Haru needs of a platform. Nothing outside its package knows a platform's words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Generic, TypeVar
from zoneinfo import ZoneInfo

from bs4 import BeautifulSoup
from pydantic import Field

from haru_services.connector.core.api import Api, Request
from haru_services.connector.core.faults import MISSHAPEN, cause_of
from haru_shared.message import Message
from haru_shared.messages.actions import Claim, PlatformState
from haru_shared.messages.platforms import SoldItem, SoldOrder, SoldProduct

KOREA = ZoneInfo("Asia/Seoul")

Row = TypeVar("Row")
Cursor = dict[str, Any]  # a platform's own, stored as JSON; empty at first


class Tokens(Message):
    access: str = Field(repr=False)
    refresh: str = Field("", repr=False)
    expires_at: float


class Item(SoldItem):
    status: str = ""  # these two in the platform's words
    claim_code: str = ""
    is_refunded: bool = False  # or cancelled unpaid
    has_refunded_units: bool = False  # which `quantity` no longer counts
    is_exchanged: bool = False  # and the replacement has been sent
    is_add_on: bool = False  # sold only with a main item of the same `product_id`


class Order(SoldOrder):
    items: list[Item] = Field(min_length=1)  # type: ignore[assignment]
    sold_at: str = ""  # another platform or market, when this one only mirrors the order
    can_pay: bool = True  # the payment is of a kind that a call can refund


class Post(Message):
    post_id: str
    board: str
    written_at: datetime
    title: str = ""
    text: str
    is_public: bool
    customer_id: str = ""  # only when the platform vouches for the writer
    is_by_buyer: bool = False  # the platform vouches that the writer placed `order_id`
    product_id: str | None = None
    order_id: str | None = None


@dataclass
class Page(Generic[Row]):
    rows: list[Row] = field(default_factory=list)
    unreadable: dict[str, str] = field(default_factory=dict)  # the cause, by id
    cursor: Cursor = field(default_factory=dict)
    done: float = 1.0  # how much of this round has been read

    def take(self, raws: Iterable[tuple[object, Any]], read: Callable[[Any], Row]) -> "Page[Row]":
        """One that cannot be read does not stop the rest."""
        for key, raw in raws:
            try:
                self.rows.append(read(raw))
            except MISSHAPEN as error:
                self.unreadable[str(key)] = cause_of(error)
        return self


@dataclass(frozen=True)
class Standing:
    """There is no call to make."""

    state: PlatformState
    why: str = ""


@dataclass(frozen=True)
class Call:
    name: str  # the same for the same step of a claim
    request: Request
    pays: bool = False  # a refund, for good
    opens: bool = False  # a claim, which is then Haru's to take back


@dataclass(frozen=True)
class Change:
    """A claim, beside its order as just read."""

    claim: Claim
    order: Order
    items: list[tuple[Item, int]]  # each with the quantity claimed
    pay: bool  # staff have pressed the button that refunds
    opened: bool  # Haru has sent a call that `opens`


class Platform(ABC):
    url: str
    account: str
    headers: Mapping[str, str] = {}

    def __init__(self, fields: Mapping[str, str], api: Api) -> None:
        """Raises a ValueError if the fields that the owner typed cannot be right."""
        self.api = api

    async def call(self, request: Request) -> Any:
        return await self.api.call(self.url, request, self.headers)

    async def send(self, request: Request) -> None:
        await self.call(request)

    async def consent_url(self, redirect_uri: str, state: str) -> str | None:
        """Where the owner must go before `sign_in`, if anywhere."""
        return None

    @abstractmethod
    async def sign_in(self, code: str, redirect_uri: str) -> Tokens: ...

    @abstractmethod
    async def renew(self, tokens: Tokens) -> Tokens: ...

    async def sign_out(self, tokens: Tokens) -> None:
        return None

    @abstractmethod
    def probes(self) -> dict[str, Request]:
        """A small read of each kind."""

    @abstractmethod
    async def orders(self, cursor: Cursor) -> Page[Order]:
        """The next page of those that are new or may have changed."""

    @abstractmethod
    async def order(self, order_id: str) -> Page[Order]: ...

    @abstractmethod
    async def newest_orders(self, customer_id: str) -> Page[Order]:
        """Those that a customer may just have placed. Others' may be among them."""

    @abstractmethod
    async def products(self, cursor: Cursor) -> Page[SoldProduct]: ...

    @abstractmethod
    async def unanswered(self, since: date) -> list[Post]: ...

    @abstractmethod
    def answer(self, post: Post, text: str) -> Request: ...

    @abstractmethod
    async def next_step(self, change: Change) -> Call | Standing:
        """Judged from the order alone, so that a step that has been taken is not given again."""

    @abstractmethod
    def can_pay(self, change: Change) -> bool:
        """Whether `next_step` would refund if staff said so."""


def now() -> datetime:
    return datetime.now(KOREA)


def day_of(moment: str | None) -> date | None:
    return datetime.fromisoformat(moment).astimezone(KOREA).date() if moment else None


def plain_text(html: str | None) -> str:
    return BeautifulSoup(f"<div>{html or ''}</div>", "html.parser").get_text("\n", strip=True)
