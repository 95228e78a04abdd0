"""Replacing the demo with a shop of one's own, in the same store."""

import tomllib
from importlib.resources import files

import sqlalchemy as sa

from haru_services.action.imports.rules import stored_settings
from haru_services.action.imports.state import recall, remember
from haru_services.action.imports.storing.knowledge import lock_knowledge
from haru_services.action.imports.tables import import_state
from haru_services.action.imports.transaction import audit, take_turn
from haru_services.action.store.numbers import SKIPPED
from haru_shared.db import tables
from haru_shared.messages.shop import Shop
from haru_shared.messages.shopkeeping import LeaveDemo, ShopEdited
from haru_shared.public import Kind

_LEFT = "demo left"
# Staff accounts, keys, webhooks and the audit log are not the demo's, and stay.
_OF_THE_DEMO = (
    *("follow_ups", "claim_notes", "claims", "idempotency_keys", "import_conflicts"),
    *("former_values", "item_ids", "order_items", "orders", "listed_stock", "stock"),
    *("product_aliases", "products", "addresses", "erased_customers", "customers"),
    *("policy_documents", "taught_answers", "shop_notices"),
)
# Redis remembers the highest number, and would take the missing claims for a loss.
_SKIP_NUMBERS = sa.text(f"""
    SELECT setval('claim_numbers', last_value + {SKIPPED}) FROM claim_numbers
    WHERE EXISTS (SELECT FROM claims)
""")


def new_shop(name: str) -> Shop:
    """As `haru init` would write it."""
    template = files("haru_prompts").joinpath("new_shop.toml").read_text(encoding="utf-8")
    return Shop.model_validate(tomllib.loads(template.replace("{name}", '""')) | {"name": name})


def leave_demo(connection: sa.Connection, request: LeaveDemo) -> ShopEdited:
    take_turn(connection)
    lock_knowledge(connection)
    demo = Shop.model_validate(stored_settings(connection, lock=True))
    if demo.today is None:
        return ShopEdited(refusal=None if demo.name == request.name else "not_a_demo")
    if demo.platforms:  # its orders are real, and would not be fetched again
        return ShopEdited(refusal="connected")

    connection.execute(_SKIP_NUMBERS)
    for name in _OF_THE_DEMO:
        connection.execute(sa.table(name).delete())
    folder = recall(connection, "folder settings") or {"name": demo.name}
    connection.execute(import_state.delete().where(import_state.c.name != "identity key"))
    remember(connection, _LEFT, folder["name"])

    trust = {kind: request.trust for kind in Kind if kind is not Kind.TICKET}
    settings = new_shop(request.name).model_copy(update={"trust": trust}).model_dump(mode="json")
    versions = {c.name: c + 1 for c in tables.shop.c if c.name.endswith("_version")}
    connection.execute(tables.shop.update().values(settings=settings, overrides={}, **versions))
    audit(connection, request.actor, "leave_demo", "done", {})
    return ShopEdited()


def is_the_demo_left(connection: sa.Connection, shop: Shop) -> bool:
    """Compose names the demo's folder at every start, also once the demo is gone."""
    return shop.today is not None and recall(connection, _LEFT) == shop.name
