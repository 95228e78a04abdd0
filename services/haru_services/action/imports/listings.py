"""What a product list makes of one product's rows of stock. No I/O."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from haru_services.action.imports.reading.options import option_key
from haru_services.action.imports.reading.rows import ProductRow

AFTER_LISTED_OPTIONS = 1_000_000  # the first position of those that only orders name


class Listing(NamedTuple):
    options: str
    position: int
    price: int | None = None
    restock_on: date | None = None
    counted: int | None = None  # by the shop


@dataclass
class Shelf:
    """Each by its options."""

    listed: dict[str, Listing] = field(default_factory=dict)
    derived: dict[str, Listing] = field(default_factory=dict)  # seen only in orders
    units: dict[str, int | None] = field(default_factory=dict)

    def relist(self, rows: list[ProductRow]) -> dict[str, tuple[Listing, bool]]:
        """Each listing, and whether a row counted it. An option left out of a pool is unknown."""
        spelling = {option_key(options): options for options in self.listed}
        position = max((listing.position + 1 for listing in self.listed.values()), default=0)
        found: dict[str, tuple[Listing, bool]] = {}
        for row in rows:
            options = (
                row.option if row.option in self.listed else spelling.get(option_key(row.option))
            )
            if options is None and not row.option and len(rows) == 1 and any(self.units):
                if len(self.listed) != 1:
                    return {}  # a count of the whole says nothing of each option
                [options] = self.listed
            if options is None or options in found:
                listing, position = Listing(row.option, position), position + 1
            else:
                listing = self.listed[options]
            found[listing.options] = (_as_stated(listing, row), "stock" in row.stated)
        named = _each_option(found)
        for old in self.superseded_by(found):
            if rest := "|".join(option for option in old.options.split("|") if option not in named):
                found[rest] = (old._replace(options=rest, counted=None), False)
        return found

    def superseded_by(self, kept: Collection[str]) -> list[Listing]:
        named = _each_option(kept)
        others = (old for old in (self.listed | self.derived).values() if old.options not in kept)
        return [old for old in others if named.intersection(old.options.split("|"))]

    def is_news(self, listing: Listing) -> bool:
        """The same count again leaves Haru's own, unless Haru would promise more than there is."""
        before = self.listed.get(listing.options)
        if before is None or before.counted != listing.counted:
            return True
        return (self.units[listing.options] or 0) > (listing.counted or 0)


def _as_stated(listing: Listing, row: ProductRow) -> Listing:
    if "on_sale" in row.stated and listing.counted == 0:  # it was off sale, for all that we know
        listing = listing._replace(counted=None)
    return listing._replace(
        price=listing.price if row.price is None else row.price,
        restock_on=row.restock_on if "restock_on" in row.stated else listing.restock_on,
        counted=row.stock if "stock" in row.stated else listing.counted,
    )


def _each_option(rows: Collection[str]) -> set[str]:
    return {option for options in rows for option in options.split("|")}
