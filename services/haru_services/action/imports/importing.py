"""Importing one table. The caller commits, or rolls back for a preview."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from haru_prompts.screens.imports.remark import Language
from haru_services.action.imports.identity_key import identity_key
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.reading.kinds import cells_of, columns_of, read_rows
from haru_services.action.imports.reading.knowledge import note_unknown_products
from haru_services.action.imports.reading.source import Source
from haru_services.action.imports.reading.table import Progress, Table, open_table
from haru_services.action.imports.storing import knowledge
from haru_services.action.imports.storing.bulk import Tally
from haru_services.action.imports.storing.customers import store_addresses, store_customers
from haru_services.action.imports.storing.orders import store_orders
from haru_services.action.imports.storing.products import store_products
from haru_services.action.imports.transaction import audit, held_shop, take_turn
from haru_shared.messages.imports import PREVIEW_ROWS, Imported


def import_table(
    connection: sa.Connection,
    kind: str,
    source: Source,
    actor: str,
    progress: Progress = lambda *_: None,
    language: Language = "english",
) -> Imported:
    take_turn(connection)
    with open_table(source, kind, held_shop(connection).timezone, progress) as table:
        return import_rows(connection, kind, table, actor, progress, language)


def import_rows(
    connection: sa.Connection,
    kind: str,
    table: Table,
    actor: str,
    progress: Progress = lambda *_: None,
    language: Language = "english",
) -> Imported:
    """The caller has taken its turn."""
    tiers = held_shop(connection).tiers
    header, findings = columns_of(kind, table), table.findings
    sample: list[list[str]] = []
    count = 0

    def rows() -> Iterator[Any]:
        nonlocal count
        identities = Identities(lambda: identity_key(connection))
        for count, row in enumerate(read_rows(kind, table, identities, tiers), 1):
            if count <= PREVIEW_ROWS:
                sample.append(cells_of(row, header))
            yield row

    tally: Tally
    if kind == "orders":
        tally = store_orders(connection, rows(), findings, progress)
    elif kind == "products":
        tally = store_products(connection, rows(), findings, is_fresh=False)
    elif kind == "answers":
        knowledge.lock_knowledge(connection)
        tally = knowledge.store_answers(connection, answers := list(rows()), actor)
        note_unknown_products(knowledge.unknown_products(connection, answers), findings)
    elif kind == "notices":
        knowledge.lock_knowledge(connection)
        tally = knowledge.store_notices(connection, rows(), actor)
    else:
        store = store_customers if kind == "customers" else store_addresses
        tally = store(connection, rows())
    report = Imported(
        layout="mapping" if table.source.mapping.columns else table.header.layout.name,
        rows=count + len(findings.left_out),
        refused=[remark.worded(language) for remark in findings.left_out],
        notes=[remark.worded(language) for remark in findings.notes],
        header=header,
        sample=sample,
        **vars(tally),
    )
    audit_import(connection, actor, kind, report)
    return report


def audit_import(connection: sa.Connection, actor: str, kind: str, report: Imported) -> None:
    if actor and (report.added or report.updated or report.conflict_count):
        counts = report.model_dump(include={"rows", "added", "updated", "conflict_count"})
        audit(connection, actor, "import", "done", {"kind": kind, **counts})
