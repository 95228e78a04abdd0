"""Finding, reading and storing policy documents."""

from collections.abc import Iterable
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from haru_prompts.screens.imports import on_files
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.policy_reader.limits import MAX_FILE_BYTES
from haru_services.action.imports.policy_reader.read import Document, DocumentError, read_document
from haru_shared.db import tables


def policy_files(folder: Path) -> list[Path]:
    """Every file, so that one in a format that cannot be read is refused and not passed over."""
    litter = ("thumbs.db", "desktop.ini", ".", "~$")
    files = (path for path in folder.glob("*") if path.is_file())
    return sorted(path for path in files if not path.name.lower().startswith(litter))


def read_files(paths: Iterable[Path]) -> dict[str, bytes]:
    """By name, and no further than it takes to see that one is too large."""
    contents = {}
    for path in paths:
        with path.open("rb") as file:
            contents[path.name] = file.read(MAX_FILE_BYTES + 1)
    return contents


def stored_policies(connection: sa.Connection) -> list[Document]:
    table = tables.policy_documents
    return [Document(*row) for row in connection.execute(sa.select(table.c.title, table.c.body))]


def read_policies(files: Iterable[tuple[str, bytes]]) -> dict[str, Document]:
    """By file name."""
    documents: dict[str, Document] = {}
    problems = []
    for name, content in files:
        try:
            document = read_document(name, content)
        except DocumentError as error:
            problems.append(error.remark)
            continue
        if twin := next((n for n, d in documents.items() if d.title == document.title), None):
            cause = on_files.SAME_TITLE(twin=twin, title=document.title)
            problems.append(on_files.IN_FILE(file=name, cause=cause))
        documents[name] = document
    if problems:
        raise ImportRefused(*problems)
    return documents


def store_policies(
    connection: sa.Connection, documents: Iterable[Document], *, remove: Iterable[str] = ()
) -> int:
    """A document replaces the one of its title. Counts those that changed."""
    table = tables.policy_documents
    changed = connection.execute(table.delete().where(table.c.title.in_(list(remove)))).rowcount
    for document in documents:
        new = {"body": document.body, "version": document.version}
        upsert = (
            insert(table)
            .values(title=document.title, **new)
            .on_conflict_do_update(
                index_elements=["title"], set_=new, where=table.c.version != document.version
            )
        )
        changed += len(connection.execute(upsert.returning(table.c.title)).all())
    if changed:
        version = tables.shop.c.policy_version + 1
        connection.execute(tables.shop.update().values(policy_version=version))
    return changed
