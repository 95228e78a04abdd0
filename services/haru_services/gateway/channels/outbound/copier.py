"""Copies the public streams into Postgres, in their order, whichever gateway does it.

All gateways are one consumer, and each batch is the oldest part of what that consumer has not
acknowledged. So nothing is stored before what came ahead of it, and a killed gateway leaves
nothing to reclaim. Two may store the same batch; every row has a key that tells.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError
from redis.asyncio import Redis
from redis.exceptions import ResponseError
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.core.context import Channels, take_turns
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.outbound import posted
from haru_shared.public import DEAD, EVENTS, REPLIES, Dead, Event, Inquiry, Reply, without_controls
from haru_shared.streams.connection import BLOCK_MS

log = logging.getLogger(__name__)

GROUP = "channels"
BATCH = 200
# A pause after each batch makes the next larger, and so each reply cheaper.
PAUSE_SECONDS, PAUSE_WHILE_AWAITED_SECONDS = 0.1, 0.02
LONGEST_ID = 400
MODELS: dict[str, type[Reply | Event | Dead]] = {EVENTS: Event, REPLIES: Reply, DEAD: Dead}

_STORE = sa.text("""
    INSERT INTO channel_replies (key, inquiry_id, conversation_id, customer_id, kind, body, unshown)
    SELECT key, inquiry, conversation, customer, kind, body, length
    FROM unnest(
        CAST(:key AS text[]), CAST(:inquiry AS text[]), CAST(:conversation AS text[]),
        CAST(:customer AS text[]), CAST(:kind AS text[]), CAST(:body AS text[]),
        CAST(:length AS integer[])
    ) WITH ORDINALITY AS seen (key, inquiry, conversation, customer, kind, body, length, place)
    ORDER BY place
    ON CONFLICT DO NOTHING
    RETURNING key
""")


@dataclass(frozen=True)
class Published:
    key: str  # the same for a repeat
    at_ms: int
    value: Reply | Event


# Queues what must go out, in the copier's transaction. Says whether there was anything.
Forwarder = Callable[[AsyncConnection, list[Published]], Awaitable[bool]]


@dataclass(frozen=True, order=True)
class _Entry:
    place: tuple[int, ...]
    stream: str
    id: bytes
    data: bytes


class Copier:
    def __init__(self, channels: Channels, reader: Redis, forwarders: Sequence[Forwarder]) -> None:
        self._channels, self._reader, self._forwarders = channels, reader, forwarders
        self._behind = True

    async def copy_batch(self) -> None:
        entries = await self._oldest()
        if not entries:
            return
        self._behind = True  # until these are acknowledged
        published, dead = _parsed(entries)
        async with self._channels.gateway.engine.begin() as connection:
            await take_turns(connection, "channels:copier")
            queued = await self._store(connection, published)
            for inquiry, reason in dead:
                await posted.note_death(connection, inquiry, reason)
        about = [each.value for each in published if isinstance(each.value, Reply)]
        self._channels.bell.ring({each.conversation_id for each in about + [i for i, _ in dead]})
        if queued:
            self._channels.deliveries_due.set()
        for stream in {entry.stream for entry in entries}:
            await self._reader.xack(stream, GROUP, *(e.id for e in entries if e.stream == stream))
        self._behind = len(entries) >= BATCH
        if not self._behind:
            awaited = self._channels.bell.is_awaited()
            await asyncio.sleep(PAUSE_WHILE_AWAITED_SECONDS if awaited else PAUSE_SECONDS)

    async def _oldest(self) -> list[_Entry]:
        new: dict[Any, Any] = dict.fromkeys(MODELS, ">")
        read = partial(self._reader.xreadgroup, GROUP, "gateways", count=BATCH)
        try:
            await read(new, block=None if self._behind else BLOCK_MS)
            # A blocked read is woken by one stream, and leaves what the others got meanwhile.
            await read(new)
            found: Any = await read(dict.fromkeys(new, "0"))
        except ResponseError as error:
            if "NOGROUP" not in str(error):
                raise
            for stream in MODELS:
                with suppress(ResponseError):  # it exists
                    await self._reader.xgroup_create(stream, GROUP, id="0", mkstream=True)
            return []
        self._behind = False
        # The first BATCH of the merged streams: no later read can bring an earlier entry.
        return sorted(_entry(name, *each) for name, part in found for each in part)[:BATCH]

    async def _store(self, connection: AsyncConnection, published: list[Published]) -> bool:
        said = [(each.key, each.value) for each in published if isinstance(each.value, Reply)]
        new: set[str] = set()
        if said:
            rows = [_row(key, reply) for key, reply in said]
            columns = {name: [row[name] for row in rows] for name in rows[0]}
            new = set(await connection.scalars(_STORE, columns))
            answers = {r.inquiry_id: r.conversation_id for _, r in said if r.kind == "answer"}
            await posted.note_answers(connection, answers)
        fresh = [each for each in published if each.key in new or isinstance(each.value, Event)]
        return any([await forward(connection, fresh) for forward in self._forwarders if fresh])


def _entry(stream: bytes, entry_id: bytes, fields: dict[bytes, bytes]) -> _Entry:
    place = tuple(map(int, entry_id.split(b"-")))
    return _Entry(place, stream.decode(), entry_id, fields.get(b"data", b""))


def _parsed(entries: list[_Entry]) -> tuple[list[Published], list[tuple[Inquiry, str]]]:
    published: dict[str, Published] = {}
    dead = []
    for entry in entries:
        with suppress(ValidationError):  # anyone can write to a public stream
            value = MODELS[entry.stream].model_validate_json(entry.data)
            if isinstance(value, Dead):
                inquiry = Inquiry.model_validate_json(str(value.entry))
                dead.append((inquiry, without_controls(value.reason)))
            elif _can_be_stored(value):
                key = _key_of(value)
                published.setdefault(key, Published(key, entry.place[0], value))
            else:
                log.warning("Passed over entry %s of %s: bad ids", entry.id.decode(), entry.stream)
    return list(published.values()), dead


def _can_be_stored(value: Reply | Event) -> bool:
    ids = (value.inquiry_id, value.conversation_id, value.customer_id)
    return all(len(each) <= LONGEST_ID and "\0" not in each for each in ids)


def _key_of(value: Reply | Event) -> str:
    if isinstance(value, Event):
        return digest("event", value.event_id)
    if value.notice_id:
        return digest("notice", value.notice_id)
    # A repeat is word for word the same. An id that is used anew weeks later is no repeat.
    return digest(value.kind, value.inquiry_id, value.conversation_id, value.text)


def _row(key: str, reply: Reply) -> dict[str, Any]:
    return {
        "key": key,
        "inquiry": reply.inquiry_id,
        "conversation": reply.conversation_id,
        "customer": reply.customer_id,
        "kind": reply.kind,
        "body": reply.model_dump_json(),
        "length": len(reply.text),
    }
