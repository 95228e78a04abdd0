"""The FastStream subscribers that bring each of a worker's consumers its new entries."""

import asyncio
import logging
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from faststream import AckPolicy
from faststream.message import StreamMessage
from faststream.redis import RedisBroker, RedisSentinelBroker, StreamSub

from haru_shared.streams.connection import BLOCK_MS, patience, plain_url
from haru_shared.streams.consumer import Consumer
from haru_shared.streams.entries import Entry
from haru_shared.streams.sentinels import Sentinels

log = logging.getLogger(__name__)

WATCH_SECONDS = 0.5


async def keep_subscribed(url: str, consumers: list[Consumer], started: asyncio.Event) -> None:
    while True:
        for consumer in consumers:
            await consumer.create_group()
        broker = _broker_for(url, consumers)
        try:
            with suppress(TimeoutError):  # FastStream gives a start 3 s; an outage may outlast it
                await broker.start()
                started.set()
                while all(each.running for each in broker.subscribers):  # noqa: ASYNC110
                    await asyncio.sleep(WATCH_SECONDS)
                log.warning("Redis has lost a consumer group; making it again")
        finally:
            await broker.stop()


def _broker_for(url: str, consumers: list[Consumer]) -> RedisBroker:
    # Each subscriber holds one connection, so there is no pool to limit or to wait for.
    url = plain_url(url, "max_connections", "timeout")
    options: dict[str, Any] = {
        "logger": None,
        "apply_types": False,
        "graceful_timeout": 0.5,
        "retry": patience(),  # a read that failed would cost FastStream's fixed pause of 5 s
    }
    broker = (
        _through(named, options)
        if (named := Sentinels.named_in(url))
        else RedisBroker(url, **options)
    )
    for consumer in consumers:
        _subscribe(broker, consumer)
    return broker


def _through(sentinels: Sentinels, options: dict[str, Any]) -> RedisBroker:
    return RedisSentinelBroker(
        f"redis://?{urlencode(sentinels.options)}",
        sentinels=sentinels.addresses,
        sentinel_master_name=sentinels.master,
        sentinel_kwargs=sentinels.own_options,
        connection_class=sentinels.connection_class,
        **options,
    )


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
