"""Haru's keys in Redis at one instant, with their consumer groups and expiry times."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import IO, Any

import click
from redis import Redis, ResponseError

from haru_services.cli.launcher.connections import redis_at
from haru_services.gateway.address import URL_KEY

PATIENCE_SECONDS = 600
BATCH = 500
# These belong to running processes. A turn that was under way sends its requests again.
NOT_SAVED = ("haru:worker", "haru:lease:", "haru:requests:", "haru:reports:", URL_KEY)

# One script, so that mailboxes, conversations and streams agree. It needs no access to
# Redis's files, which a hosted server would not give.
_SNAPSHOT = """
local rows = {}
for _, key in ipairs(redis.call('KEYS', 'haru:*')) do
  local saved = true
  for _, prefix in ipairs(ARGV) do saved = saved and key:sub(1, #prefix) ~= prefix end
  if saved then
    rows[#rows + 1] = {key, redis.call('DUMP', key), math.max(redis.call('PEXPIRETIME', key), 0)}
  end
end
return rows
"""


@dataclass(frozen=True)
class RedisCopy:
    redis: Redis

    @classmethod
    @contextmanager
    def of(cls, url: str) -> Iterator["RedisCopy"]:
        with redis_at(url, seconds=PATIENCE_SECONDS) as redis:
            yield cls(redis)

    def is_empty(self) -> bool:
        return next(self._keys(), None) is None

    def save(self, file: IO[bytes]) -> None:
        rows: Any = self.redis.eval_ro(_SNAPSHOT, 0, *NOT_SAVED)
        for key, value, expires_at in rows:
            line = json.dumps([b64encode(key).decode(), b64encode(value).decode(), expires_at])
            file.write(f"{line}\n".encode())

    def load(self, file: IO[bytes]) -> None:
        while lines := list(islice(file, BATCH)):
            with self.redis.pipeline(transaction=False) as batch:
                for key, value, expires_at in map(json.loads, lines):
                    batch.restore(b64decode(key), expires_at, b64decode(value), absttl=True)
                results = batch.execute(raise_on_error=False)
            if refusal := next((r for r in results if isinstance(r, ResponseError)), None):
                raise click.ClickException(
                    f"Redis refused the backup ({refusal}). It must be as new as the one saved."
                )

    def clear(self) -> None:
        for key in self._keys():
            self.redis.unlink(key)

    def _keys(self) -> Iterator[bytes]:
        return self.redis.scan_iter("haru:*", count=BATCH)
