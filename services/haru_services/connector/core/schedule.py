"""The jobs that are due. One worker holds a job at a time, by a lease that it keeps renewing."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY, insert
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.connector.core.tables import accounts, jobs
from haru_shared.db.postgres import transaction
from haru_shared.messages.connector import Problem

_NOW = sa.func.now()
_NAME = (jobs.c.platform, jobs.c.kind, jobs.c.key)


class LeaseLost(Exception):
    """Another worker has the job, or its platform was disconnected."""


@dataclass
class Job:
    platform: str
    kind: str
    key: str
    state: dict[str, Any]
    failures: int
    holder: str


class Schedule:
    def __init__(self, engine: AsyncEngine, call_seconds: float) -> None:
        self._engine = engine
        # Long enough that a call made under a lease has ended before another worker takes over.
        self.lease = timedelta(seconds=2 * call_seconds)

    async def prompt(
        self, platform: str, kind: str, keys: Iterable[str] = ("",), *, only_new: bool = False
    ) -> None:
        """Makes these jobs due, creating those that do not exist."""
        if not (keys := sorted(set(keys))):
            return
        each = sa.func.unnest(sa.literal(keys, ARRAY(sa.Text)))
        rows = sa.select(accounts.c.platform, sa.literal(kind), each)
        new = insert(jobs).from_select(_NAME, rows.where(accounts.c.platform == platform))
        due = {"due_at": sa.func.least(jobs.c.due_at, _NOW), "prompted": True}
        await self._run(
            new.on_conflict_do_nothing()
            if only_new
            else new.on_conflict_do_update(index_elements=_NAME, set_=due)
        )

    async def take(self) -> Job | None:
        due = sa.select(*_NAME).where(jobs.c.due_at <= _NOW, jobs.c.held_until <= _NOW)
        first = due.order_by(jobs.c.due_at).limit(1).with_for_update(skip_locked=True).cte()
        found = await self._run(
            jobs.update()
            .where(*(column == first.c[column.name] for column in _NAME))
            .values(holder=uuid4().hex, held_until=_NOW + self.lease, prompted=False)
            .returning(*_NAME, jobs.c.state, jobs.c.failures, jobs.c.holder)
        )
        return Job(*row) if (row := found.first()) else None

    async def renew(self, job: Job) -> None:
        await self._update(job, held_until=_NOW + self.lease)

    async def save(self, job: Job) -> None:
        await self._update(job, held_until=_NOW + self.lease, state=job.state)

    async def finish(self, job: Job, again_in: float | None) -> None:
        """With no `again_in` the job ends, unless it was prompted meanwhile."""
        if again_in is None:
            ended = await self._run(jobs.delete().where(*_held(job), ~jobs.c.prompted))
            if ended.rowcount:
                return
        later = _NOW + timedelta(seconds=again_in or 0)
        await self._update(
            job,
            due_at=sa.case((jobs.c.prompted, _NOW), else_=later),
            state=job.state,
            **{"holder": None, "held_until": _NOW, "done_at": _NOW, "failures": 0, "fault": None},
        )

    async def fail(self, job: Job, problem: Problem, again_in: float) -> None:
        """The lease is left to run out, as a call may still be on its way."""
        await self._update(
            job,
            due_at=sa.case((jobs.c.prompted, _NOW), else_=_NOW + timedelta(seconds=again_in)),
            held_until=_NOW + self.lease,
            holder=None,
            failures=job.failures + 1,
            **problem.model_dump(),
        )

    async def _update(self, job: Job, **values: object) -> None:
        if not (await self._run(jobs.update().where(*_held(job)).values(values))).rowcount:
            raise LeaseLost

    async def _run(self, statement: sa.Executable) -> "sa.CursorResult[*tuple[Any, ...]]":
        async with transaction(self._engine) as connection:
            return await connection.execute(statement)


def _held(job: Job) -> list[sa.ColumnElement[bool]]:
    return [column == getattr(job, column.name) for column in (*_NAME, jobs.c.holder)]
