"""What the console, the command line and the supervisor ask of the connector."""

from typing import Annotated, Literal

from pydantic import Field

from haru_shared.message import Message
from haru_shared.public import MAX_TEXT_LENGTH


class Connect(Message):
    type: Literal["connect"] = "connect"
    actor: str
    platform: str
    sealed_fields: str = Field(repr=False)  # a stream is written to disk too
    redirect_uri: str


class Consented(Message):
    """The owner is back from the platform's consent page."""

    type: Literal["consented"] = "consented"
    actor: str
    state: str = Field(max_length=200)
    sealed_code: str = Field(repr=False)


class Disconnect(Message):
    type: Literal["disconnect"] = "disconnect"
    actor: str
    platform: str


class Check(Message):
    """Only reads are made."""

    type: Literal["check"] = "check"
    platform: str


class SetPosting(Message):
    type: Literal["set_posting"] = "set_posting"
    platform: str
    posting: bool


class AnswerPost(Message):
    type: Literal["answer_post"] = "answer_post"
    actor: str
    inquiry_id: str
    text: str | None = Field(max_length=MAX_TEXT_LENGTH)  # None leaves it unanswered


class ForgetPosts(Message):
    type: Literal["forget_posts"] = "forget_posts"
    customer_id: str


class Refresh(Message):
    """Read these orders afresh, for a customer who is waiting."""

    type: Literal["refresh"] = "refresh"
    customer_id: str
    orders: dict[str, str]  # the platform, by order id
    lacking: bool  # they speak of an order that the ledger does not have
    until: float  # a Unix time, after which no one is waiting


ConnectorRequest = Annotated[
    Connect | Consented | Disconnect | Check | SetPosting | AnswerPost | ForgetPosts | Refresh,
    Field(discriminator="type"),
]

Fault = Literal[
    "signed_out",  # the platform no longer takes the credentials
    "forbidden",
    "unanswered",
    "rejected",
    "repeated_page",
    "unreadable",
    "bad_fields",
    "no_key",
    "not_connected",
    "consent_lapsed",
    "already_answered",
    "needs_checking",
    "personal",
    "failed",
]


class Problem(Message):
    fault: Fault
    detail: str = ""  # the platform's own words, with personal data masked


class Handled(Message):
    problem: Problem | None = None
    consent_url: str | None = None
    reads: dict[str, Problem | None] = {}  # of a check
    changed: bool = False  # by a refresh


def nudge_key(platform: str) -> str:
    """Set by a webhook, to bring the next read forward."""
    return f"haru:connector:nudge:{platform}"
