"""The changes that Haru made, as a sheet for entering them in the shop's own system."""

from collections.abc import Iterator
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from haru_prompts.replies import nouns
from haru_prompts.screens import change_sheet
from haru_services.action.imports.transaction import held_shop
from haru_shared.db.tables import claims, item_ids
from haru_shared.messages.actions import Terms
from haru_shared.public import Kind, Status
from haru_shared.spreadsheet import to_csv


def export_changes(connection: sa.Connection, since: date | None, *, pending: bool) -> bytes:
    """Withdrawn and rejected claims are there too: what was entered has to be taken back."""
    zone = ZoneInfo(held_shop(connection).timezone)
    ids_by_line = (
        sa.select(sa.func.jsonb_object_agg(item_ids.c.line, item_ids.c.item_id))
        .where(item_ids.c.order_id == claims.c.order_id)
        .scalar_subquery()
    )
    query = sa.select(claims, ids_by_line.label("item_ids")).order_by(claims.c.number)
    query = query.where(claims.c.kind.not_in([Kind.TICKET.value, Kind.WITHDRAW.value]))
    query = query.where(claims.c.status != Status.DRAFT.value)
    if since:
        query = query.where(claims.c.moved_at >= datetime.combine(since, time(), zone))
    if pending:
        query = query.where(claims.c.awaiting_entry)
    found = connection.execute(query).mappings()
    return to_csv(change_sheet.HEADER, (row for claim in found for row in _rows(claim, zone)))


def _rows(claim: sa.RowMapping, zone: ZoneInfo) -> Iterator[list[object]]:
    """A row for each item. Money is on the first only, so that a column adds up."""
    terms = Terms.model_validate({**claim["terms"], "kind": claim["kind"]})
    heading = [
        claim["id"],
        change_sheet.KINDS[terms.kind],
        change_sheet.STATUSES[Status(claim["status"])],
        claim["moved_at"].astimezone(zone).strftime("%Y-%m-%d %H:%M"),
        claim["order_id"],
        claim["customer_id"],
    ]
    money = [terms.fee, terms.amount, claim["refund_due"]]
    for item in terms.items:
        item_id = (claim["item_ids"] or {}).get(str(item.line))
        what = [item_id, item.product_id, item.name, item.option, item.quantity]
        yield [
            *heading,
            *what,
            nouns.replacement(terms.product_name, terms.option),
            claim["address"],
            *money,
        ]
        money = [None] * len(money)
