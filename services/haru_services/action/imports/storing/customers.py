"""Storing customers and their saved addresses."""

from collections.abc import Iterable

import sqlalchemy as sa

from haru_services.action.imports.reading.rows import AddressRow, CustomerRow
from haru_services.action.imports.storing.bulk import Tally, batches, copy, run, scratch_table
from haru_services.action.imports.storing.differences import differences, first_of
from haru_shared.messages.imports import PREVIEW_CHANGES

_CHANGED = """
    s.customer_id = c.customer_id AND (
        s.name <> c.name
        OR COALESCE(s.tier, c.tier) IS DISTINCT FROM c.tier
        OR COALESCE(s.points, c.points) IS DISTINCT FROM c.points
    )
"""
_UPDATE_CUSTOMERS = f"""
    UPDATE customers c SET
        name = COALESCE(s.name, c.name),
        tier = COALESCE(s.tier, c.tier),
        points = COALESCE(s.points, c.points)
    FROM staged_customers s WHERE {_CHANGED}
"""
_CHANGING_CUSTOMERS = f"""
    SELECT concat_ws(' ', NULLIF(c.name, ''), c.customer_id), to_jsonb(c),
        to_jsonb(c) || jsonb_strip_nulls(to_jsonb(s))
    FROM staged_customers s JOIN customers c ON {_CHANGED} LIMIT {PREVIEW_CHANGES}
"""
_ADD_CUSTOMERS = """
    INSERT INTO customers (customer_id, name, tier, points)
    SELECT customer_id, COALESCE(name, ''), tier, points FROM staged_customers
    ON CONFLICT DO NOTHING
"""
_UPDATE_ADDRESSES = """
    UPDATE addresses a SET address = s.address FROM staged_addresses s
    WHERE (s.customer_id, s.label) = (a.customer_id, a.label) AND s.address <> a.address
"""
_CHANGING_ADDRESSES = f"""
    SELECT concat_ws(' ', customer_id, label), to_jsonb(a), to_jsonb(a) || to_jsonb(s)
    FROM staged_addresses s JOIN addresses a USING (customer_id, label)
    WHERE s.address <> a.address LIMIT {PREVIEW_CHANGES}
"""
_ADD_ADDRESSES = """
    WITH owners AS (
        INSERT INTO customers (customer_id) SELECT DISTINCT customer_id FROM staged_addresses
        ON CONFLICT DO NOTHING
    )
    INSERT INTO addresses (customer_id, label, address) SELECT * FROM staged_addresses
    ON CONFLICT DO NOTHING
"""
# Someone who has ordered again since their erasure is a customer again.
_STILL_ERASED = """
    SELECT customer_id FROM erased_customers e WHERE NOT EXISTS (
        SELECT FROM orders o WHERE o.customer_id = e.customer_id AND o.ordered_on > e.erased_on
    )
"""


def store_customers(connection: sa.Connection, rows: Iterable[CustomerRow]) -> Tally:
    columns = "customer_id text, name text, tier text, points bigint"
    scratch_table(connection, "staged_customers", columns)
    for batch in batches(rows):
        copy(connection, "staged_customers", batch)
    run(
        connection,
        f"UPDATE staged_customers SET name = NULL WHERE customer_id IN ({_STILL_ERASED})",
    )
    changes = first_of(differences(*row) for row in run(connection, _CHANGING_CUSTOMERS))
    added = run(connection, _ADD_CUSTOMERS).rowcount
    return Tally(added, updated=run(connection, _UPDATE_CUSTOMERS).rowcount, changes=changes)


def store_addresses(connection: sa.Connection, rows: Iterable[AddressRow]) -> Tally:
    scratch_table(connection, "staged_addresses", "customer_id text, label text, address text")
    for batch in batches(rows):
        copy(connection, "staged_addresses", batch)
    run(connection, f"DELETE FROM staged_addresses WHERE customer_id IN ({_STILL_ERASED})")
    changes = first_of(differences(*row) for row in run(connection, _CHANGING_ADDRESSES))
    added = run(connection, _ADD_ADDRESSES).rowcount
    return Tally(added, updated=run(connection, _UPDATE_ADDRESSES).rowcount, changes=changes)
