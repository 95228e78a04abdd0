"""The rows fetched for one request."""

from collections.abc import Mapping
from dataclasses import dataclass

from haru_services.order.option_values import Options, options_of
from haru_shared.orders import Item, Product, SavedAddress


@dataclass(frozen=True)
class Holdings:
    """What the words are matched against, besides the catalogue."""

    items: list[Item]
    products: Mapping[str, Product]
    addresses: list[SavedAddress]
    focus: list[str]

    def listed(self, product_id: str) -> list[str]:
        product = self.products.get(product_id)
        return [option.name for option in product.options] if product else []

    def options(self, product_id: str, ordered: str | None = None) -> Options:
        """An option that was ordered may since have left the list."""
        listed = self.listed(product_id)
        return options_of((*listed, ordered) if ordered not in (None, *listed) else tuple(listed))
