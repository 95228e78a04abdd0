"""Making a store ready to serve: the schema, then a shop folder."""

import hashlib
from pathlib import Path
from typing import Any

import sqlalchemy as sa

import haru_migrations
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.folder import tables_in
from haru_services.action.imports.importing import import_table
from haru_services.action.imports.policies import (
    policy_files,
    read_files,
    read_policies,
    store_policies,
)
from haru_services.action.imports.rules import change_settings, stored_settings
from haru_services.action.imports.shop_file import read_shop
from haru_services.action.imports.state import recall, remember
from haru_services.action.imports.transaction import held_shop
from haru_services.action.knowledge import folder as knowledge
from haru_services.action.shopkeeping.demo import (
    DEMO_SHOP,
    holds_the_demo,
    is_the_demo,
    is_the_demo_left,
)
from haru_shared.db import tables
from haru_shared.db.postgres import connect_blocking, encoding_problem, is_outage
from haru_shared.messages.shop import Shop

__all__ = ["DEMO_SHOP", "SetupError", "set_up"]

# Not the imports' lock: a restart must not wait for a long import.
_ONE_SETUP_AT_A_TIME = sa.text("SELECT pg_advisory_xact_lock(hashtext('haru setup'))")


class SetupError(Exception):
    """The store is as it was. The message says what to do."""


def set_up(database_url: str, shop_dir: Path | None) -> list[str]:
    """With no folder, an empty store gets the demo and any other keeps the shop that it has.

    Names the answers and notices that were refused, which keep no shop from opening.
    """
    engine = connect_blocking(database_url)
    try:
        with engine.connect() as connection:
            if problem := encoding_problem(connection):
                raise SetupError(problem)
        haru_migrations.upgrade(database_url)
        with engine.begin() as connection:
            connection.execute(_ONE_SETUP_AT_A_TIME)
            stored = stored_settings(connection)
            if stored is not None and "demo" not in stored and holds_the_demo(connection):
                change_settings(connection, {"demo": True})
            if stored is None:
                _load(connection, shop_dir := shop_dir or DEMO_SHOP)
            elif shop_dir and is_the_demo_left(connection, read_shop(shop_dir / "shop.toml")):
                return []
            elif shop_dir is not None:
                _update(connection, shop_dir, stored["name"])
            return knowledge.follow_knowledge(connection, shop_dir) if shop_dir else []
    except (ImportRefused, OSError) as error:
        raise SetupError(str(error)) from None
    except sa.exc.DBAPIError as error:
        if not is_outage(error):
            raise
        raise SetupError(f"Postgres cannot be used: {error.orig}") from None
    finally:
        engine.dispose()


def _load(connection: sa.Connection, folder: Path) -> None:
    settings = read_shop(folder / "shop.toml").model_dump(mode="json")
    marked = settings | {"demo": is_the_demo(folder)}
    connection.execute(tables.shop.insert().values(id=1, settings=marked))
    remember(connection, "folder settings", settings)
    _follow_policies(connection, folder)
    for kind, source in tables_in(folder).items():
        if kind not in knowledge.KINDS:
            import_table(connection, kind, source, actor="")


def _update(connection: sa.Connection, folder: Path, stored_name: str) -> None:
    """Applies only what was edited in the folder, so a restart never undoes a later import."""
    settings = read_shop(folder / "shop.toml").model_dump(mode="json")
    seen = recall(connection, "folder settings")
    if settings["name"] not in (stored_name, seen and seen["name"]):  # staff may have renamed it
        raise SetupError(
            f"This store holds {stored_name}, and {folder} is {settings['name']}. Give the new "
            "shop a store of its own: set HARU_HOME to another folder, or HARU_DATABASE_URL to an "
            "empty database. If it is the same shop under a new name, run "
            f"`haru import rules {folder / 'shop.toml'}` first."
        )
    # Read again, so that a key which an upgrade added does not look like an edit.
    before = Shop.model_validate(seen).model_dump(mode="json") if seen else {}
    edited = {key: value for key, value in settings.items() if before.get(key) != value}
    if held_shop(connection).demo and not is_the_demo(folder):
        edited["demo"] = False
    if edited:
        change_settings(connection, edited)
        remember(connection, "folder settings", settings)
    _follow_policies(connection, folder)


def _follow_policies(connection: sa.Connection, folder: Path) -> None:
    """Files are compared by digest, since parsing a PDF would slow every start."""
    before: dict[str, Any] = recall(connection, "folder policies") or {}
    files = read_files(policy_files(folder / "policies"))
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    if digests == {name: seen["digest"] for name, seen in before.items()}:
        return
    documents = read_policies(files.items())
    now = {name: {"digest": digests[name], "title": d.title} for name, d in documents.items()}
    gone = {seen["title"] for seen in before.values()} - {d.title for d in documents.values()}
    edited = [document for name, document in documents.items() if before.get(name) != now[name]]
    store_policies(connection, edited, remove=gone)
    remember(connection, "folder policies", now)
