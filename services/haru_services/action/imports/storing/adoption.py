"""A product list takes over what was derived from orders, so either can be imported first."""

from collections import Counter

import sqlalchemy as sa

from haru_prompts.screens.imports import on_rows
from haru_services.action.imports.listings import AFTER_LISTED_OPTIONS
from haru_services.action.imports.reading.findings import Findings
from haru_services.action.imports.reading.options import option_key
from haru_services.action.imports.reading.rows import ProductRow
from haru_services.action.imports.storing.bulk import copy, run, scratch_table

_IDS_BY_NAME = """
    SELECT name, min(product_id) AS only FROM products WHERE name = ANY (:names)
    GROUP BY name HAVING count(*) = 1
"""
_DERIVED = """
    SELECT product_id, name, options FROM products p JOIN stock s USING (product_id)
    WHERE product_id = ANY (:ids) AND NOT EXISTS (
        SELECT FROM listed_stock l WHERE (l.product_id, l.options) = (s.product_id, s.options)
    ) OR name = ANY (:names) AND product_id <> ALL (:ids) AND (
        product_id = name OR product_id NOT IN (SELECT product_id FROM listed_stock)
    )
"""
_MOVED = "order_items i JOIN moves m ON m.old_id = i.product_id"
_LOCK = f"""
    SELECT FROM orders WHERE order_id IN (
        SELECT order_id FROM {_MOVED} AND (m.old_option = i.option OR m.old_id <> m.new_id)
    )
    ORDER BY order_id FOR UPDATE
"""
# An open claim names its product and option, and could not be settled under new ones.
_SPARE_CLAIMED = f"""
    DELETE FROM moves WHERE old_id IN (SELECT old_id FROM {_MOVED} AND i.open_claim_id IS NOT NULL)
    RETURNING old_id
"""
_RENAMED = "(SELECT DISTINCT old_id, new_id FROM moves WHERE old_id <> new_id) m"
_MOVE = (
    """
    UPDATE order_items i SET option = new_option FROM moves
    WHERE (i.product_id, i.option) = (old_id, old_option) AND old_option <> new_option
    """,
    f"UPDATE order_items SET product_id = new_id FROM {_RENAMED} WHERE product_id = old_id",
    "DELETE FROM stock USING moves WHERE (product_id, options) = (old_id, old_option)",
    "DELETE FROM listed_stock USING moves WHERE (product_id, options) = (old_id, old_option)",
    f"""
    INSERT INTO stock (product_id, options, position)
    SELECT new_id, new_option, {AFTER_LISTED_OPTIONS} FROM moves ON CONFLICT DO NOTHING
    """,
    f"DELETE FROM products USING {_RENAMED} WHERE product_id = old_id",
    f"UPDATE product_aliases SET product_id = new_id FROM {_RENAMED} WHERE product_id = old_id",
    f"INSERT INTO product_aliases SELECT * FROM {_RENAMED} ON CONFLICT DO NOTHING",
)


def with_known_ids(connection: sa.Connection, rows: list[ProductRow]) -> list[ProductRow]:
    """A row that has only a name is about the one product of that name, if there is one."""
    if not (names := {row.product_id for row in rows if row.product_id == row.name}):
        return rows
    ids = {row.name: row.only for row in run(connection, _IDS_BY_NAME, names=list(names))}
    return [row._replace(product_id=ids.get(row.product_id, row.product_id)) for row in rows]


def adopt_derived(
    connection: sa.Connection, by_product: dict[str, list[ProductRow]], findings: Findings
) -> bool:
    """Gives orders the list's ids and its spelling of options. Says whether any had others."""
    names = {key: row.name for key, rows in by_product.items() for row in rows if row.name}
    bearers = Counter(names.values())
    if any(count > 1 for count in bearers.values()):
        findings.note(on_rows.SHARED_NAME)
    id_of = {name: key for key, name in names.items() if bearers[name] == 1}
    run(connection, "DELETE FROM product_aliases WHERE alias = ANY (:ids)", ids=list(by_product))
    moves = []
    for old_id, name, old in run(connection, _DERIVED, ids=list(by_product), names=list(id_of)):
        new_id = old_id if old_id in by_product else id_of[name]
        listed = [option for row in by_product[new_id] for option in row.option.split("|")]
        alike = (option for option in listed if option_key(option) == option_key(old))
        new = old if old in listed else next(alike, old)
        if (old_id, old) != (new_id, new):
            moves.append((old_id, old, new_id, new))
    if not moves:
        return False
    scratch_table(connection, "moves", "old_id text, old_option text, new_id text, new_option text")
    copy(connection, "moves", moves)
    run(connection, _LOCK)
    for old_id in sorted(set(run(connection, _SPARE_CLAIMED).scalars())):
        findings.note(on_rows.OPEN_CLAIM(product=old_id))
    for statement in _MOVE:
        run(connection, statement)
    return True
