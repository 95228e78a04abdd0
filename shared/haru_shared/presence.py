"""Which workers are alive. Each renews a key of its own once it is ready to serve."""

from collections.abc import Callable
from typing import Any

from redis import Redis

from haru_shared.message import Message

WORKERS = "haru:workers"
PROBE_KEY = "haru:probe"  # written to learn whether Redis takes writes
LIFETIME_SECONDS = 5


class Presence(Message):
    service: str
    pid: int
    host: str
    metrics_port: int | None = None
    problem: str | None = None  # what keeps it from working, and what to do


def key_of(name: str) -> str:
    return f"haru:worker:{name}"


def live_workers(redis: Redis) -> list[Presence]:
    members: Any = redis.smembers(WORKERS)
    names = sorted(name.decode() for name in members)
    found: Any = redis.mget([key_of(name) for name in names]) if names else []
    if gone := [name for name, value in zip(names, found, strict=True) if value is None]:
        redis.srem(WORKERS, *gone)
    return [Presence.model_validate_json(value) for value in found if value is not None]


def forget(redis: Redis, gone: Callable[[Presence], bool]) -> None:
    """Without waiting for the keys to expire. A worker that is alive after all says so again."""
    members: Any = redis.smembers(WORKERS)
    for key in (key_of(name.decode()) for name in members):
        value: Any = redis.get(key)
        if value is not None and gone(Presence.model_validate_json(value)):
            redis.delete(key)
