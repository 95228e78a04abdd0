"""A home: the folder of one stack, its lock, and the record of what runs there."""

import fcntl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from pydantic import BaseModel, ValidationError

from haru_services.cli.launcher.embedded.folders import make_passage
from haru_services.cli.settings import default_home
from haru_shared.settings import Settings


class Launched(BaseModel):
    redis_url: str
    database_url: str
    pids: list[int]  # of the workers


class HomeInUse(click.ClickException):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"Haru is already running in {path}. Stop it, or set HARU_HOME to another folder."
        )


class Home:
    def __init__(self, settings: Settings) -> None:
        self.path = (settings.home or default_home()).expanduser().resolve()
        self._lock, self._guests = self.path / "lock", self.path / "guests.lock"
        self._record = self.path / "launched.json"

    @contextmanager
    def held(self) -> Iterator[None]:
        """The kernel frees the lock when its holder dies, so a crash leaves none behind."""
        try:
            make_passage(self.path)
            self._lock.touch(mode=0o600)
            self._guests.touch(mode=0o600)
            lock = self._lock.open()
        except OSError as error:
            raise click.ClickException(
                f"Cannot use {self.path} as a home ({error.strerror}). Set HARU_HOME to another."
            ) from error
        with lock:
            for _ in range(10):  # `is_held` takes it for an instant
                if _try_lock(lock.fileno(), fcntl.LOCK_EX):
                    break
                time.sleep(0.05)
            else:
                raise HomeInUse(self.path)
            self.forget()
            try:
                yield
            finally:
                self.forget()

    def is_held(self) -> bool:
        try:
            with self._lock.open() as lock:
                return not _try_lock(lock.fileno(), fcntl.LOCK_SH)
        except OSError:
            return False

    @contextmanager
    def visited(self) -> Iterator[None]:
        """Keeps a stack that another command started for itself from stopping under us."""
        with self._guests.open() as guests:
            fcntl.flock(guests, fcntl.LOCK_SH)
            yield

    def close_to_guests(self) -> None:
        with self._guests.open() as guests:
            if not _try_lock(guests.fileno(), fcntl.LOCK_EX):
                click.echo("Waiting for another command that uses this stack.", err=True)
                fcntl.flock(guests, fcntl.LOCK_EX)
            self.forget()

    def record(self, launched: Launched) -> None:
        draft = self._record.with_suffix(".new")
        draft.touch(mode=0o600)  # URLs can hold passwords
        draft.write_text(launched.model_dump_json())
        draft.replace(self._record)

    def forget(self) -> None:
        self._record.unlink(missing_ok=True)

    def launched(self) -> Launched | None:
        """None unless a stack runs here and has launched its workers."""
        try:
            return (
                Launched.model_validate_json(self._record.read_bytes()) if self.is_held() else None
            )
        except (OSError, ValidationError):
            return None


def with_urls_of_home(settings: Settings) -> Settings:
    if (launched := Home(settings).launched()) is None:
        return settings
    urls = {
        "redis_url": settings.redis_url or launched.redis_url,
        "database_url": settings.database_url or launched.database_url,
    }
    return settings.model_copy(update=urls)


def _try_lock(handle: int, kind: int) -> bool:
    try:
        fcntl.flock(handle, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
