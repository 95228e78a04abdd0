"""Knowing the demo, and replacing it with a shop of one's own in the same store."""

import csv
import filecmp
import hashlib
import tomllib
from importlib.resources import files
from pathlib import Path

import sqlalchemy as sa

from haru_services.action.imports.policies import policy_files, read_files
from haru_services.action.imports.rules import stored_settings
from haru_services.action.imports.shop_file import read_shop
from haru_services.action.imports.state import recall, remember
from haru_services.action.imports.storing.knowledge import lock_knowledge
from haru_services.action.imports.tables import import_state
from haru_services.action.imports.transaction import audit, held_shop, take_turn
from haru_services.action.store.numbers import SKIPPED
from haru_shared.db import tables
from haru_shared.messages.shop import Shop
from haru_shared.messages.shopkeeping import LeaveDemo, ShopEdited
from haru_shared.public import Kind

DEMO_SHOP = Path(__file__).parents[2] / "shops" / "demo"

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


def is_the_demo(folder: Path) -> bool:
    """By its content, since Compose mounts it at a path of its own."""
    ours, theirs = _files_in(DEMO_SHOP), _files_in(folder)
    return ours.keys() == theirs.keys() and all(
        filecmp.cmp(path, theirs[name], shallow=False) for name, path in ours.items()
    )


def holds_the_demo(connection: sa.Connection) -> bool:
    """For a store from before setup marked the demo: all that it was loaded from must agree."""
    settings, policies = (recall(connection, f"folder {part}") for part in ("settings", "policies"))
    demo, held = read_shop(DEMO_SHOP / "shop.toml"), held_shop(connection)
    is_its_folder = settings and Shop.model_validate(settings) == demo
    if not is_its_folder or (held.name, held.today) != (demo.name, demo.today):
        return False
    documents = read_files(policy_files(DEMO_SHOP / "policies")).values()
    digests = {hashlib.sha256(content).hexdigest() for content in documents}
    with (DEMO_SHOP / "orders.csv").open(encoding="utf-8") as file:
        orders = {(row["order_id"], row["customer_id"]) for row in csv.DictReader(file)}
    buyers = sa.tuple_(tables.orders.c.order_id, tables.orders.c.customer_id)
    kept = connection.scalar(sa.select(sa.func.count()).where(buyers.in_(orders)))
    return kept == len(orders) and digests == {seen["digest"] for seen in (policies or {}).values()}


def _files_in(folder: Path) -> dict[str, Path]:
    paths = [*policy_files(folder), *policy_files(folder / "policies"), *folder.glob("modes/*")]
    return {path.relative_to(folder).as_posix(): path for path in paths}


def new_shop(name: str) -> Shop:
    """As `haru init` would write it."""
    template = files("haru_prompts").joinpath("new_shop.toml").read_text(encoding="utf-8")
    return Shop.model_validate(tomllib.loads(template.replace("{name}", '""')) | {"name": name})


def leave_demo(connection: sa.Connection, request: LeaveDemo) -> ShopEdited:
    take_turn(connection)
    lock_knowledge(connection)
    demo = Shop.model_validate(stored_settings(connection, lock=True))
    if not demo.is_demo:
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
    chosen = {"trust": trust, "manual_entry": request.manual_entry}
    settings = new_shop(request.name).model_copy(update=chosen).model_dump(mode="json")
    versions = {c.name: c + 1 for c in tables.shop.c if c.name.endswith("_version")}
    connection.execute(tables.shop.update().values(settings=settings, overrides={}, **versions))
    audit(connection, request.actor, "leave_demo", "done", {})
    return ShopEdited()


def is_the_demo_left(connection: sa.Connection, shop: Shop) -> bool:
    """Compose names the demo's folder at every start, also once the demo is gone."""
    return shop.today is not None and recall(connection, _LEFT) == shop.name
