"""What an engine makes of a message."""

from enum import StrEnum

from haru_shared.message import Message
from haru_shared.messages.topics import Topic

MAX_NEEDS = 4


class Act(StrEnum):
    REQUEST = "request"
    QUESTION = "question"
    ANSWER = "answer"
    REMARK = "remark"


class Hedge(StrEnum):
    """Why a clause that names a change does not plainly ask for it."""

    NEGATED = "negated"
    CONDITIONAL = "conditional"
    REPORTED = "reported"
    PAST = "past"
    EITHER_OR = "either_or"
    WAVERING = "wavering"
    UNSURE = "unsure"  # the engine cannot tell: Haru asks first


class Hold(StrEnum):
    """What kind of words stand in the way of a request."""

    CONDITION = "condition"
    WEAR = "wear"  # use beyond trying on
    REASON = "reason"  # a remark that may or may not tell of a fault
    ADVICE = "advice"  # addressed to other shoppers
    CHASING = "chasing"  # it tells of a claim already made
    QUESTION = "question"  # a wish, and then a question on how to go about it
    LENGTH = "length"  # the message was too long to read whole


class Aspect(StrEnum):
    """What a question wants to know."""

    POSSIBLE = "possible"  # can I, how do I
    COST = "cost"  # the fee, who pays, how much comes back; a product's price
    DEADLINE = "deadline"  # until when
    REFUND_TIME = "refund_time"  # when the money comes
    PICKUP = "pickup"  # when or how the item is collected
    CONDITION = "condition"  # in a special case (opened, worn, on sale): the documents decide
    DISPATCH = "dispatch"  # when it leaves
    OPTIONS = "options"  # which colours or sizes there are
    ADDRESS = "address"  # where the order is going
    TIER = "tier"
    POINTS = "points"


class Reason(StrEnum):
    CHANGE_OF_MIND = "change_of_mind"
    DEFECT = "defect"
    WRONG_ITEM = "wrong_item"


# The reasons for which the shop pays.
FAULTS = frozenset({Reason.DEFECT, Reason.WRONG_ITEM})


class Picked(Message):
    """The goods that the model chose, of those that it was shown."""

    products: list[str]
    items: list[str] = []  # keys, where it chose among the customer's own


class Need(Message):
    topic: Topic
    act: Act
    span: str  # the clause that this need came from, as it stands in the normalised message
    # The span together with the other clauses that tell which product, option or order is
    # meant, in message order, less any typed address.
    words: str = ""
    # Nouns in `words` that name the goods concerned: ["무드등", "배터리"]. No colours, sizes,
    # pronouns or general words such as 상품 and 주문.
    things: list[str] = []
    # Its nouns and verbs beyond those of a plain question about an order or stock.
    specifics: list[str] = []
    picked: Picked | None = None
    hedge: Hedge | None = None
    alternatives: list[Topic] = []  # with EITHER_OR: every change that was named
    # Words of the message, as they stand there, that keep a request from going straight through.
    obstacle: str | None = None
    hold: Hold | None = None  # their kind, if known
    aspects: list[Aspect] = []
    reason: Reason | None = None
    address: str | None = None  # a typed address, whole
    by_tier: bool = False  # the answer depends on the customer's tier

    @property
    def wording(self) -> str:
        """All that was said of it."""
        return self.words or self.span

    @property
    def is_request(self) -> bool:
        return self.act is Act.REQUEST and self.hedge is None


class Plan(Message):
    needs: list[Need]


class Awaiting(StrEnum):
    """What our last reply asked for: all that an engine is told of an open question."""

    YES_OR_NO = "yes_or_no"
    ITEM = "item"
    OPTION = "option"
    ADDRESS = "address"
    REASON = "reason"
    ACTION = "action"  # exchange or return?
