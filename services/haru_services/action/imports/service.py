"""Serving the gateway's imports. They run on threads, apart from the ledger's connections."""

import asyncio

import sqlalchemy as sa
from pydantic import BaseModel, TypeAdapter
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.action.imports.conflicts import NotSettled, list_conflicts, settle_conflict
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.identity_key import known_hash
from haru_services.action.imports.pushes import push_rows
from haru_services.action.imports.uploads.upload import import_file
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
            is_preview = isinstance(request, ImportFile) and not request.apply
            if not is_preview and not isinstance(report, Rejected):
                connection.commit()
            return report
    except NotSettled as refusal:
        return Rejected(problems=refusal.problems, why=refusal.why)
    except ImportRefused as refusal:
        return Rejected(problems=refusal.problems)


def _carry_out(connection: sa.Connection, request: ImportRequest) -> BaseModel:
    match request:
        case ImportFile():
            report = import_file(connection, request)
            applied = {"applied": request.apply} if isinstance(report, Imported) else {}
            return report.model_copy(update=applied)
        case PushRows():
            return push_rows(connection, request)
        case HashPhone():
            return PhoneHash(value=known_hash(connection, request.phone))
        case ListConflicts():
            return list_conflicts(connection, request)
        case SettleConflict():
            settle_conflict(connection, request)
            return list_conflicts(connection, ListConflicts())
