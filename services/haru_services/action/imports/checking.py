"""Reading a whole shop folder, with no server, to say all that is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from haru_prompts.screens.imports.remark import (
    outside_the_console,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.folder import tables_in
from haru_services.action.imports.policies import policy_files, read_files, read_policies
from haru_services.action.imports.policy_reader.check import check_policies
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.reading.kinds import read_rows
from haru_services.action.imports.reading.knowledge import note_unknown_products
from haru_services.action.imports.reading.options import option_key
from haru_services.action.imports.reading.rows import OrderRow, ProductRow
from haru_services.action.imports.reading.source import Source
from haru_services.action.imports.reading.table import open_table
from haru_services.action.imports.shop_file import read_shop
from haru_shared.messages.shop import Shop

_UNLISTED = outside_the_console("the product is not in the product list; its stock is unknown")
_NO_SUCH_OPTION = outside_the_console("the option is not among those of the product list")


@dataclass
class Checked:
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)

    @contextmanager
    def noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except ImportRefused as refusal:
            self.errors += refusal.problems
        except OSError as error:
            self.errors.append(f"{error.filename}: {error.strerror}")


def check_folder(folder: Path) -> Checked:
    checked, shop = Checked(), None
    with checked.noting_refusal():
        shop = read_shop(folder / "shop.toml")
    with checked.noting_refusal():
        products = _ProductList()
        for kind, source in tables_in(folder).items():
            with checked.noting_refusal():
                _check_table(kind, source, shop or Shop(name=""), products, checked)
        if shop and products.is_whole:
            for category in set(shop.rules.not_returnable.categories) - products.categories:
                warning = (
                    f"shop.toml: rules.not_returnable names {category}, which no product is in"
                )
                checked.warnings.append(warning)
    with checked.noting_refusal():
        _check_policies(folder, shop, checked)
    if shop and shop.rules.exchange_fee.won and not shop.rules.exchange_fee.how_to_pay:
        checked.warnings.append(
            "shop.toml: rules.exchange_fee.how_to_pay is empty, so customers are told the fee"
            " and not how to pay it"
        )
    return checked


class _ProductList:
    def __init__(self) -> None:
        self.is_whole = False
        self.categories: set[str | None] = set()
        self._options: dict[str, set[str]] = {}  # by id and by name
        self._nameless: dict[str, int | None] = {}

    def add(self, row: ProductRow) -> None:
        self.categories.add(row.category)
        options = self._options.setdefault(row.product_id, set())
        options.update(map(option_key, row.option.split("|")))
        self._nameless.setdefault(row.product_id, row.row)
        if row.name:
            self._options.setdefault(row.name, options)
            self._nameless[row.product_id] = None

    def __contains__(self, product_id: str) -> bool:
        return product_id in self._nameless

    def close(self, findings: Findings) -> None:
        for product_id, row in self._nameless.items():
            if row is not None:
                findings.complain(outside_the_console(f"product {product_id} has no name"), row)
        self.is_whole = bool(self._options)

    def look_up(self, row: OrderRow, findings: Findings) -> None:
        options = self._options.get(row.product_id) or self._options.get(row.product_name or "")
        if options is None and not row.product_name:
            cause = outside_the_console(f"product {row.product_id} is not in the product list")
            findings.complain(cause, row.row)
        elif options is None:
            findings.count(_UNLISTED, row.row)
        elif row.option and option_key(row.option) not in options:
            findings.count(_NO_SUCH_OPTION, row.row)


def _check_table(
    kind: str, source: Source, shop: Shop, products: _ProductList, checked: Checked
) -> None:
    count, unknown = 0, set()
    with open_table(source, kind, shop.timezone) as table:
        for row in read_rows(kind, table, Identities(lambda: None), shop.tiers):
            count += 1
            if kind == "products":
                products.add(row)
            elif kind == "orders" and products.is_whole:
                products.look_up(row, table.findings)
            elif kind == "answers" and row.product_id and row.product_id not in products:
                unknown.add(row.product_id)
    note_unknown_products(sorted(unknown), table.findings)
    if kind == "products":
        products.close(table.findings)
    table.findings.refuse_if_any()
    checked.counts[f"rows of {kind}"] = count
    checked.errors += map(str, table.findings.left_out)
    checked.warnings += map(str, table.findings.notes)


def _check_policies(folder: Path, shop: Shop | None, checked: Checked) -> None:
    documents = read_policies(read_files(policy_files(folder / "policies")).items())
    checked.counts["policies"] = len(documents)
    if not documents:
        checked.warnings.append("policies: there are none, so questions on policy go unanswered")
    file_of = {document.title: f"policies/{name}" for name, document in documents.items()}
    for finding in check_policies(shop, documents.values()) if shop else []:
        found = checked.errors if finding.level == "error" else checked.warnings
        found.append(f"{file_of.get(finding.document, finding.document)}: {finding.message}")
