"""The FastStream subscribers that bring each of a worker's consumers its new entries."""

import asyncio
from contextlib import suppress
from typing import Any

from faststream import AckPolicy
from faststream.message import StreamMessage
from faststream.redis import RedisBroker, StreamSub

from haru_shared.streams.connection import BLOCK_MS, patience, plain_url
from haru_shared.streams.consumer import Consumer
from haru_shared.streams.entries import Entry

WATCH_SECONDS = 0.5


async def keep_subscribed(url: str, consumers: list[Consumer], started: asyncio.Event) -> None:
    for consumer in consumers:
        await consumer.create_group()
    while True:
        broker = _broker_for(url, consumers)
        try:
            with suppress(TimeoutError):  # FastStream gives a start 3 s; an outage may outlast it
                await broker.start()
                started.set()
                while all(each.running for each in broker.subscribers):  # noqa: ASYNC110
                    await asyncio.sleep(WATCH_SECONDS)
                raise RuntimeError("A subscriber stopped: its consumer group no longer exists")
        finally:
            await broker.stop()


def _broker_for(url: str, consumers: list[Consumer]) -> RedisBroker:
    broker = RedisBroker(
        # Each subscriber holds one connection, so there is no pool to limit or to wait for.
        plain_url(url, "max_connections", "timeout"),
        logger=None,  # type: ignore[arg-type]
        apply_types=False,
        graceful_timeout=0.5,
        retry=patience(),  # a read that failed would cost FastStream's fixed pause of 5 s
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
        decoder=_as_read,
        no_reply=True,
    )
    async def receive(batch: Any) -> None:
        await consumer.take(map(Entry, batch["message_ids"], batch["data"]))


async def _unparsed(raw: Any) -> StreamMessage[Any]:
    """FastStream's parser fails on bytes that are not UTF-8, and anyone may publish those."""
    return StreamMessage(raw_message=raw, body=b"", correlation_id="-", message_id="-")


async def _as_read(message: StreamMessage[Any]) -> Any:
    return message.raw_message
