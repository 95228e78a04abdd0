"""Postgres for what every turn runs: prepared statements, several to a round trip.

This drives libpq's pipeline mode, through psycopg's `pq` layer. Psycopg's cursors and SQLAlchemy's
pool cost more CPU than such statements do. Parameters (`$1`) and results are text.
"""

import asyncio
import select
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import psycopg
from psycopg.pq import DiagnosticField, ExecStatus
from psycopg.pq.abc import PGresult

from haru_shared.db.postgres import CONNECT_SECONDS, FROZEN_SECONDS, libpq_arguments
from haru_shared.db.tables import READER_ROLE

Row = list[Any]  # bytes, or None for NULL
Step = tuple[str, *tuple[bytes, ...]]  # a statement and its parameters

BEGIN: Step = ("BEGIN ISOLATION LEVEL READ COMMITTED",)
COMMIT: Step = ("COMMIT",)

# After so long a connection is taken for dead. No frozen worker holds a lock for longer.
SILENCE_SECONDS = FROZEN_SECONDS + 5.0

# A statement is planned once, perhaps while its tables are still empty, so the planner is held to
# what stays right as they grow: look-ups by index. It takes any batch for a large one, too.
_SESSION = f"""
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET enable_bitmapscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET enable_memoize = off;
    SET max_parallel_workers_per_gather = 0;
    SET jit = off;
    SET idle_in_transaction_session_timeout = '{FROZEN_SECONDS}s';
"""


class Pipeline:
    """One connection. After an error it is of no further use."""

    def __init__(self, connection: psycopg.AsyncConnection[Any]) -> None:
        self._connection, self._libpq = connection, connection.pgconn
        self._loop, self._socket = asyncio.get_running_loop(), connection.fileno()
        self._prepared: dict[str, bytes] = {}
        self._results: list[PGresult] = []
        self._answered: asyncio.Future[None] | None = None
        self.closed = False
        self._unread = select.poll()
        self._unread.register(self._socket, select.POLLIN)
        self._libpq.enter_pipeline_mode()
        self._loop.add_reader(self._socket, self._receive)

    async def run(self, *steps: Step) -> list[Row]:
        """Run them in order, in one round trip. Gives the rows of the last."""
        for statement, *parameters in steps:
            if any(0 in parameter for parameter in parameters):  # libpq would cut it short there
                raise psycopg.DataError("text cannot hold a NUL character")
            name = self._prepared.get(statement) or self._prepare(statement)
            self._libpq.send_query_prepared(name, parameters)
        self._libpq.pipeline_sync()
        if self._libpq.flush():
            self._loop.add_writer(self._socket, self._send_rest)
        self._results, self._answered = [], self._loop.create_future()
        deadline = self._loop.call_later(SILENCE_SECONDS, self.close)
        try:
            await self._answered
        finally:
            deadline.cancel()
        last = self._results[-1]
        columns = range(last.nfields)
        return [[last.get_value(row, column) for column in columns] for row in range(last.ntuples)]

    def close(self, why: psycopg.Error | None = None) -> None:
        """Postgres rolls back what was not committed."""
        if not self.closed:
            self.closed = True
            self._loop.remove_reader(self._socket)
            self._loop.remove_writer(self._socket)
            self._libpq.finish()
        if self._answered and not self._answered.done():
            self._answered.set_exception(why or psycopg.OperationalError("the connection closed"))

    def _prepare(self, statement: str) -> bytes:
        name = self._prepared[statement] = b"haru_%d" % len(self._prepared)
        self._libpq.send_prepare(name, statement.encode())
        return name

    def _send_rest(self) -> None:
        try:
            if not self._libpq.flush():
                self._loop.remove_writer(self._socket)
        except psycopg.Error as error:
            self.close(error)

    def _receive(self) -> None:
        """Also called while idle, which is how a connection that the server ended is noticed."""
        try:
            self._take_results()
            # Of a broken socket uvloop tells once only, and the server's last words may come first.
            while self._unread.poll(0):
                self._take_results()
        except psycopg.Error as error:
            self.close(error)

    def _take_results(self) -> None:
        self._libpq.consume_input()
        while self._answered and not self._answered.done() and not self._libpq.is_busy():
            if (result := self._libpq.get_result()) is None:  # the end of one statement
                continue
            if result.status == ExecStatus.FATAL_ERROR:
                raise _error_of(result)
            if result.status == ExecStatus.PIPELINE_SYNC:
                self._answered.set_result(None)
            else:
                self._results.append(result)


def _error_of(result: PGresult) -> psycopg.Error:
    """Without the error's detail, which quotes rows: errors are logged, and rows are personal."""
    code, severity, message = (
        (result.error_field(field) or b"").decode(errors="replace")
        for field in (
            DiagnosticField.SQLSTATE,
            DiagnosticField.SEVERITY_NONLOCALIZED,
            DiagnosticField.MESSAGE_PRIMARY,
        )
    )
    if severity != "ERROR" or not code:  # the connection is lost, whatever the request was
        return psycopg.OperationalError(message)
    try:
        return psycopg.errors.lookup(code)(message)
    except KeyError:
        return psycopg.DatabaseError(message)


class Pipelines:
    """A pool. It opens connections as they are needed, and keeps them."""

    def __init__(
        self,
        url: str,
        *,
        read_only: bool = False,
        connections: int = 4,
        lock_wait_ms: int | None = None,
    ) -> None:
        self._arguments = libpq_arguments(url)
        self._arguments.update(connect_timeout=CONNECT_SECONDS, client_encoding="utf8")
        self._session = _SESSION
        if lock_wait_ms:
            self._session += f"SET lock_timeout = {lock_wait_ms};"
        if read_only:
            self._session += f"SET ROLE {READER_ROLE};"
        self._free = asyncio.Semaphore(connections)
        self._idle: list[Pipeline] = []
        self._closed = False

    async def rows(self, statement: str, *parameters: bytes) -> list[Row]:
        async with self.lend() as pipeline:
            return await pipeline.run((statement, *parameters))

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[Pipeline]:
        """End any transaction within the block. An exception rolls it back."""
        async with self._free:
            pipeline = self._take_idle() or await self._open()
            try:
                yield pipeline
            except BaseException as error:
                pipeline.close()
                if type(error) is psycopg.OperationalError:  # the idle ones may be cut off too
                    self._close_idle()
                raise
            self._idle.append(pipeline)
            if self._closed:
                self._close_idle()

    def close(self) -> None:
        self._closed = True
        self._close_idle()

    def _close_idle(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _take_idle(self) -> Pipeline | None:
        while self._idle:
            if not (pipeline := self._idle.pop()).closed:
                return pipeline
        return None

    async def _open(self) -> Pipeline:
        connection = await psycopg.AsyncConnection.connect(**self._arguments, autocommit=True)
        try:
            await connection.execute(self._session)
        except BaseException:
            await connection.close()
            raise
        return Pipeline(connection)
