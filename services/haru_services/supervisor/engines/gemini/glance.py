"""The goods that a message may be about, under the short ids by which the model picks them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from haru_prompts.replies import nouns
from haru_shared.messages.orders import Item, OrderReport, Product
from haru_shared.messages.plan import Picked

MOST_ITEMS = 20
MOST_PRODUCTS = 15
MOST_OPTIONS = 30


@dataclass(frozen=True)
class Glance:
    report: OrderReport
    discussed: list[str]  # product ids: what "이거" means

    @cached_property
    def items(self) -> dict[str, Item]:
        """The newest, and of the older ones those that the words or the conversation name."""
        named = {*self._named, *self.discussed}
        likely = sorted(self.report.items, key=lambda item: item.product_id not in named)
        shown = [item for item in self.report.items if item in likely[:MOST_ITEMS]]
        return {f"i{number}": item for number, item in enumerate(shown, 1)}

    @cached_property
    def products(self) -> dict[str, Product]:
        known = self.report.products
        ids = [i for i in dict.fromkeys([*self.discussed, *self._named]) if i in known]
        return {f"p{number}": known[i] for number, i in enumerate(ids[:MOST_PRODUCTS], 1)}

    @property
    def _named(self) -> list[str]:
        targets = (target for match in self.report.matches for target in match.targets)
        return [product_id for target in targets for product_id in target.product_ids]

    def shown(self) -> dict[str, Any]:
        """Nothing that tells who the customer is: no order number, address or tracking number."""
        return {
            "items": {key: _item(item) for key, item in self.items.items()},
            "products": {key: self._product(product) for key, product in self.products.items()},
        }

    def picked(self, ids: list[str]) -> Picked | None:
        """An id that was never shown picks nothing."""
        items = [self.items[i] for i in dict.fromkeys(ids) if i in self.items]
        products = [item.product_id for item in items]
        products += [self.products[i].product_id for i in ids if i in self.products]
        if not products:
            return None
        return Picked(products=list(dict.fromkeys(products)), items=[item.key for item in items])

    def offers(self, picked: Picked | None, option: str) -> bool:
        products = (self.report.products.get(i) for i in (picked.products if picked else []))
        return any(option in each.name for p in products if p for each in p.options)

    def _product(self, product: Product) -> dict[str, Any]:
        shown = {
            "name": product.name,
            "options": [option.name for option in product.options[:MOST_OPTIONS] if option.name],
            "discussed": product.product_id in self.discussed,
        }
        return {key: value for key, value in shown.items() if value}


def _item(item: Item) -> dict[str, Any]:
    shown = {
        "name": nouns.goods(item.name, item.option, item.quantity if item.quantity > 1 else None),
        "ordered_on": item.ordered_on.isoformat(),
        "stage": nouns.STAGES[item.stage],
    }
    return shown | ({"claim": nouns.KINDS[item.claim.kind]} if item.claim else {})
