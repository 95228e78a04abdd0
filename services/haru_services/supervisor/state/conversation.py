"""What is kept between the turns of one conversation."""

from typing import Literal

from haru_shared.message import Message
from haru_shared.messages.commands import Command
from haru_shared.messages.plan import Awaiting, Need
from haru_shared.messages.policies import Excerpt
from haru_shared.messages.sizes import Measured
from haru_shared.messages.traces import ChecklistItem

RECENT_TURNS = 3


class Offered(Message):
    command: Command
    fee: int | None = None


class Task(Message):
    """A need, with what earlier turns settled about it."""

    need: Need
    said: str = ""  # the customer's words so far, for staff
    among: list[str] = []  # the items or claims that it can concern, unless its words name others
    earlier: str = ""  # option words
    question: str = ""  # about a product that had yet to be named
    into: str = ""  # the other product that an exchange is for, while its option is open
    quantity: int | None = None
    answering: bool = False  # its words answer our question
    careful: bool = False  # read it back first, however plainly it is put
    undelivered: bool = False  # the same message says that the parcel never came
    offered: list[Offered] = []  # what we had offered
    accepted: bool = False
    lapsed: bool = False  # a yes came too late
    turns: int = 1


class Pending(Message):
    """Our open question or offer."""

    task: Task
    awaiting: Awaiting
    firm: bool = True  # Haru cannot go on without the answer
    interrupted: bool = False  # the customer has spoken of something else since


class Focus(Message):
    """What "그거" means."""

    items: list[str] = []
    products: list[str] = []
    source: Literal["words", "product_page", "order_page"] = "words"


class Page(Message):
    """Where the customer writes from."""

    product_id: str | None = None
    order_id: str | None = None


class Said(Message):
    customer: str
    agent: str
    situations: list[str] = []


class Conversation(Message):
    recent: list[Said] = []
    focus: Focus = Focus()
    page: Page | None = None  # the last that an inquiry gave
    pending: list[Pending] = []
    suggested: dict[str, Excerpt] = {}  # the choices of the last reply, with their answers
    last: Need | None = None  # what "후드티는요?" repeats
    measured: Measured | None = None  # by the last turn
    just_filed: list[str] = []  # the kinds that the last turn wrote
    failures: int = 0  # messages in a row that were empty or not understood
    checklist: list[ChecklistItem] = []
    at: float = 0  # of the last turn, in Unix seconds
    takeovers: int = 0  # how often staff had taken the conversation by the last turn
    told_held: bool = False  # the customer has heard that staff have it
    notices_said: list[str] = []  # the digests of the shop's notices
