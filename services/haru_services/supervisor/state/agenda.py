"""What a reply is made of, and the steps that lead there."""

from datetime import date
from enum import IntEnum
from typing import Annotated, Literal

from pydantic import Field

from haru_prompts.replies.render import Value
from haru_prompts.replies.situations import Situation
from haru_services.supervisor.state.conversation import Focus, Offered, Pending, Task
from haru_shared.message import Message
from haru_shared.messages.actions import Claim
from haru_shared.messages.plan import Need
from haru_shared.messages.policies import Excerpt, PolicyRequest, Source
from haru_shared.messages.sizes import Measured
from haru_shared.public import Citation, Outcome


class Rank(IntEnum):
    """When a reply runs long, the higher ranks go first. The essential is never dropped."""

    ESSENTIAL = 0
    USEFUL = 1
    EXTRA = 2


class Fact(Message):
    """One sentence's worth."""

    step: Literal["say"] = "say"
    situation: Situation
    values: dict[str, Value] = {}
    citations: list[Citation] = []
    rank: Rank = Rank.ESSENTIAL
    outcome: Outcome = Outcome.ANSWERED
    pending: Pending | None = None
    choices: list[str] = []
    notice: str = ""  # the digest of the shop's notice that this says
    filed: Claim | None = None  # newly written
    ticket_id: str | None = None
    suggested: dict[str, Excerpt] = {}  # what each choice would be answered with

    def citing(self, *cites: str) -> "Fact":
        return self.model_copy(update={"citations": [Citation.parse(c) for c in cites if c]})

    def useful(self) -> "Fact":
        return self.model_copy(update={"rank": Rank.USEFUL})

    def extra(self) -> "Fact":
        return self.model_copy(update={"rank": Rank.EXTRA})

    def ending_in(self, outcome: Outcome) -> "Fact":
        return self.model_copy(update={"outcome": outcome})


def say(situation: Situation, **values: Value) -> Fact:
    return Fact(situation=situation, values=values)


class Search(Message):
    """Put a question to all that the shop knows."""

    step: Literal["search"] = "search"
    request: PolicyRequest
    # A question of Haru's own, said beside `request`'s answer. The judge alone answers both.
    also: PolicyRequest | None = None
    lead_in: list[Fact] = []  # said before an answer
    otherwise: list[Fact] = []  # said when nothing answers
    suggests: bool = False  # what comes near is offered as choices
    # When set, this only looks ahead of the errand's other steps, for an answer from these.
    sources: list[Source] = []
    at_least: float = 0  # the chance that such an answer must have, beyond being sure
    replaces: bool = False  # an answer takes the place of those steps


class Change(Message):
    """Send a command to the action worker, to be carried out or only quoted."""

    step: Literal["change"] = "change"
    how: Literal["do", "offer", "tell"]
    task: Task
    offered: Offered
    item: str = ""  # as the customer is told of it, should the ledger refuse
    confirmed: bool = False
    # For an exchange whose option is still open: the question to ask if the rule allows it.
    then_ask: list[Fact] = []
    caveat: Search | None = None  # told in place of the terms, if the rule allows the change
    other_options: list[str] = []
    if_refused: list[Fact] = []  # what the question asked, apart from this item


Step = Annotated[Fact | Search | Change, Field(discriminator="step")]


class Errand(Message):
    """The steps for one need."""

    need: Need
    steps: list[Step]


class Agenda(Message):
    """Everything decided for a turn. It is stored before the first command, and replayed as is."""

    errands: list[Errand]
    focus: Focus
    measured: Measured | None = None
    failures: int = 0
    unsent: bool = False  # an item in focus has yet to be dispatched
    ordered_on: date | None = None  # of the newest such item
    engine: Literal["local", "gemini"] = "local"
    consulted: list[str] = []

    @property
    def writes(self) -> bool:
        steps = (step for errand in self.errands for step in errand.steps)
        return any(isinstance(step, Change) and step.how == "do" for step in steps)
