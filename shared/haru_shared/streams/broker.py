"""Following streams through FastStream. Those that someone waits on are read without it."""

import asyncio
from dataclasses import dataclass
from typing import Any

from faststream import AckPolicy
from faststream.message import StreamMessage
from faststream.redis import RedisBroker, StreamSub
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff

from haru_shared.streams.bus import RETRY_SECONDS
from haru_shared.streams.consumer import BLOCK_MS, Consumer, Entry

REST_SECONDS = 0.1  # after a short batch, so that entries which follow closely share the next read


async def started_broker(redis_url: str, consumers: list[Consumer]) -> RedisBroker:
    """FastStream gives a start 3 s, which an outage of Redis may outlast."""
    while True:
        broker = _broker_for(redis_url, consumers)
        try:
            await broker.start()
        except TimeoutError:
            await broker.stop()
        else:
            return broker


def _broker_for(redis_url: str, consumers: list[Consumer]) -> RedisBroker:
    broker = RedisBroker(
        redis_url,
        logger=None,  # type: ignore[arg-type]
        apply_types=False,
        graceful_timeout=1.0,
        # A read that fails would cost FastStream's fixed pause of 5 s, so none does.
        retry=Retry(ConstantBackoff(RETRY_SECONDS), retries=-1),
    )
    for consumer in consumers:
        _subscribe(broker, consumer)
    return broker


def _subscribe(broker: RedisBroker, consumer: Consumer) -> None:
    subscription = StreamSub(
        consumer.stream,
        group=consumer.group,
        consumer=consumer.name,
        batch=True,
        max_records=consumer.batch,
        polling_interval=BLOCK_MS,
    )

    @broker.subscriber(
        stream=subscription,
        ack_policy=AckPolicy.MANUAL,
        parser=_unparsed,
        decoder=_entries,
        no_reply=True,
    )
    async def receive(batch: Any) -> None:
        await consumer.take(batch.entries)
        if len(batch.entries) < consumer.batch:
            await asyncio.sleep(REST_SECONDS)


@dataclass(frozen=True, slots=True)
class _Batch:
    entries: list[Entry]


async def _unparsed(raw: Any) -> StreamMessage[Any]:
    """FastStream's parser fails on bytes that are not UTF-8, and anyone may publish those."""
    return StreamMessage(raw_message=raw, body=b"", correlation_id="-", message_id="-")


async def _entries(message: StreamMessage[Any]) -> Any:
    raw = message.raw_message
    return _Batch(list(map(Entry, raw["message_ids"], raw["data"])))
