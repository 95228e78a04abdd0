"""Reading a file or a pipe without holding up the event loop."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

LONGEST_LINE = 1 << 20


async def lines_of(handle: int) -> AsyncIterator[bytes]:
    """A line over the limit comes cut short, one byte past it."""
    rest = b""
    while chunk := await _read(handle):
        *lines, rest = (line[: LONGEST_LINE + 1] for line in (rest + chunk).split(b"\n"))
        for line in lines:
            yield line
    if rest:
        yield rest


def _read(handle: int) -> "asyncio.Future[bytes]":
    """In a daemon thread: `to_thread` would keep Ctrl-C waiting until a line is typed."""
    loop = asyncio.get_running_loop()
    chunk: asyncio.Future[bytes] = loop.create_future()

    def deliver(data: bytes) -> None:
        if not chunk.cancelled():
            chunk.set_result(data)

    def read() -> None:
        data = b""
        with suppress(OSError):  # a terminal that was closed
            data = os.read(handle, 1 << 16)
        with suppress(RuntimeError):  # the loop has ended
            loop.call_soon_threadsafe(deliver, data)

    threading.Thread(target=read, daemon=True).start()
    return chunk
