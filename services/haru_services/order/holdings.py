"""The rows fetched for one request."""

from collections.abc import Mapping

from haru_services.order.options.values import Options, options_of
from haru_shared.messages.orders import Item, Product, SavedAddress

NEWEST = 3  # of the customer's products, for a question that names nothing


class Holdings:
    """What the words are matched against, besides the catalogue."""

    def __init__(
        self,
        items: list[Item],
        products: Mapping[str, Product],
        addresses: list[SavedAddress],
        focus: list[str],
    ) -> None:
        self.items, self.products, self.addresses, self.focus = items, products, addresses, focus
        self.own = {item.product_id for item in items}.union(focus)
        self.newest = list(dict.fromkeys(item.product_id for item in items))[:NEWEST]
        self._listed = {
            product_id: tuple([option.name for option in product.options])
            for product_id, product in products.items()
        }

    def listed(self, product_id: str) -> tuple[str, ...]:
        return self._listed.get(product_id, ())

    def options(self, product_id: str, ordered: str | None = None) -> Options:
        """An option that was ordered may since have left the list."""
        listed = self.listed(product_id)
        return options_of(listed if ordered is None or ordered in listed else (*listed, ordered))
