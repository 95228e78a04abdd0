"""A conversation's mailbox and its lease. `mailbox.lua` says why, and does the work."""

import hashlib
import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from itertools import chain
from typing import Any

from pydantic_core import to_json
from redis.commands.core import AsyncScript
from redis.typing import EncodableT

from haru_services.supervisor.settings import SupervisorSettings
from haru_services.supervisor.state.agenda import Agenda
from haru_services.supervisor.turn import Result
from haru_shared.public import Inquiry
from haru_shared.streams.entries import Entry, fields_of

SCRIPT = files(__package__).joinpath("mailbox.lua").read_text("utf-8")
RENEWED_AT_ONCE = 2000  # Lua unpacks at most 8,000 arguments


class Overtaken(Exception):
    """The lease, the conversation or the inquiry id went to someone else in mid-turn."""


@dataclass(frozen=True)
class Letter:
    """The entry at the head of a mailbox, with what Redis holds about it."""

    box: bytes
    id: bytes
    fields: dict[bytes, bytes]
    starts: int
    conversation: dict[bytes, bytes]
    record: dict[bytes, bytes]
    memory: list[bytes]


def fingerprint(inquiry: Inquiry) -> bytes:
    content = json.dumps([inquiry.customer_id, inquiry.conversation_id, inquiry.text])
    return hashlib.blake2b(content.encode(), digest_size=12).hexdigest().encode()


def _seconds(days: float) -> int:
    return math.ceil(days * 24 * 60 * 60)


class Lease:
    """Each method that ends a turn returns the next letter, or None when the lease is over."""

    def __init__(
        self,
        script: AsyncScript,
        worker: str,
        entry_id: bytes,
        lease_ms: int,
        settings: SupervisorSettings,
    ) -> None:
        self._script, self._lease_ms, self._settings = script, lease_ms, settings
        self.token = f"{worker}:{entry_id.decode()}"
        self.box = b""

    async def admit(self, entry: Entry) -> Letter | None:
        return self._letter(await self._run("admit", entry.id, self._lease_ms))

    async def release(self) -> None:
        await self._run("release", self.box)

    async def reread(self) -> Letter | None:
        return self._letter(await self._run("reread", self.box))

    async def store(self, letter: Letter, inquiry: Inquiry, agenda: Agenda) -> None:
        known_as = (inquiry.inquiry_id, fingerprint(inquiry))
        if not await self._run("store", self.box, letter.id, *known_as, to_json(agenda)):
            raise Overtaken

    async def pass_on(self, letter: Letter, stream: str, data: EncodableT) -> Letter | None:
        keep = _seconds(self._settings.reply_days)
        return self._letter(await self._run("pass", self.box, letter.id, stream, data, keep))

    async def answer(self, letter: Letter, result: Result) -> Letter | None:
        inquiry, settings = result.trace.inquiry, self._settings
        found = await self._run(
            "answer",
            self.box,
            letter.id,
            inquiry.inquiry_id,
            fingerprint(inquiry),
            inquiry.customer_id,
            to_json(result.trace.reply),
            to_json(result.trace),
            to_json(result.conversation),
            _seconds(settings.reply_days),
            _seconds(settings.conversation_days),
            _seconds(settings.memory_days),
            *result.notes,
        )
        return self._letter(found)

    async def _run(self, operation: str, *args: EncodableT) -> Any:
        return await self._script(args=(operation, self.token, *args))

    def _letter(self, found: Any) -> Letter | None:
        if not found:
            return None
        self.box, entry_id, fields, starts, conversation, record, memory = found
        hashes = (fields_of(conversation), fields_of(record))
        return Letter(self.box, entry_id, fields_of(fields), starts, *hashes, memory)


async def renew(script: AsyncScript, leases: Iterable[Lease], lease_ms: int) -> None:
    """Many in a call, so that a supervisor that holds hundreds still renews them in time."""
    held = [(lease.token, lease.box) for lease in leases]
    for start in range(0, len(held), RENEWED_AT_ONCE):
        some = held[start : start + RENEWED_AT_ONCE]
        tokens_and_boxes: list[str | bytes] = list(chain.from_iterable(some))
        await script(args=("renew", lease_ms, *tokens_and_boxes))
