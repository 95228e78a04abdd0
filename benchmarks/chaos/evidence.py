"""All that the checker reads, taken from the public streams and the tables."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import psycopg
from psycopg.rows import dict_row
from pydantic import BaseModel
from redis.asyncio import Redis

from haru_shared.public import DEAD, EVENTS, INQUIRIES, REPLIES, Dead, Event, Inquiry, Reply
from haru_shared.streams.entries import pages

Model = TypeVar("Model", bound=BaseModel)
Stock = dict[tuple[str, str], int]

_COPIED = "SELECT body FROM channel_replies WHERE kind = 'answer' ORDER BY number"


@dataclass
class Evidence:
    inquiries: list[Inquiry]
    replies: list[Reply]
    events: list[Event]
    dead: list[Dead]
    claims: list[dict[str, Any]]  # oldest first
    stock_before: Stock
    stock: Stock
    transcribed: set[str]  # the inquiries in the console's transcripts
    copied: list[Reply]  # the answers that the gateway serves, in its order

    @classmethod
    async def gather(cls, redis: Redis, database_url: str, stock_before: Stock) -> "Evidence":
        return cls(
            await _entries(redis, INQUIRIES, Inquiry),
            await _entries(redis, REPLIES, Reply),
            await _entries(redis, EVENTS, Event),
            await _entries(redis, DEAD, Dead),
            _rows(database_url, "SELECT * FROM claims ORDER BY number"),
            stock_before,
            stock_in(database_url),
            {row["inquiry_id"] for row in _rows(database_url, "SELECT inquiry_id FROM turns")},
            [Reply.model_validate_json(row["body"]) for row in _rows(database_url, _COPIED)],
        )

    def of(self, conversations: Container[str]) -> "Evidence":
        return replace(
            self,
            inquiries=[each for each in self.inquiries if each.conversation_id in conversations],
            replies=[each for each in self.replies if each.conversation_id in conversations],
            claims=[each for each in self.claims if each["conversation_id"] in conversations],
            copied=[each for each in self.copied if each.conversation_id in conversations],
        )

    @property
    def answers(self) -> list[Reply]:
        return [reply for reply in self.replies if reply.kind == "answer"]


def stock_in(database_url: str) -> Stock:
    rows = _rows(database_url, "SELECT product_id, options, units FROM stock")
    return {(row["product_id"], row["options"]): row["units"] for row in rows}


def all_relayed(database_url: str) -> bool:
    return not _rows(database_url, "SELECT id FROM outbox WHERE relayed_at IS NULL LIMIT 1")


def _rows(database_url: str, query: str) -> list[dict[str, Any]]:
    with psycopg.connect(database_url, row_factory=dict_row) as database:
        return database.execute(query).fetchall()


async def _entries(redis: Redis, stream: str, model: type[Model]) -> list[Model]:
    found = []
    async for page in pages(redis, stream, 2000):
        found += [model.model_validate_json(entry.data) for entry in page]
    return found
