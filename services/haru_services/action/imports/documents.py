"""Importing rules and policies. The policy check's findings are told, and stop nothing."""

from collections.abc import Iterable, Iterator

import sqlalchemy as sa

from haru_services.action.imports.importing import audit_import
from haru_services.action.imports.policies import store_policies, stored_policies
from haru_services.action.imports.policy_reader.check import DISCLAIMER, check_policies
from haru_services.action.imports.policy_reader.read import Document
from haru_services.action.imports.rules import change_settings
from haru_services.action.imports.transaction import held_shop, take_turn
from haru_shared.documents.articles import split_articles
from haru_shared.messages.imports import PREVIEW_ROWS, Imported
from haru_shared.messages.shop import Shop

RULE_COLUMNS = ["key", "value"]
POLICY_COLUMNS = ["document", "article", "title", "text"]


def import_rules(connection: sa.Connection, shop: Shop, actor: str) -> Imported:
    """A top-level key that the file leaves out stays as it is; `rules` is replaced as a whole."""
    take_turn(connection)
    before = held_shop(connection)
    stated = {k: v for k, v in shop.model_dump(mode="json").items() if k in shop.model_fields_set}
    changed = change_settings(connection, stated)
    notes = [f"The shop was called {before.name}; it is now {shop.name}."] * ("name" in changed)
    report = _report(connection, RULE_COLUMNS, rule_rows(shop), notes, updated=len(changed))
    audit_import(connection, actor, "rules", report)
    return report


def import_policies(connection: sa.Connection, documents: list[Document], actor: str) -> Imported:
    take_turn(connection)
    held_shop(connection)
    titles = {document.title for document in stored_policies(connection)}
    added = sum(document.title not in titles for document in documents)
    updated = store_policies(connection, documents) - added
    report = _report(connection, POLICY_COLUMNS, policy_rows(documents), [], added, updated)
    audit_import(connection, actor, "policies", report)
    return report


def rule_rows(shop: Shop) -> list[list[str]]:
    return list(_flattened(shop.model_dump(mode="json", exclude_none=True), ""))


def policy_rows(documents: Iterable[Document]) -> list[list[str]]:
    articles = (article for document in documents for article in split_articles(document))
    return [[a.citation.document, a.citation.article, a.title, a.text] for a in articles]


def _flattened(value: object, key: str) -> Iterator[list[str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flattened(inner, f"{key}.{name}".lstrip("."))
    else:
        yield [key, "|".join(value) if isinstance(value, list) else str(value)]


def _report(
    connection: sa.Connection,
    header: list[str],
    rows: list[list[str]],
    notes: list[str],
    added: int = 0,
    updated: int = 0,
) -> Imported:
    findings = check_policies(held_shop(connection), stored_policies(connection))
    found = [f"{finding.document}: {finding.level}: {finding.message}" for finding in findings]
    return Imported(
        rows=len(rows),
        added=added,
        updated=updated,
        notes=notes + found + [DISCLAIMER] * bool(found),
        header=header,
        sample=rows[:PREVIEW_ROWS],
    )
