"""A master, a replica and a Sentinel on loopback ports, for failing over."""

import shutil
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from redis import Redis, RedisError

from haru_services.cli.launcher.children import Child
from haru_services.cli.launcher.embedded.programs import find_redis

HOST, NAME = "127.0.0.1", "haru"
PATIENCE_SECONDS = 120
NOTICED_AFTER_MS = 2000  # a busy machine must not pass for a dead one


class Node:
    def __init__(self, folder: Path) -> None:
        with socket.create_server((HOST, 0)) as free:
            self.port: int = free.getsockname()[1]
        self._folder, self._program = folder, find_redis()
        self.child: Child | None = None
        self.admin = Redis.from_url(f"redis://{HOST}:{self.port}", protocol=2)
        folder.mkdir(parents=True)

    def start(self, settings: list[str], *flags: str) -> None:
        lines = [f"bind {HOST}", f"port {self.port}", "logfile log", *settings]
        (self._folder / "conf").write_text("\n".join([*lines, ""]))
        command = [str(self._program), "./conf", *flags]
        self.child = Child(
            command, cwd=self._folder, env={"LC_ALL": "C"}, stdout=subprocess.DEVNULL
        )
        _wait_for("Redis to start", self.admin.ping)

    def empty(self) -> None:
        shutil.rmtree(self._folder)
        self._folder.mkdir()

    def kill(self) -> None:
        if self.child:
            self.child.wait(0)
        self.admin.close()


class Replicas:
    def __init__(self, home: Path, fsync: str = "always") -> None:
        self.master, self.replica, self._sentinel = (Node(home / name) for name in "abs")
        self.url = f"redis+sentinel://{HOST}:{self._sentinel.port}/{NAME}"
        self._settings = ["appendonly yes", f"appendfsync {fsync}", 'save ""']
        self._settings += ["repl-diskless-sync-delay 0"]

    def start(self) -> None:
        """The master has no replica yet, so one that is killed stays the master."""
        self.start_master()
        self._watch()

    def start_master(self) -> None:
        self.master.start(self._settings)

    def start_replica(self) -> None:
        self.replica.empty()
        self.replica.start([*self._settings, f"replicaof {HOST} {self.master.port}"])
        self.catch_up()
        self._watch()  # a new Sentinel knows the replica at once, and not in ten seconds
        _wait_for("the Sentinel to see the replica", self._sees_replica)

    def catch_up(self) -> None:
        written: Any = self.master.admin.info("replication")

        def is_in_step() -> bool:
            info: Any = self.replica.admin.info("replication")
            reached = info["slave_repl_offset"] >= written["master_repl_offset"]
            return bool(info["master_link_status"] == "up" and reached)

        _wait_for("the replica to catch up", is_in_step)

    def cut_off(self) -> None:
        """From now on the replica lags: it cannot log in to its master again."""
        self.replica.admin.config_set("masterauth", "wrong")
        self.replica.admin.client_kill_filter(_type="master")

    def _watch(self) -> None:
        self._sentinel.kill()
        watch = [
            f"sentinel monitor {NAME} {HOST} {self.master.port} 1",
            f"sentinel down-after-milliseconds {NAME} {NOTICED_AFTER_MS}",
        ]
        self._sentinel.start(watch, "--sentinel")

    def fail_over(self) -> None:
        """Kills the master, and waits until the Sentinel has put the replica in its place."""
        self.master.kill()
        self.master, self.replica = self.replica, self.master
        _wait_for("the failover", lambda: self._master_port() == self.master.port)

    def stop(self) -> None:
        for node in (self._sentinel, self.replica, self.master):
            node.kill()

    def _sees_replica(self) -> bool:
        seen: Any = self._sentinel.admin.execute_command("SENTINEL SLAVES", NAME)  # type: ignore[no-untyped-call]
        return any(each["master-link-status"] == "ok" for each in seen)

    def _master_port(self) -> int:
        found: Any = self._sentinel.admin.execute_command("SENTINEL MASTER", NAME)  # type: ignore[no-untyped-call]
        return int(found["port"])


def _wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(RedisError):
            if condition():
                return
        time.sleep(0.02)
    raise TimeoutError(f"waited {PATIENCE_SECONDS} s for {what}")
