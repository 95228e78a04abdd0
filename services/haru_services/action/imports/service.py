"""Serving the gateway's imports. They run on threads, apart from the ledger's connections."""

import asyncio

import sqlalchemy as sa
from pydantic import BaseModel, TypeAdapter
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action.imports.conflicts import NotSettled, list_conflicts, settle_conflict
from haru_services.action.imports.documents import import_policies, import_rules
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.identity_key import known_hash
from haru_services.action.imports.importing import import_table
from haru_services.action.imports.policies import read_policies
from haru_services.action.imports.pushes import push_rows
from haru_services.action.imports.reading.source import Mapping, Source
from haru_services.action.imports.shop_file import parse_shop
from haru_services.action.imports.transaction import held_shop
from haru_shared.db import postgres
from haru_shared.db.postgres import connect_blocking
from haru_shared.messages.imports import (
    HashPhone,
    Imported,
    ImportFile,
    ImportRequest,
    ListConflicts,
    PhoneHash,
    PushRows,
    Rejected,
    SettleConflict,
)
from haru_shared.streams.names import IMPORT_REQUESTS
from haru_shared.streams.worker import Worker

AT_ONCE = 3


def register(worker: Worker, engine: AsyncEngine) -> None:
    own_engine = connect_blocking(engine.url.render_as_string(hide_password=False))
    worker.serve(
        IMPORT_REQUESTS,
        TypeAdapter(ImportRequest),
        lambda request: asyncio.to_thread(answer, own_engine, request),
        is_outage=postgres.is_outage,
        capacity=AT_ONCE,
    )


def answer(engine: sa.Engine, request: ImportRequest) -> BaseModel:
    try:
        with engine.connect() as connection:
            report = _carry_out(connection, request)
            if not isinstance(request, ImportFile) or request.apply:
                connection.commit()
            return report
    except NotSettled as refusal:
        return Rejected(problems=refusal.problems, why=refusal.why)
    except ImportRefused as refusal:
        return Rejected(problems=refusal.problems)


def _carry_out(connection: sa.Connection, request: ImportRequest) -> BaseModel:
    match request:
        case ImportFile():
            return _import_file(connection, request).model_copy(update={"applied": request.apply})
        case PushRows():
            return push_rows(connection, request)
        case HashPhone():
            return PhoneHash(value=known_hash(connection, request.phone))
        case ListConflicts():
            return list_conflicts(connection, request)
        case SettleConflict():
            settle_conflict(connection, request)
            return list_conflicts(connection, ListConflicts())


def _import_file(connection: sa.Connection, file: ImportFile) -> Imported:
    name, actor = "".join(filter(str.isprintable, file.name)), file.actor or "console"
    if file.kind == "rules":
        return import_rules(
            connection, parse_shop(name, file.content, modes=held_shop(connection).modes), actor
        )
    if file.kind == "policies":
        documents = read_policies([(name, file.content)])
        return import_policies(connection, list(documents.values()), actor)
    mapping = Mapping.parse("the mapping", file.mapping.encode())
    source = Source(name, file.content, file.password, mapping)
    return import_table(connection, file.kind, source, actor)
