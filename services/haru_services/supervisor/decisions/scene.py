"""Everything that a decision may look at. Nothing in this package does I/O."""

from dataclasses import dataclass
from datetime import date, time

from haru_prompts.modes import Mode
from haru_prompts.replies import nouns
from haru_services.supervisor.state.conversation import Conversation, Focus
from haru_shared.messages.actions import Claim
from haru_shared.messages.orders import CLOSED, Item, OrderReport
from haru_shared.messages.shop import Shop
from haru_shared.messages.sizes import Measured
from haru_shared.public import Inquiry


@dataclass
class Scene:
    inquiry: Inquiry
    shop: Shop
    today: date
    mode: Mode
    conversation: Conversation
    report: OrderReport
    claims: list[Claim]
    focus: Focus  # moves as the message's needs are decided, one after another
    has_taught: bool = False  # the shop has taught answers
    is_taught: bool = False  # the message is one of their questions, word for word
    measured: Measured | None = None  # what this turn read from a size chart
    clock: time = time.min  # the shop's time of day
    has_delivery_notice: bool = False  # one is in force, so the usual dates may not hold
    named_unknown_goods: bool = False  # earlier in this message

    @property
    def tier(self) -> str | None:
        return self.report.customer.tier if self.report.customer else None

    @property
    def live_items(self) -> list[Item]:
        return [i for i in self.report.items if i.stage not in CLOSED]

    def items(self, keys: list[str]) -> list[Item]:
        by_key = {item.key: item for item in self.report.items}
        return [by_key[key] for key in keys if key in by_key]

    def attend_to(self, items: list[Item]) -> None:
        products = list(dict.fromkeys(item.product_id for item in items))
        self.focus = Focus(items=[item.key for item in items], products=products)

    def attend_to_products(self, product_ids: list[str]) -> None:
        if product_ids != self.focus.products:
            owned = [item.key for item in self.report.items if item.product_id in product_ids]
            self.focus = Focus(items=owned, products=product_ids)


def label(items: list[Item]) -> str:
    return nouns.several([nouns.goods(item.name, item.option) for item in items])


def distinct_labels(items: list[Item]) -> list[str]:
    """With the day of ordering, where name and option alone would not tell two apart."""
    plain = [nouns.goods(item.name, item.option) for item in items]
    return [
        nouns.goods(item.name, item.option, ordered_on=item.ordered_on)
        if plain.count(text) > 1
        else text
        for item, text in zip(items, plain, strict=True)
    ]


def by_order(items: list[Item]) -> list[list[Item]]:
    orders: dict[str, list[Item]] = {}
    for item in items:
        orders.setdefault(item.order_id, []).append(item)
    return list(orders.values())


def only_order_id(items: list[Item]) -> str | None:
    return items[0].order_id if len(by_order(items)) == 1 else None
