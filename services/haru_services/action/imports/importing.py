"""Importing one table. The caller commits, or rolls back for a preview."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from haru_services.action.imports.identity_key import identity_key
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.reading.kinds import cells_of, columns_of, read_rows
from haru_services.action.imports.reading.knowledge import note_unknown_products
from haru_services.action.imports.reading.source import Source
from haru_services.action.imports.reading.table import Progress, open_table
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
) -> Imported:
    take_turn(connection)
    shop = held_shop(connection)
    sample: list[list[str]] = []
    count = 0
    with open_table(source, kind, shop.timezone, progress) as table:
        header, findings = columns_of(kind, table), table.findings

        def rows() -> Iterator[Any]:
            nonlocal count
            identities = Identities(lambda: identity_key(connection))
            for count, row in enumerate(read_rows(kind, table, identities, shop.tiers), 1):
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
        layout="mapping" if source.mapping.columns else table.header.layout.name,
        rows=count + len(findings.left_out),
        refused=findings.left_out,
        notes=findings.notes,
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
