"""The public streams and what they carry. Names here are a promise: add, never rename."""

import re
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import (
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from haru_shared.message import Message

INQUIRIES = "haru:inquiries"
REPLIES = "haru:replies"
EVENTS = "haru:events"
DEAD = "haru:dead"

MAX_TEXT_LENGTH = 4000
DELAY_NOTICE = "late:"  # how the `notice_id` of a delay begins

Id = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f\x7f]+$")]

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_ARTICLE = re.compile(r"(?P<document>.+?)\s*(?P<article>제\s*\d+\s*조(?:의\s*\d+)?)(?:\s*\S+)?")


def without_controls(text: str) -> str:
    """Line breaks stay, since they end sentences; tabs become spaces."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
    return _CONTROLS.sub("", text)


def _id_or_nothing(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """A page's template may well give a number or a blank, and the question still counts."""
    try:
        return validate(str(value) if type(value) is int else value)
    except ValidationError:
        return None


PageId = Annotated[Id | None, WrapValidator(_id_or_nothing)]


class Attachment(Message):
    """A file that came with an inquiry. Haru keeps the reference and never opens it."""

    name: str = Field("", max_length=300)
    url: str = Field("", max_length=2000)

    _clean = field_validator("name", "url")(without_controls)


class Inquiry(Message):
    inquiry_id: Id
    conversation_id: Id
    customer_id: Id
    text: str = Field(max_length=MAX_TEXT_LENGTH)
    mode: Id | None = None
    channel: Id | None = None
    attachments: list[Attachment] = Field(default=[], max_length=20)
    after_staff: bool = False  # staff have spoken, so a yes accepts no earlier offer of Haru's
    product_id: PageId = Field(None, description="The product whose page the customer is on")
    order_id: PageId = Field(None, description="The order that the post is attached to")

    _clean = field_validator("text")(without_controls)


class Outcome(StrEnum):
    """In order of precedence: a reply carries the first that applies."""

    ACTED = "acted"
    HANDED_OFF = "handed_off"
    HELD = "held"
    REFUSED = "refused"
    ASKED = "asked"
    DECLINED = "declined"
    ANSWERED = "answered"


class Kind(StrEnum):
    """What a confirmation number stands for."""

    ADDRESS_CHANGE = "address_change"
    OPTION_CHANGE = "option_change"
    EXCHANGE = "exchange"
    RETURN = "return"
    CANCEL = "cancel"
    WITHDRAW = "withdraw"
    TICKET = "ticket"


class Status(StrEnum):
    DONE = "done"
    DRAFT = "draft"  # nothing has changed yet: staff decide first
    ACCEPTED = "accepted"
    AWAITING_APPROVAL = "awaiting_approval"
    APPROVED = "approved"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"
    PICKED_UP = "picked_up"
    RECEIVED = "received"
    REFUNDED = "refunded"
    REPLACEMENT_SENT = "replacement_sent"
    OPEN = "open"
    CLOSED = "closed"


class Confirmation(Message):
    id: str
    kind: Kind
    status: Status
    order_id: str | None = None


class Citation(Message):
    document: str
    article: str

    @classmethod
    def parse(cls, cite: str) -> "Citation":
        """From "배송 정책 제4조", or "자주 묻는 질문 > 교환 안내" where there are no articles."""
        document, separator, heading = cite.partition(" > ")
        if separator:
            return cls(document=document.strip(), article=heading.strip())
        if found := _ARTICLE.fullmatch(cite.strip()):
            return cls(document=found["document"], article=found["article"].replace(" ", ""))
        return cls(document=cite.strip(), article="")

    def __str__(self) -> str:
        return f"{self.document} {self.article}".strip()


class Reply(Message):
    inquiry_id: str
    conversation_id: str
    kind: Literal["answer", "notice"] = "answer"
    text: str
    outcome: Outcome = Outcome.ANSWERED
    confirmations: list[Confirmation] = []
    citations: list[Citation] = []
    consulted: list[str] = []
    engine: Literal["local", "gemini"] = "local"
    model_calls: int = 0
    customer_id: str = ""
    choices: list[str] = []  # texts that answer our question or offer, for quick-reply buttons
    author: Literal["haru", "staff"] = "haru"
    notice_id: str | None = None  # tells a repeated notice
    ticket_id: str | None = None  # the ticket, new or not, that this reply hands over to
    needs_identity: bool = False  # it could say more to a customer whom the shop vouches for
    silent: bool = (
        False  # it only repeats that staff have the conversation; a chat need not show it
    )
    needs_checking: bool = False  # a part of the inquiry found no answer


class Event(Message):
    event_id: str
    id: str
    kind: Kind
    status: Status
    inquiry_id: str
    customer_id: str
    order_id: str | None = None
    detail: dict[str, Any] = {}
    conversation_id: str = ""
    # Who moved it. The customer is sent a notice of each move by staff.
    by: Literal["customer", "staff", "system"] = "customer"
    at: datetime | None = None


class Dead(Message):
    reason: str
    entry: Any
