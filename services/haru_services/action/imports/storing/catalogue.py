"""Tying an order's product and option to the product list, or deriving them from the order."""

from dataclasses import dataclass, field

import sqlalchemy as sa

from haru_prompts.screens.imports import on_rows
from haru_services.action.imports.listings import AFTER_LISTED_OPTIONS
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.options import option_key
from haru_services.action.imports.reading.rows import OrderRow
from haru_services.action.imports.storing.bulk import copy, run

_Named = tuple[str, str | None, str | None]  # a row's product id, name and option

_PRODUCTS = """
    SELECT p.product_id, p.name, s.options, s.position, l.product_id IS NOT NULL AS listed
    FROM products p
    LEFT JOIN stock s USING (product_id)
    LEFT JOIN listed_stock l ON (l.product_id, l.options) = (s.product_id, s.options)
    WHERE p.product_id = ANY (:ids) OR p.name = ANY (:names)
"""
_ALIASES = "SELECT alias, product_id FROM product_aliases WHERE alias = ANY (:ids)"


@dataclass
class _Product:
    product_id: str
    name: str
    options: list[str] = field(default_factory=list)
    listed: bool = False
    options_listed: bool = False

    def spelling_of(self, option: str) -> str | None:
        if option in self.options:
            return option
        return next((o for o in self.options if option_key(o) == option_key(option)), None)


class Catalogue:
    """Loads only the products that rows name."""

    def __init__(self, connection: sa.Connection, findings: Findings) -> None:
        self._connection, self._findings = connection, findings
        self._products: dict[str, _Product] = {}
        self._by_name: dict[str, list[_Product]] = {}
        self._aliases: dict[str, str] = {}
        self._links: dict[_Named, tuple[str, str | None]] = {}
        self._new: dict[str, list[tuple[object, ...]]] = {}
        self.has_grown = False

    def link(self, rows: list[OrderRow]) -> list[OrderRow]:
        named = [(row.product_id, row.product_name, row.option) for row in rows]
        unseen: dict[_Named, int] = {}
        for each, row in zip(named, rows, strict=True):
            if each not in self._links:
                unseen.setdefault(each, row.row)
        if unseen:
            self._load([each for each in unseen if each[0] not in self._products])
            self._links |= {each: self._link(*each, at) for each, at in unseen.items()}
            while self._new:
                copy(self._connection, *self._new.popitem())
                self.has_grown = True
        return [
            row if link == (row.product_id, row.option) else _relinked(row, *link)
            for row, link in zip(rows, map(self._links.__getitem__, named), strict=True)
        ]

    def _load(self, unseen: list[_Named]) -> None:
        if not unseen:
            return
        ids = list({product_id for product_id, _, _ in unseen})
        aliases = {row.alias: row.product_id for row in run(self._connection, _ALIASES, ids=ids)}
        self._aliases |= aliases
        names = {n for _, name, option in unseen if name for n in (name, f"{name} - {option}")}
        found: dict[str, _Product] = {}
        for row in run(self._connection, _PRODUCTS, ids=[*ids, *aliases.values()], names=[*names]):
            product = found.setdefault(row.product_id, _Product(row.product_id, row.name))
            product.options += [] if row.options is None else row.options.split("|")
            product.listed |= row.listed
            product.options_listed |= row.listed and row.options != ""
        for product in found.values():
            if product.product_id not in self._products:
                self._keep(product)

    def _link(
        self, their_id: str, name: str | None, option: str | None, row: int
    ) -> tuple[str, str | None]:
        product = self._products.get(self._aliases.get(their_id, their_id))
        if product is None and (whole := self._namesake(their_id, f"{name} - {option}")):
            return whole.product_id, ""  # the dash was part of its name
        if product is None and name and (product := self._namesake(their_id, name)):
            self._aliases[their_id] = product.product_id
            self._add("product_aliases (alias, product_id)", their_id, product.product_id)
        if product is None:
            product = self._keep(_Product(their_id, name or their_id))
            self._add("products (product_id, name)", their_id, product.name)
            self._findings.count(on_rows.UNLISTED_PRODUCT if name else on_rows.UNNAMED_PRODUCT, row)
        spelling = product.spelling_of(option or "")
        if spelling is None and not product.options_listed and (option or not product.options):
            position = AFTER_LISTED_OPTIONS + len(product.options)
            product.options.append(spelling := option or "")
            self._add(
                "stock (product_id, options, position)", product.product_id, spelling, position
            )
        elif spelling is None and option:
            self._findings.count(on_rows.UNLISTED_OPTION, row)
        return product.product_id, None if option is None else spelling or option

    def _namesake(self, their_id: str, name: str) -> _Product | None:
        """Two products that were both seen only in orders, under two ids, stay two."""
        if len(found := self._by_name.get(name, [])) != 1:
            return None
        return found[0] if found[0].listed or name in (their_id, found[0].product_id) else None

    def _keep(self, product: _Product) -> _Product:
        self._products[product.product_id] = product
        self._by_name.setdefault(product.name, []).append(product)
        return product

    def _add(self, table: str, *row: object) -> None:
        self._new.setdefault(table, []).append(row)


def _relinked(row: OrderRow, product_id: str, option: str | None) -> OrderRow:
    return row._replace(product_id=product_id, option=option)
