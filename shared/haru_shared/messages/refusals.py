"""Why a rule forbids a command. Each refusal carries its facts and its article, and no wording."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from haru_shared.message import Message
from haru_shared.messages.orders import Stage
from haru_shared.public import Kind, Status


class _Refusal(Message):
    cite: str = ""

    @property
    def is_excusable(self) -> bool:
        """Whether staff may set it aside: a shop's own limit, or a record that may lag."""
        if isinstance(self, NotDelivered):
            return self.stage is Stage.SHIPPED
        return isinstance(self, WindowClosed | DefectWindowClosed | CategoryExcluded)


class NotFound(_Refusal):
    """No such order, item or claim. Someone else's looks the same."""

    code: Literal["not_found"] = "not_found"


class AlreadyDispatched(_Refusal):
    code: Literal["already_dispatched"] = "already_dispatched"
    stage: Stage


class NotDelivered(_Refusal):
    code: Literal["not_delivered"] = "not_delivered"
    stage: Stage


class AlreadyClosed(_Refusal):
    """The item has been cancelled or returned."""

    code: Literal["already_closed"] = "already_closed"
    stage: Stage


class ClaimedAtPlatform(_Refusal):
    """The buyer has a claim open on the item at the shop's platform."""

    code: Literal["claimed_at_platform"] = "claimed_at_platform"
    kind: Kind


class WindowClosed(_Refusal):
    code: Literal["window_closed"] = "window_closed"
    days_elapsed: int
    days: int
    last_day: date


class DefectWindowClosed(_Refusal):
    code: Literal["defect_window_closed"] = "defect_window_closed"
    months: int
    last_day: date


class CategoryExcluded(_Refusal):
    code: Literal["category_excluded"] = "category_excluded"
    category: str


class OutOfStock(_Refusal):
    code: Literal["out_of_stock"] = "out_of_stock"
    option: str
    stock: int = 0  # above zero when there are some, but too few
    restock_on: date | None = None


class NoSuchOption(_Refusal):
    code: Literal["no_such_option"] = "no_such_option"
    option: str


class NoChange(_Refusal):
    """The order already has this address or option."""

    code: Literal["no_change"] = "no_change"
    value: str


class TooMany(_Refusal):
    code: Literal["too_many"] = "too_many"
    available: int


class NotWithdrawable(_Refusal):
    code: Literal["not_withdrawable"] = "not_withdrawable"
    claim_id: str
    status: Status


Refusal = Annotated[
    NotFound
    | AlreadyDispatched
    | NotDelivered
    | AlreadyClosed
    | ClaimedAtPlatform
    | WindowClosed
    | DefectWindowClosed
    | CategoryExcluded
    | OutOfStock
    | NoSuchOption
    | NoChange
    | TooMany
    | NotWithdrawable,
    Field(discriminator="code"),
]
