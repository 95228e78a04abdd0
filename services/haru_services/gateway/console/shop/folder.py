"""The shop as a zipped folder that `haru up --shop` reads."""

import asyncio
import io
import re
import zipfile
from collections.abc import Iterator

import sqlalchemy as sa
import tomli_w

from haru_prompts.screens import shopkeeping as says
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.shop import Shop
from haru_shared.messages.staff import Controls
from haru_shared.spreadsheet import to_csv

MOST_ROWS = 100_000  # of one table

_KNOWLEDGE = {
    "products": """
        SELECT product_id, name, category, price, options AS option, units AS stock, restock_on,
            description
        FROM products LEFT JOIN stock USING (product_id) ORDER BY product_id, position
    """,
    "answers": """
        SELECT array_to_string(questions, E'\\n') AS question, answer, product_id
        FROM taught_answers ORDER BY id
    """,
    "notices": """
        SELECT text, about, starts_on AS "from", ends_on AS until FROM shop_notices ORDER BY id
    """,
}
_PERSONAL = {
    "customers": "SELECT customer_id, name, tier, points FROM customers ORDER BY customer_id",
    "addresses": "SELECT customer_id, label, address FROM addresses ORDER BY customer_id, label",
    "orders": """
        SELECT order_id, customer_id, ordered_on, stage AS status, product_id, option, quantity,
            paid, address, carrier, tracking_no, expected_on, delivered_on, shipping_paid, item_id
        FROM orders JOIN order_items USING (order_id) LEFT JOIN item_ids USING (order_id, line)
        ORDER BY order_id, line
    """,
}
_NOT_IN_SHOP_TOML = {"persona", "preferences", "modes", "platforms", "demo"}


async def zipped(visit: Visit, *, with_orders: bool) -> bytes:
    stored = await visit.row("SELECT settings, overrides FROM shop")
    shop = Controls.model_validate(stored.overrides).applied_to(Shop(**stored.settings))
    policies = await visit.rows("SELECT title, body FROM policy_documents ORDER BY title")
    tables = {}
    for kind, sql in (_KNOWLEDGE | _PERSONAL if with_orders else _KNOWLEDGE).items():
        tables[kind] = await visit.rows(f"{sql} LIMIT {MOST_ROWS + 1}")
        if len(tables[kind]) > MOST_ROWS:
            raise Problem(says.TOO_MANY_ROWS.format(most=MOST_ROWS), 413)
    return await asyncio.to_thread(_zip, _files(shop, policies, tables))


def _files(
    shop: Shop, policies: list[sa.RowMapping], tables: dict[str, list[sa.RowMapping]]
) -> Iterator[tuple[str, str | bytes]]:
    settings = shop.model_dump(mode="json", exclude_none=True, exclude=_NOT_IN_SHOP_TOML)
    yield "shop.toml", tomli_w.dumps(settings)
    voice = {"SOUL.md": shop.persona, "USER.md": shop.preferences}
    yield from ((name, text) for name, text in voice.items() if text)
    yield from ((f"modes/{name}.md", text) for name, text in shop.modes.items())
    for number, policy in enumerate(policies, 1):
        # Citations begin with the title, which a folder takes from the first line.
        has_title = policy.body.partition("\n")[0].removeprefix("# ") == policy.title
        name = re.sub(r"[^\w ·-]", "_", policy.title)[:60]
        body = policy.body if has_title else f"# {policy.title}\n\n{policy.body}"
        yield f"policies/{number:02} {name}.md", body
    for kind, rows in tables.items():
        if rows:
            yield f"{kind}.csv", to_csv([*map(str, rows[0])], [list(row.values()) for row in rows])


def _zip(files: Iterator[tuple[str, str | bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            archive.writestr(f"shop/{name}", content)
    return packed.getvalue()
