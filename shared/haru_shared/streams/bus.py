"""A Redis connection that sends concurrent commands together and waits out an outage."""

import asyncio
import hashlib
import logging
from collections import deque
from collections.abc import Sequence
from typing import Any

from redis import exceptions
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection

from haru_shared.streams.wire import Wire, pack

log = logging.getLogger(__name__)

Arg = str | bytes | int | float
RETRY_SECONDS = 0.2
SILENCE_SECONDS = 5.0  # after so long without an answer, the connection is taken for dead
_CHECKS = 5  # for silence, in that time

_Command = tuple[bytes, "asyncio.Future[Any]"]


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Bus:
    """Answers come as Redis gives them: bytes, integers and lists.

    A command whose answer was lost is sent again, so each must be safe to run twice.
    """

    def __init__(self, url: str) -> None:
        self._server: AbstractConnection = ConnectionPool.from_url(url).make_connection()  # type: ignore[no-untyped-call]
        self._unsent: list[_Command] = []
        self._sent: deque[_Command] = deque()
        self._wire: Wire | None = None  # once it is ready for commands
        self._keeper: asyncio.Task[None] | None = None

    def call(self, *command: Arg) -> "asyncio.Future[Any]":
        loop = asyncio.get_running_loop()
        answer = loop.create_future()
        self._unsent.append((pack(command), answer))
        if self._keeper is None:
            self._keeper = loop.create_task(self._keep_connected())
        elif len(self._unsent) == 1:
            loop.call_soon(self._flush)
        return answer

    async def run(self, script: Script, keys: Sequence[Arg], *args: Arg) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except exceptions.NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def close(self) -> None:
        if (keeper := self._keeper) is not None:
            keeper.cancel()
            await asyncio.wait([keeper])
        self._keeper = None

    def _flush(self) -> None:
        if self._wire is not None:
            batch, self._unsent = [each for each in self._unsent if not each[1].done()], []
            self._sent.extend(batch)
            self._wire.send(b"".join([packed for packed, _ in batch]))

    def _on_answer(self, value: Any) -> None:
        failed = isinstance(value, Exception)
        if failed and self._wire is not None and _is_outage(value):
            self._wire.drop(value)
        elif self._sent and not (answer := self._sent.popleft()[1]).done():
            if failed:
                answer.set_exception(value)
            else:
                answer.set_result(value)

    async def _keep_connected(self) -> None:
        """Ends when the connection is lost with nothing to send; the next command starts it."""
        down = False
        while self._unsent:
            wire = Wire(self._on_answer)
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    await wire.open(self._server)
                self._wire, down = wire, False
                self._flush()
                cause = await self._until_lost(wire)
            except (OSError, exceptions.RedisError) as error:
                cause = error
            finally:
                wire.drop(ConnectionAbortedError())
                waiting = [each for each in (*self._sent, *self._unsent) if not each[1].done()]
                self._wire, self._sent, self._unsent = None, deque(), waiting
            if isinstance(cause, exceptions.ResponseError) and not _is_outage(cause):
                for _, answer in self._unsent:  # such as a database number that Redis lacks
                    answer.set_exception(cause)
                self._unsent = []
            elif self._unsent:
                if not down:
                    log.warning("Redis does not answer (%s); retrying", type(cause).__name__)
                down = True
                await asyncio.sleep(RETRY_SECONDS)
        self._keeper = None

    async def _until_lost(self, wire: Wire) -> Exception:
        """Silence is counted in checks, so that a pause of this process is not blamed on Redis."""
        heard, silent_checks = wire.bytes_heard, 0
        while not wire.lost.done():
            await asyncio.wait([wire.lost], timeout=SILENCE_SECONDS / _CHECKS)
            silent_checks = silent_checks + 1 if self._sent and wire.bytes_heard == heard else 0
            heard = wire.bytes_heard
            if silent_checks >= _CHECKS:
                wire.drop(TimeoutError())
        return wire.lost.result()


def _is_outage(error: Exception) -> bool:
    """Redis is loading its data, or busy with a long script such as a backup's."""
    return isinstance(error, exceptions.ConnectionError) or str(error).startswith("BUSY ")


def fields_of(flat: Sequence[bytes]) -> dict[bytes, bytes]:
    return dict(zip(flat[::2], flat[1::2], strict=True))
