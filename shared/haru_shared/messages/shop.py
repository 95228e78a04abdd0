"""A shop's settings and rules, as `shop.toml` states them."""

from datetime import date, datetime, time
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, PositiveInt

from haru_shared.message import Message
from haru_shared.public import Kind

# The action worker keeps the shop's current settings here as JSON, for the other services.
SHOP_KEY = "haru:shop"

Trust = Literal["off", "draft", "confirm", "auto"]


class Rule(Message):
    cite: str = ""


class ChangeOfMind(Rule):
    days: PositiveInt = 7


class Defect(Rule):
    months: PositiveInt = 3


class Fee(Rule):
    won: NonNegativeInt = 0
    how_to_pay: str = ""  # told to the customer word for word; never invented when empty


class ReturnFee(Fee):
    """`won` is one way. Both choices concern a change of mind that leaves nothing of the order."""

    refund_shipping: bool = False  # what the order paid for shipping goes back too
    both_ways_if_free: bool = False  # an order that paid no shipping is charged twice `won`


class NotReturnable(Rule):
    categories: list[str] = []


class Refund(Rule):
    business_days: PositiveInt = 3


class Waiver(Rule):
    tier: str
    per_month: PositiveInt = 1


def _least_and_most(days: object) -> object:
    return (days, days) if isinstance(days, int) else days


def _in_order(days: tuple[int, int]) -> tuple[int, int]:
    if days[0] > days[1]:
        raise ValueError("the fewer days come first")
    return days


_Count = Annotated[int, Field(ge=0, le=365)]
BusinessDays = Annotated[
    tuple[_Count, _Count], BeforeValidator(_least_and_most), AfterValidator(_in_order)
]


class LeadTime(Rule):
    """Each count is one number, or the least and the most."""

    cutoff: time | None = None  # an order paid from then on counts from the next business day
    dispatch_days: BusinessDays = (0, 0)
    transit_days: BusinessDays


class Rules(Message):
    change_of_mind: ChangeOfMind = ChangeOfMind()
    defect: Defect = Defect()
    return_fee: ReturnFee = ReturnFee()
    exchange_fee: Fee = Fee()
    not_returnable: NotReturnable = NotReturnable()
    cancel: Rule = Rule()
    refund: Refund = Refund()
    address_change: Rule = Rule()
    return_fee_waiver: Waiver | None = None
    lead_time: LeadTime | None = None


class Hours(Message):
    """When staff are there, in the shop's time zone. Public holidays count as closed."""

    opens: time
    closes: time
    days: list[Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]] = [
        "mon",
        "tue",
        "wed",
        "thu",
        "fri",
    ]


class Shop(Message):
    name: str
    agent: str = "하루"
    timezone: str = "Asia/Seoul"
    today: date | None = None  # fixes the date, as the demo does
    demo: bool = False  # setup found the store to hold Haru's own demo; no file can say so
    tiers: list[str] = []
    rules: Rules = Rules()
    # The shop's own nicknames: {"에어런 운동화": ["에어런", "조깅화"], "검정": ["먹색"]}.
    words: dict[str, list[str]] = {}
    hours: Hours | None = None
    mode: str = "delegate"
    trust: dict[Kind, Trust] = {}
    paused: bool = False  # stops every write but tickets
    manual_entry: bool = False  # staff copy each change into the shop's own system
    platforms: list[str] = []  # those connected in the console
    widget_origins: list[str] = []  # sites that may show the widget, besides HARU_WIDGET_ORIGINS
    # From files beside shop.toml: SOUL.md, USER.md, and modes/NAME.md by name.
    persona: str = ""
    preferences: str = ""
    modes: dict[str, str] = {}

    @property
    def is_demo(self) -> bool:
        """Whoever takes the demo's date away has made a shop of it."""
        return self.demo and self.today is not None

    def now(self, today: date | None = None) -> datetime:
        """The shop's clock, moved to `today` (from HARU_TODAY) or to its own date if it has one."""
        now = datetime.now(ZoneInfo(self.timezone))
        return datetime.combine(today or self.today or now.date(), now.timetz())
