"""A file of inquiries, answered side by side and written out in its own order."""

import asyncio
import codecs
import json
import secrets
from collections.abc import AsyncIterator, Callable
from typing import Any

from pydantic import ValidationError

from haru_services.cli.client.lines import LONGEST_LINE
from haru_services.cli.client.streams import Client, Unanswered
from haru_shared.public import Inquiry

IN_FLIGHT = 64

Json = dict[str, Any]


class BadLine(Exception):
    def __init__(self, reason: str, inquiry_id: object = None) -> None:
        super().__init__(reason)
        self.inquiry_id = inquiry_id if isinstance(inquiry_id, str) else None


def read_inquiry(line: bytes, number: int, run_id: str) -> Inquiry:
    """Without ids, a line is a new inquiry, and a customer's lines are one conversation."""
    if len(line) > LONGEST_LINE:
        raise BadLine(f"the line is over {LONGEST_LINE} bytes")
    try:
        given = json.loads(line.removeprefix(codecs.BOM_UTF8).decode())
    except UnicodeDecodeError:
        raise BadLine("not UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise BadLine(f"not JSON: {error}") from None
    if not isinstance(given, dict):
        raise BadLine("not a JSON object")
    # An inquiry sent again under its id must name the same conversation again.
    scope = "run" if given.get("inquiry_id") else run_id
    made_up = {
        "inquiry_id": f"{run_id}-{number}",
        "conversation_id": f"{scope}-{given.get('customer_id')!s:.150}",
    }
    try:
        return Inquiry.model_validate(made_up | {k: v for k, v in given.items() if v is not None})
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise BadLine("; ".join(faults), given.get("inquiry_id")) from None


class Batch:
    def __init__(self, client: Client, seconds: float) -> None:
        self._client, self._seconds = client, seconds
        self._run_id = f"run-{secrets.token_hex(4)}"
        self._latest: dict[tuple[str, str], asyncio.Task[Json]] = {}

    async def answer(self, lines: AsyncIterator[bytes], write: Callable[[Json], None]) -> int:
        """Returns how many lines got an error in place of a reply."""
        results: asyncio.Queue[asyncio.Task[Json] | None] = asyncio.Queue(IN_FLIGHT)

        async def start_each() -> None:
            number = 0
            async for line in lines:
                number += 1
                if line.strip():
                    await results.put(asyncio.create_task(self._answer(line, number)))
            await results.put(None)

        starting, errors = asyncio.create_task(start_each()), 0
        while task := await results.get():
            write(result := await task)
            errors += "error" in result
        await starting
        return errors

    async def _answer(self, line: bytes, number: int) -> Json:
        try:
            inquiry = read_inquiry(line, number, self._run_id)
        except BadLine as error:
            return {"line": number, "inquiry_id": error.inquiry_id, "error": str(error)}
        await self._wait_for_turn(inquiry)
        try:
            return (await self._client.ask(inquiry, self._seconds)).model_dump(mode="json")
        except Unanswered as error:
            return {"line": number, "inquiry_id": inquiry.inquiry_id, "error": str(error)}

    async def _wait_for_turn(self, inquiry: Inquiry) -> None:
        """Lines that share a customer, a conversation or an id take effect in the file's order."""
        ids = inquiry.model_dump(include={"customer_id", "conversation_id", "inquiry_id"}).items()
        self._latest = {key: task for key, task in self._latest.items() if not task.done()}
        earlier = {self._latest[key] for key in ids if key in self._latest}
        if this := asyncio.current_task():
            self._latest |= dict.fromkeys(ids, this)
        if earlier:
            await asyncio.wait(earlier)
