"""The changes that a customer can ask of the ledger. Commands hold ids, never pronouns."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from haru_shared.message import Message
from haru_shared.messages.plan import Reason
from haru_shared.messages.topics import TicketCategory


class Line(Message):
    line: int
    quantity: PositiveInt | None = None  # None is all that is left of it


class ChangeAddress(Message):
    kind: Literal["address_change"] = "address_change"
    order_id: str
    address: str


class ChangeOption(Message):
    kind: Literal["option_change"] = "option_change"
    order_id: str
    item: Line
    option: str


class Exchange(Message):
    kind: Literal["exchange"] = "exchange"
    order_id: str
    item: Line
    option: str | None  # None only in a quote, for the terms whatever the option
    reason: Reason = Reason.CHANGE_OF_MIND
    product_id: str | None = None  # when the option is another product's


class Return(Message):
    kind: Literal["return"] = "return"
    order_id: str
    items: list[Line] = Field(min_length=1)
    reason: Reason = Reason.CHANGE_OF_MIND


class Cancel(Message):
    kind: Literal["cancel"] = "cancel"
    order_id: str
    items: list[Line] = Field(min_length=1)


class Withdraw(Message):
    kind: Literal["withdraw"] = "withdraw"
    claim_id: str


class OpenTicket(Message):
    kind: Literal["ticket"] = "ticket"
    category: TicketCategory
    summary: str
    urgency: Literal["normal", "high"] = "normal"
    order_id: str | None = None
    looked_up: list[str] = []  # what Haru already found, in Korean, for staff


Command = Annotated[
    ChangeAddress | ChangeOption | Exchange | Return | Cancel | Withdraw | OpenTicket,
    Field(discriminator="kind"),
]
