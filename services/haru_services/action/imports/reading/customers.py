"""Reading customers and their saved addresses."""

from collections.abc import Iterator

from haru_prompts.screens.imports import on_rows
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.identity import Identities
from haru_services.action.imports.reading.rows import AddressRow, CustomerRow
from haru_services.action.imports.reading.table import Record, Table
from haru_services.action.imports.reading.values import LONGEST_ID, folded


def read_customers(table: Table, identities: Identities, tiers: list[str]) -> Iterator[CustomerRow]:
    listed_at: dict[int, int] = {}
    for row, customer_id, record in _identified(table, identities):
        if (earlier := listed_at.setdefault(hash(customer_id), row)) != row:
            table.findings.complain(on_rows.CUSTOMER_TWICE(customer=customer_id, row=earlier), row)
        tier = tier_among(tiers, record["tier"], table.findings, row) if "tier" in record else None
        yield CustomerRow(customer_id, record.get("name"), tier, record.get("points"))
    table.findings.refuse_if_any()


def tier_among(tiers: list[str], tier: str, findings: Findings, row: int) -> str:
    """As shop.toml spells it, since rules compare tiers exactly."""
    if not tiers or tier in tiers:
        return tier
    if found := next((known for known in tiers if folded(known) == folded(tier)), None):
        return found
    findings.count(on_rows.UNKNOWN_TIER, row)
    return tier


def read_addresses(table: Table, identities: Identities) -> Iterator[AddressRow]:
    listed_at: dict[int, int] = {}
    for row, customer_id, record in _identified(table, identities):
        label = record.get("label", "")
        if not label or "address" not in record:
            table.findings.complain(table.empty("address" if label else "label"), row)
        elif len(label) > LONGEST_ID:
            table.findings.complain(on_rows.LONG_LABEL(most=LONGEST_ID), row)
        elif (earlier := listed_at.setdefault(hash((customer_id, label)), row)) != row:
            twice = on_rows.ADDRESS_TWICE(label=label, customer=customer_id, row=earlier)
            table.findings.complain(twice, row)
        else:
            address = f"{record['address']} {record.get('unit', '')}".strip()
            yield AddressRow(customer_id, label, address)
    table.findings.refuse_if_any()


def _identified(table: Table, identities: Identities) -> Iterator[tuple[int, str, Record]]:
    for row, record in table.records():
        if who := identities.of(
            record.get("customer_id", ""), record.get("phone", ""), f"row-{row}"
        ):
            yield row, who, record
        else:
            table.findings.complain(on_rows.NO_ONE, row)
