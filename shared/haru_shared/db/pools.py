"""What SQLAlchemy's pool lacks: following a failover, and giving idle connections back."""

import asyncio

from psycopg.errors import ReadOnlySqlTransaction
from sqlalchemy import QueuePool, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine

IDLE_SECONDS = 3.0


def tend(engine: AsyncEngine) -> AsyncEngine:
    event.listen(engine.sync_engine, "handle_error", _leave_if_read_only)
    event.listen(engine.sync_engine, "checkout", _Idleness(engine).note_use)
    return engine


def _leave_if_read_only(context: ExceptionContext) -> None:
    """A session stays with a demoted server, or read-only, for as long as it lives."""
    if isinstance(context.original_exception, ReadOnlySqlTransaction):
        context.is_disconnect = True


class _Idleness:
    """Empties a pool that holds more than it lately needed. It then grows again as it must."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine, self._most_in_use = engine, 0
        self._timer: asyncio.TimerHandle | None = None
        self._emptying: asyncio.Task[None] | None = None

    def note_use(self, *_: object) -> None:
        self._most_in_use = max(self._most_in_use, self._pool.checkedout())
        if self._timer is None and self._most_in_use > 1:
            self._look_later()

    @property
    def _pool(self) -> QueuePool:
        assert isinstance(self._engine.pool, QueuePool)
        return self._engine.pool

    def _look_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._look)

    def _look(self) -> None:
        needed, self._most_in_use, self._timer = max(self._most_in_use, 1), 0, None
        held = self._pool.checkedin() + self._pool.checkedout()
        if held > needed:
            self._emptying = asyncio.create_task(self._empty())
        if held > 1:
            self._look_later()

    async def _empty(self) -> None:
        if not self._pool.checkedout():  # one that is in use would be left behind, unclosed
            await self._engine.dispose()
