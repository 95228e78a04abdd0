"""What staff ask the action worker on STAFF_REQUESTS, and its reports."""

from datetime import date
from typing import Annotated, Literal, Self
from uuid import uuid4

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from haru_shared.message import Message
from haru_shared.messages.actions import Claim
from haru_shared.messages.commands import Command, Line
from haru_shared.messages.moves import Move
from haru_shared.messages.plan import Reason
from haru_shared.messages.refusals import Refusal
from haru_shared.messages.shop import Shop, Trust
from haru_shared.public import Id, Kind, Status, without_controls

MAX_NOTE_LENGTH = 500

Note = Annotated[
    str,
    StringConstraints(max_length=MAX_NOTE_LENGTH),
    AfterValidator(without_controls),
    AfterValidator(str.strip),
]


Won = Annotated[int, Field(ge=0, lt=10**12)]


class _Decision(Message):
    actor: Id  # the staff account, for the audit log
    # A request that is delivered twice gets its first report again.
    request_id: Id = Field(default_factory=lambda: uuid4().hex)


class _OnClaim(_Decision):
    claim_id: Id
    revision: int | None = None  # of the terms that staff saw; from any other, nothing changes


class OwnTerms(Message):
    """Where staff depart from the shop's rules. Each departure needs its `exception`."""

    fee: Won | None = None
    amount: Won | None = None
    exception: Note = ""  # the reason, which the customer is not told
    note: Note = ""  # for the customer


class FileClaim(_Decision, OwnTerms):
    """In the customer's name. The shop's trust in Haru, and a pause, do not bind staff."""

    type: Literal["file_claim"] = "file_claim"
    customer_id: Id
    command: Command
    conversation_id: str = ""  # none for a caller


class AmendClaim(_OnClaim, OwnTerms):
    """What is None stays, or follows from what changes."""

    type: Literal["amend"] = "amend"
    expected: Status
    cause: Reason | None = None
    option: Note | None = None
    items: list[Line] | None = Field(None, min_length=1)
    carrier: Note | None = None
    tracking_no: Note | None = None


class MoveClaim(_OnClaim):
    type: Literal["move"] = "move"
    move: Move
    expected: Status  # the status that staff saw; from any other, nothing changes
    note: Note = ""  # for the customer; a rejection must give its reason here
    received_on: date | None = None  # for `receive`, if the goods came back before today
    carrier: Note = ""  # for `send_replacement`
    tracking_no: Note = ""

    @model_validator(mode="after")
    def _rejection_has_a_reason(self) -> Self:
        if self.move is Move.REJECT and not self.note:
            raise ValueError("a rejection needs a reason")
        return self


class MarkEntered(_OnClaim):
    """Tick off a to-do: the change is now in the shop's own system."""

    type: Literal["mark_entered"] = "mark_entered"
    expected: Status | None = None


class Controls(Message):
    """Staff's choices, kept in `shop.overrides`. What is not chosen follows shop.toml."""

    trust: dict[Kind, Trust] = {}
    paused: bool | None = None
    manual_entry: bool | None = None
    platforms: list[str] | None = None  # the connector keeps this

    def over(self, earlier: "Controls") -> "Controls":
        return earlier.model_copy(update=self._chosen(earlier.trust))

    def applied_to(self, shop: Shop) -> Shop:
        return shop.model_copy(update=self._chosen(shop.trust))

    def _chosen(self, trust: dict[Kind, Trust]) -> dict[str, object]:
        return self.model_dump(exclude_none=True) | {"trust": trust | self.trust}


class SetControls(Message):
    type: Literal["set_controls"] = "set_controls"
    actor: Id
    controls: Controls = Controls()  # only those to change
    reset: bool = False  # first forget every earlier choice


class EraseCustomer(Message):
    """Erase the personal data in the ledger. Ids, items, money, dates and verdicts stay."""

    type: Literal["erase_customer"] = "erase_customer"
    actor: Id
    customer_id: Id


ClaimRequest = FileClaim | AmendClaim | MoveClaim | MarkEntered
StaffRequest = Annotated[ClaimRequest | SetControls | EraseCustomer, Field(discriminator="type")]

Obstacle = Literal[
    "not_found",
    "stale",  # its status is no longer the expected one
    "not_allowed",  # there is no such move from this status
    "already_dispatched",
    "order_changed",  # the order or the catalogue no longer holds what the claim names
    "out_of_stock",
    "not_withdrawable",  # the claim that a drafted withdrawal names has gone too far
    "bad_date",  # received before it was filed, or in the future
    "nothing_to_enter",
    "refused",  # by a rule; see `Unchanged.refusal`
    "already_filed",
    "not_amendable",  # this kind of claim, or one that has gone so far, has no such thing to change
    "no_change",
    "needs_exception",
    "below_the_law",
    "above_paid",
]


class Moved(Message):
    type: Literal["moved"] = "moved"
    claim: Claim


class Unchanged(Message):
    type: Literal["unchanged"] = "unchanged"
    code: Obstacle
    claim: Claim | None = None  # as it stands
    refusal: Refusal | None = None


class ControlsSet(Message):
    """What is now in force."""

    type: Literal["controls_set"] = "controls_set"
    trust: dict[Kind, Trust]
    paused: bool
    manual_entry: bool


class Erased(Message):
    type: Literal["erased"] = "erased"
    orders: int
    claims: int


StaffReport = Annotated[Moved | Unchanged | ControlsSet | Erased, Field(discriminator="type")]
