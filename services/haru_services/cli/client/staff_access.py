"""How a staff command reads the ledger, and asks the action worker to change it."""

import asyncio
import getpass
import os
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

import click
import sqlalchemy as sa
from pydantic import TypeAdapter

from haru_services.cli.launcher.connections import postgres_at
from haru_services.cli.launcher.running import current_settings
from haru_shared.db.postgres import connect_blocking
from haru_shared.messages.staff import ClaimRequest, Moved, Unchanged
from haru_shared.streams.calls import Caller, WorkerFailed
from haru_shared.streams.connection import cancel, connect
from haru_shared.streams.names import STAFF_REQUESTS

PATIENCE_SECONDS = 30


async def ask_worker(request: ClaimRequest) -> Moved | Unchanged:
    if not (redis_url := current_settings().redis_url):
        raise click.ClickException("Set HARU_REDIS_URL: decisions go through the action worker.")
    redis = connect(redis_url)
    caller = Caller(redis, redis_url, f"claims-{uuid4().hex}")
    listening = asyncio.create_task(caller.listen())
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await caller.ask(STAFF_REQUESTS, request, TypeAdapter(Moved | Unchanged))
    except TimeoutError:
        raise click.ClickException(
            "No action worker answered. The decision may yet take effect when one runs:"
            " see `haru status` and `haru claims list`."
        ) from None
    except WorkerFailed as error:
        raise click.ClickException(f"The action worker failed ({error}); see its log.") from None
    finally:
        await cancel(listening)
        await redis.aclose()


@contextmanager
def database() -> Iterator[sa.Connection]:
    with (
        postgres_at(current_settings().database_url) as url,
        connect_blocking(url).begin() as connection,
    ):
        yield connection


def login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"uid {os.getuid()}"
