"""Redis on a private socket, with an append-only file."""

from contextlib import suppress
from pathlib import Path
from typing import IO

from redis import Redis, RedisError

from haru_services.cli.launcher.children import Child
from haru_services.cli.launcher.embedded.folders import socket_folder
from haru_services.cli.launcher.embedded.programs import find_redis
from haru_services.cli.launcher.embedded.server import Server
from haru_services.cli.settings import Fsync


class RedisServer(Server):
    name = "redis"

    def __init__(self, home: Path, *, fsync: Fsync) -> None:
        super().__init__(home, socket_folder(home) / "redis.sock")
        self.url = f"unix://{self.socket}"
        self._program, self._fsync = find_redis(), fsync

    def _launch(self, log: IO[bytes]) -> Child:
        self.data.mkdir(mode=0o700, exist_ok=True)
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
