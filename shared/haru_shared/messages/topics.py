"""What a topic is: the one table. Every set of topics elsewhere is read from it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal, Self

TicketCategory = Literal[
    "person",
    "payment",
    "account",
    "delivery",
    "safety",
    "request",
    "question",
    "attachment",
    "not_understood",
]


class Family(Enum):
    CHANGE = auto()  # to an order, whether requested or only asked about
    QUESTION = auto()
    STAFF = auto()  # a matter for a person
    COMPLAINT = auto()
    TALK = auto()
    OVERRIDE = auto()
    ANSWER = auto()  # to our own question or offer


class Reads(Enum):
    """What the order worker is asked for."""

    NOTHING = auto()
    NAMED_GOODS = auto()  # orders and products, but only when the words name goods
    ORDERS = auto()
    PRODUCTS = auto()  # orders, and their products with every option


@dataclass(frozen=True)
class Traits:
    family: Family
    reads: Reads = Reads.NOTHING
    claims: bool = False  # the customer's claims are looked up too
    ticket: TicketCategory | None = None
    trouble: bool = False  # something went wrong, so even a mention in passing is a need
    repeats: bool = False  # "후드티는요?" asks it again of other goods
    general: bool = False  # it is about no order


def _change(*, claims: bool = False) -> Traits:
    return Traits(Family.CHANGE, Reads.PRODUCTS, claims=claims, repeats=True)


def _staff(ticket: TicketCategory, reads: Reads = Reads.NOTHING, *, trouble: bool) -> Traits:
    return Traits(Family.STAFF, reads, ticket=ticket, trouble=trouble)


_TALK = Traits(Family.TALK)


class Topic(StrEnum):
    """The values are stored in conversations and traces: add, never rename."""

    traits: Traits

    def __new__(cls, value: str, traits: Traits = _TALK) -> Self:
        topic = str.__new__(cls, value)
        topic._value_, topic.traits = value, traits
        return topic

    ADDRESS_CHANGE = "address_change", _change()
    EXCHANGE = "exchange", _change()  # before dispatch, an option change
    RETURN = "return", _change()
    CANCEL = "cancel", _change()
    REFUND = "refund", _change()  # a cancellation before dispatch, a return after delivery
    WITHDRAW = "withdraw", _change(claims=True)

    DELIVERY = "delivery", Traits(Family.QUESTION, Reads.ORDERS, repeats=True)
    ORDERS = "orders", Traits(Family.QUESTION, Reads.ORDERS, repeats=True)
    CLAIM_STATUS = "claim_status", Traits(Family.QUESTION, Reads.NAMED_GOODS, claims=True)
    STOCK = "stock", Traits(Family.QUESTION, Reads.PRODUCTS, repeats=True, general=True)
    PRODUCT = "product", Traits(Family.QUESTION, Reads.PRODUCTS, repeats=True, general=True)
    ACCOUNT = "account", Traits(Family.QUESTION, Reads.ORDERS, general=True)
    POLICY = "policy", Traits(Family.QUESTION, Reads.NAMED_GOODS, general=True)
    LEAD_TIME = "lead_time", Traits(Family.QUESTION, Reads.NAMED_GOODS, repeats=True, general=True)
    DEPOSIT = "deposit", Traits(Family.QUESTION, Reads.ORDERS)
    HOURS = "hours", Traits(Family.QUESTION, general=True)

    NOT_RECEIVED = "not_received", _staff("delivery", Reads.PRODUCTS, trouble=True)
    PAYMENT_TROUBLE = "payment_trouble", _staff("payment", trouble=True)
    ACCOUNT_TROUBLE = "account_trouble", _staff("account", trouble=True)
    PERSON = "person", _staff("person", trouble=True)
    DANGER = "danger", _staff("safety", Reads.NAMED_GOODS, trouble=True)
    STAFF_REQUEST = "staff_request", _staff("request", Reads.NAMED_GOODS, trouble=False)
    ORDER_NOTE = "order_note", _staff("request", Reads.ORDERS, trouble=False)

    PROBLEM = "problem", Traits(Family.COMPLAINT, Reads.PRODUCTS)

    REMARK = "remark", _TALK
    GRIEVANCE = "grievance", _TALK  # anger at the shop that names nothing to look up
    GREETING = "greeting", _TALK
    THANKS = "thanks", _TALK
    ABOUT_AGENT = "about_agent", _TALK
    OFF_TOPIC = "off_topic", _TALK
    UNCLEAR = "unclear", _TALK
    FOREIGN = "foreign", _TALK
    OVERRIDE = "override", Traits(Family.OVERRIDE)

    YES = "yes", Traits(Family.ANSWER)
    NO = "no", Traits(Family.ANSWER)
    DETAIL = "detail", Traits(Family.ANSWER, Reads.PRODUCTS)


def topics_that(holds: Callable[[Traits], bool]) -> frozenset[Topic]:
    return frozenset(topic for topic in Topic if holds(topic.traits))


CHANGES = topics_that(lambda traits: traits.family is Family.CHANGE)
QUESTIONS = topics_that(lambda traits: traits.family is Family.QUESTION)
FOR_STAFF = topics_that(lambda traits: traits.family is Family.STAFF)
TALK = topics_that(lambda traits: traits.family is Family.TALK)
ANSWERS = topics_that(lambda traits: traits.family is Family.ANSWER)
TROUBLES = topics_that(lambda traits: traits.trouble)
MONEY_BACK = frozenset({Topic.RETURN, Topic.CANCEL, Topic.REFUND})
