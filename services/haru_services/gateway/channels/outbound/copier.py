"""Copies the public streams into Postgres, in their order, whichever gateway does it.

Subscribers hand entries to any gateway, in any order. So an entry that arrives only starts a round,
and each round stores the oldest part of all that the group has not acknowledged. Nothing is stored
before what came ahead of it. Two gateways may store the same batch; every row has a key that tells.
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
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.core.context import Channels, persistently, take_turns
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.wakeups import nap
from haru_services.gateway.channels.outbound import posted
from haru_shared.public import DEAD, EVENTS, REPLIES, Dead, Event, Inquiry, Reply, without_controls
from haru_shared.streams.entries import Entry, fields_of
from haru_shared.streams.worker import Worker

log = logging.getLogger(__name__)

GROUP, CONSUMER = "channels", "gateways"
BATCH = 200
# A pause after each batch makes the next larger, and so each reply cheaper.
PAUSE_SECONDS, PAUSE_WHILE_AWAITED_SECONDS = 0.1, 0.02
LOOK_SECONDS = 1.0  # for what a gateway that died was given
LONGEST_ID = 400
MODELS: dict[str, type[Reply | Event | Dead]] = {EVENTS: Event, REPLIES: Reply, DEAD: Dead}

# Of each stream: what the group has read and not acknowledged, then the first id that is not here.
_OWED = """
local owed = {}
for _, stream in ipairs(KEYS) do
  local groups = redis.call('EXISTS', stream) == 1 and redis.call('XINFO', 'GROUPS', stream) or {}
  for _, flat in ipairs(groups) do
    local group = {}
    for i = 1, #flat, 2 do group[flat[i]] = flat[i + 1] end
    if group.name == ARGV[1] then
      local entries, after = {}, group['last-delivered-id']
      for n, pending in ipairs(redis.call('XPENDING', stream, ARGV[1], '-', '+', ARGV[2])) do
        entries[n] = redis.call('XRANGE', stream, pending[1], pending[1])[1] or {pending[1], {}}
        if n == tonumber(ARGV[2]) then after = pending[1] end
      end
      local next = redis.call('XRANGE', stream, '(' .. after, '+', 'COUNT', 1)[1]
      owed[#owed + 1] = {stream, entries, next and next[1] or false}
    end
  end
end
return owed
"""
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
    def __init__(self, channels: Channels, forwarders: Sequence[Forwarder]) -> None:
        self._channels, self._forwarders = channels, forwarders
        self._redis = channels.gateway.worker.redis
        self._owed = self._redis.register_script(_OWED)
        self._arrived = asyncio.Event()
        self._waiting: dict[asyncio.Future[None], _Entry] = {}

    def follow(self, worker: Worker) -> None:
        for stream in MODELS:
            handler = partial(self._until_copied, stream)
            worker.consume(stream, handler, group=GROUP, capacity=BATCH, name=CONSUMER)
        worker.keep_running(partial(persistently, self._round))

    async def _until_copied(self, stream: str, entry: Entry) -> None:
        """Waiting holds back the subscriber, so a backlog stays unread in Redis."""
        copied = asyncio.get_running_loop().create_future()
        self._waiting[copied] = _entry(stream, entry.id)
        self._arrived.set()
        try:
            await copied
        finally:
            del self._waiting[copied]

    async def _round(self) -> None:
        waiting = dict(self._waiting)
        entries, horizon = await self._oldest()
        if entries:
            await self._copy(entries)
        for copied, entry in waiting.items():
            if (horizon is None or entry < horizon) and not copied.done():
                copied.set_result(None)
        if horizon is None and entries:
            awaited = self._channels.bell.is_awaited()
            await asyncio.sleep(PAUSE_WHILE_AWAITED_SECONDS if awaited else PAUSE_SECONDS)
        elif not entries:
            await nap(self._arrived, PAUSE_SECONDS if horizon else LOOK_SECONDS)

    async def _oldest(self) -> tuple[list[_Entry], _Entry | None]:
        """A batch of the merged streams, and the first entry after it that is still owed."""
        owed = [
            (name.decode(), *rest) for name, *rest in await self._owed(list(MODELS), [GROUP, BATCH])
        ]
        horizon = min((_entry(name, first) for name, _, first in owed if first), default=None)
        read = (_entry(name, *each) for name, entries, _ in owed for each in entries)
        return sorted(entry for entry in read if horizon is None or entry < horizon), horizon

    async def _copy(self, entries: list[_Entry]) -> None:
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
            await self._redis.xack(stream, GROUP, *(e.id for e in entries if e.stream == stream))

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


def _entry(stream: str, entry_id: bytes, fields: Sequence[bytes] = ()) -> _Entry:
    place = tuple(map(int, entry_id.split(b"-")))
    return _Entry(place, stream, entry_id, fields_of(fields).get(b"data", b""))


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
