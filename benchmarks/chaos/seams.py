"""Stopping a worker at an exact step. The product has no such hooks: they are wrapped round it."""

import os
import signal
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from haru_services.action.ledger import Ledger
from haru_services.action.store import changes, outbox
from haru_services.action.store.transactions import Transactions
from haru_services.supervisor.inbox.mailbox import Lease
from haru_shared.messages.actions import Filed
from haru_shared.streams.reports import Reports


@dataclass(frozen=True)
class Seam:
    service: str
    owner: object
    function: str
    # Given the call's arguments, and after it also the result: whether this call will do.
    before: Callable[..., object] = lambda *_: False
    after: Callable[..., object] = lambda *_: False


# A reply, or a report, is published and acknowledged in one script: nothing lies between.
SEAMS = {
    "after storing the agenda": Seam("supervisor", Lease, "store", after=lambda *_: True),
    "before the commit": Seam("action", changes, "write", after=lambda _, books, *__: books.events),
    "after the commit": Seam(
        "action", Ledger, "execute", after=lambda *a: isinstance(a[-1], Filed)
    ),
    "before the relay marks its rows": Seam("action", outbox, "publish", after=lambda *_: True),
    "before order reports": Seam("order", Reports, "send", before=lambda *_: True),
    "before policy reports": Seam("policy", Reports, "send", before=lambda *_: True),
    "before the reply": Seam(
        "supervisor", Lease, "answer", before=lambda *a: a[-1].trace.reply.confirmations
    ),
    "after the reply": Seam("supervisor", Lease, "answer", after=lambda *_: True),
}


@dataclass(frozen=True)
class Trap:
    """A file that the first worker to reach the seam renames, so that only one falls."""

    folder: Path
    seam: str

    def set(self, how: signal.Signals) -> None:
        draft = self.folder / "draft"
        draft.write_text(how.name)
        draft.rename(self.folder / self.seam)

    def spring(self) -> None:
        sprung = self.folder / f"{self.seam}.{os.getpid()}"
        try:
            (self.folder / self.seam).rename(sprung)
        except FileNotFoundError:
            return
        how = signal.Signals[sprung.read_text()]
        sprung.rename(self.folder / f"caught.{os.getpid()}")
        os.kill(os.getpid(), how)

    def caught(self) -> int | None:
        """The pid of the worker that fell, once."""
        for file in self.folder.glob("caught.*"):
            file.unlink()
            return int(file.suffix[1:])
        return None


def install(service: str, traps: Path) -> None:
    for name, seam in SEAMS.items():
        if seam.service == service:
            _wrap(seam, Trap(traps, name))


def remove_idempotency_key() -> None:
    run = Transactions.run

    async def keyless(transactions: Transactions, subject: Any, rule: Any) -> Any:
        return await run(transactions, replace(subject, key=None), rule)

    setattr(Transactions, "run", keyless)  # noqa: B010 - a method


def _wrap(seam: Seam, trap: Trap) -> None:
    function = getattr(seam.owner, seam.function)

    async def wrapped(*arguments: Any, **options: Any) -> Any:
        if seam.before(*arguments):
            trap.spring()
        result = await function(*arguments, **options)
        if seam.after(*arguments, result):
            trap.spring()
        return result

    setattr(seam.owner, seam.function, wrapped)
