"""What staff ask of the supervisor, which owns conversations and customer memory."""

from typing import Annotated, Literal

from pydantic import Field

from haru_shared.message import Message
from haru_shared.messages.traces import Trace
from haru_shared.public import MAX_TEXT_LENGTH

# Of staff's own chats in a customer's name. It also begins their conversation ids.
TRIAL_CHANNEL = "console"


class Look(Message):
    type: Literal["look"] = "look"
    conversation_id: str


class Take(Message):
    """From now on Haru writes nothing in this conversation, and answers `held`."""

    type: Literal["take"] = "take"
    conversation_id: str
    staff: str
    force: bool = False  # take it over from a colleague


class HandBack(Message):
    type: Literal["hand_back"] = "hand_back"
    conversation_id: str
    staff: str


class Lapse(Message):
    """Gives the conversation back if its holder has been silent so long, and tells the customer."""

    type: Literal["lapse"] = "lapse"
    conversation_id: str
    staff: str
    idle_seconds: float


class StaffReply(Message):
    """Goes out as a notice, once for each key. Only the holder may send one."""

    type: Literal["staff_reply"] = "staff_reply"
    key: str
    conversation_id: str
    staff: str
    text: str = Field(min_length=1, max_length=MAX_TEXT_LENGTH)


class SetMode(Message):
    """In place of the shop's mode, from the next message on. None goes back to the shop's."""

    type: Literal["set_mode"] = "set_mode"
    conversation_id: str
    mode: str | None


class Rehearse(Message):
    """What would Haru say to a shopper with no orders? Nothing is written or remembered."""

    type: Literal["rehearse"] = "rehearse"
    text: str = Field(max_length=MAX_TEXT_LENGTH)
    product_id: str | None = None


class Recall(Message):
    type: Literal["recall"] = "recall"
    customer_id: str


class Forget(Message):
    """Erases a customer's memory, and what else of theirs is asked for."""

    type: Literal["forget"] = "forget"
    customer_id: str
    conversations: bool = False  # what their conversations hold
    replies: bool = False  # the words of the replies that are kept for repeated inquiries


DeskRequest = Annotated[
    Look | Take | HandBack | Lapse | StaffReply | SetMode | Recall | Forget,
    Field(discriminator="type"),
]


SupervisorRequest = Annotated[DeskRequest | Rehearse, Field(discriminator="type")]


class DeskReport(Message):
    problem: Literal["no_conversation", "held_by_another", "not_held", "no_mode"] | None = None
    held_by: str | None = None
    takeovers: int = 0  # how often staff have taken the conversation
    mode: str | None = None
    rehearsed: Trace | None = None
    modes: list[str] = []  # those that can be set
    memory: list[str] = []
    latest_conversation: str | None = None  # the customer's, where a caller's notices go
    replies_blanked: bool = False  # an older supervisor ignores `Forget.replies`
