"""One socket to Redis. redis-py reads the URL and names the errors; hiredis speaks the protocol.

redis-py's own connection passes each answer through a stream reader and several coroutines,
which costs a turn more than its decisions do.
"""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import hiredis
from redis.asyncio.connection import (
    AbstractConnection,
    Connection,
    DefaultParser,
    SSLConnection,
    UnixDomainSocketConnection,
)

pack: Callable[[Any], bytes] = hiredis.pack_command


class Wire(asyncio.Protocol):
    """Calls `on_answer` with each answer in turn. An error comes as an exception's instance."""

    def __init__(self, on_answer: Callable[[Any], None]) -> None:
        self._on_answer = on_answer
        self._reader = hiredis.Reader(replyError=DefaultParser.parse_error)
        self._transport: asyncio.Transport | None = None
        self.bytes_heard = 0
        self.lost: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()

    async def open(self, server: AbstractConnection) -> None:
        loop = asyncio.get_running_loop()
        if isinstance(server, UnixDomainSocketConnection):
            await loop.create_unix_connection(lambda: self, server.path)
        else:
            assert isinstance(server, Connection)
            tls = server.ssl_context.get() if isinstance(server, SSLConnection) else None
            await loop.create_connection(lambda: self, server.host, server.port, ssl=tls)
        if server.username or server.password:
            await self._greet("AUTH", *filter(None, [server.username]), server.password or "")
        if server.client_name:
            await self._greet("CLIENT", "SETNAME", server.client_name)
        # Commands wait for this answer: behind a refused SELECT they would run in database 0.
        await (self._greet("SELECT", server.db) if server.db else self._greet("PING"))

    def send(self, data: bytes) -> None:
        if self._transport is not None and not self._transport.is_closing():
            self._transport.write(data)

    def drop(self, cause: Exception) -> None:
        """No further answer is passed on, even one that has arrived."""
        if not self.lost.done():
            self.lost.set_result(cause)
        if self._transport is not None:
            self._transport.abort()
            self._transport = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.bytes_heard += len(data)
        self._reader.feed(data)
        try:
            while self._transport is not None and (answer := self._reader.gets()) is not False:
                self._on_answer(answer)
        except hiredis.ProtocolError as error:
            self.drop(ConnectionError(error))

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self.drop(exc or ConnectionResetError())

    async def _greet(self, *command: str | int) -> None:
        answer = asyncio.get_running_loop().create_future()
        on_answer, self._on_answer = self._on_answer, answer.set_result
        self.send(pack(command))
        [first, *_], _ = await asyncio.wait([answer, self.lost], return_when="FIRST_COMPLETED")
        self._on_answer = on_answer
        if isinstance(first.result(), Exception):
            raise first.result()
