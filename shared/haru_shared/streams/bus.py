"""A Redis connection that sends concurrent commands together and waits out an outage."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence
from typing import Any

from redis import exceptions
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection

log = logging.getLogger(__name__)

Arg = str | bytes | int | float
OUTAGE = (exceptions.ConnectionError, exceptions.TimeoutError, OSError)
RETRY_SECONDS = 0.2
SILENCE_SECONDS = 5.0  # after so long without an answer, the connection is taken for dead


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Bus:
    """Answers come as Redis gives them: bytes, integers and lists.

    A command whose answer was lost is sent again, so each must be safe to run twice.
    """

    def __init__(self, url: str) -> None:
        # The library's own timeout costs a task for each send and a timer for each answer.
        pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
        self._connection: AbstractConnection = pool.make_connection()  # type: ignore[no-untyped-call]
        self._waiting: list[tuple[tuple[Arg, ...], asyncio.Future[Any]]] = []
        self._sender: asyncio.Task[None] | None = None

    def call(self, *command: Arg) -> "asyncio.Future[Any]":
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((command, answer))
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send_all())
        return answer

    async def run(self, script: Script, keys: Sequence[Arg], *args: Arg) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except exceptions.NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def close(self) -> None:
        if self._sender is not None:
            self._sender.cancel()
            await asyncio.wait([self._sender])
        await self._connection.disconnect()

    async def _send_all(self) -> None:
        down = False
        while batch := [
            (command, answer) for command, answer in self._waiting if not answer.done()
        ]:
            self._waiting = []
            try:
                async with asyncio.timeout(SILENCE_SECONDS) as deadline:
                    await self._send(batch, deadline)
                down = False
            except OUTAGE as error:
                if not down:
                    log.warning("Redis does not answer (%s); retrying", type(error).__name__)
                down = True
                await self._connection.disconnect(nowait=True)
                self._waiting[:0] = batch
                await asyncio.sleep(RETRY_SECONDS)
            except exceptions.RedisError as error:
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
        self._waiting = []

    async def _send(
        self, batch: list[tuple[tuple[Arg, ...], "asyncio.Future[Any]"]], deadline: asyncio.Timeout
    ) -> None:
        connection, clock = self._connection, asyncio.get_running_loop().time
        renewed = clock()
        await connection.send_packed_command(connection.pack_commands(c for c, _ in batch))
        for _, answer in batch:
            if clock() - renewed > SILENCE_SECONDS / 10:
                renewed = clock()
                deadline.reschedule(renewed + SILENCE_SECONDS)
            try:
                value = await connection.read_response()
            except exceptions.ResponseError as error:
                if str(error).startswith("BUSY "):  # with a long script, such as a backup's
                    raise exceptions.TimeoutError from error
                if not answer.done():
                    answer.set_exception(error)
            else:
                if not answer.done():
                    answer.set_result(value)


def fields_of(flat: Sequence[bytes]) -> dict[bytes, bytes]:
    return dict(zip(flat[::2], flat[1::2], strict=True))
