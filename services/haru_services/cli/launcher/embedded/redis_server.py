"""Redis on a private socket, with an append-only file."""

import re
from contextlib import suppress
from pathlib import Path
from typing import IO

from redis import Redis, RedisError

from haru_services.cli.launcher.children import Child
from haru_services.cli.launcher.embedded.folders import socket_folder
from haru_services.cli.launcher.embedded.programs import RedisBuild, find_redis, redis_build
from haru_services.cli.launcher.embedded.server import Server
from haru_services.cli.settings import Fsync

_BUILD = re.compile(rb"(redis|valkey)-ver.(\d+)\.(\d+)", re.DOTALL)


class RedisServer(Server):
    name = "redis"

    def __init__(self, home: Path, *, fsync: Fsync) -> None:
        super().__init__(home, socket_folder(home) / "redis.sock")
        self.url = f"unix://{self.socket}"
        self._record = self.data / "written-by"
        self._program, self._fsync = find_redis(self._written_by()), fsync

    def _written_by(self) -> RedisBuild | None:
        """A home that has no record yet says so in its snapshot's header."""
        for file in (self._record, *self.data.glob("appendonlydir/*.base.rdb")):
            with suppress(FileNotFoundError), file.open("rb") as opened:
                if found := _BUILD.search(opened.read(100)):
                    return RedisBuild(found[1].decode(), int(found[2]), int(found[3]))
        return None

    def _launch(self, log: IO[bytes]) -> Child:
        self.data.mkdir(mode=0o700, exist_ok=True)
        if build := redis_build(self._program):
            self._record.write_text("{}-ver {}.{}\n".format(*build))
        options = {
            "port": "0",
            "unixsocket": str(self.socket),
            "unixsocketperm": "600",
            "appendonly": "yes",
            "appendfsync": self._fsync,
            "save": "",
        }
        arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
        # Redis refuses to start under a locale that the machine lacks.
        command, env = [str(self._program), *arguments], {"LC_ALL": "C"}
        return Child(command, cwd=self.data, env=env, stdout=log, stderr=log)

    def _answers(self) -> bool:
        with suppress(RedisError), Redis.from_url(self.url, protocol=2) as redis:
            return bool(redis.ping())
        return False

    def _stop_orphan(self) -> None:
        with suppress(RedisError), Redis.from_url(self.url, protocol=2) as redis:
            redis.shutdown()
