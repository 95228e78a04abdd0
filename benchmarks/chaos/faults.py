"""The two halves of a run: one fault at a time at each seam, then many at random."""

import asyncio
import random
import signal
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import islice
from typing import NamedTuple

from benchmarks.chaos.cluster import PATIENCE_SECONDS, SERVICES, Cluster, Stalled, until
from benchmarks.chaos.seams import SEAMS, Trap
from benchmarks.chaos.spells import SPELLS
from benchmarks.chaos.workload import Request
from haru_shared.public import INQUIRIES

AT_A_SEAM = 20  # inquiries sent at a time, until a worker gets there
MOST_WAITING = 1000
SPELL_SHARE, FAILOVER_SHARE = 0.04, 0.02  # of the faults, for each kind
FROZEN_SHARE = 0.25  # of the faults of workers
FAILOVER = ("redis", "failed over")
LAG_SECONDS, SENT_IN_THE_LAG = 0.2, 10
SPELL_SECONDS = (0.5, 2.5)
FROZEN_SECONDS = (0.5, 9.0)  # on both sides of the lease, the reclaim and the socket's timeout


class Resumed(NamedTuple):
    """Seconds from a worker's fall until all that it held was so."""

    taken_over: float
    finished: float


class Faults:
    def __init__(self, cluster: Cluster, requests: list[Request], seed: int) -> None:
        self._cluster, self._dice = cluster, random.Random(seed)
        self._unsent: Iterator[Request] = iter(requests)
        self.struck = Counter[str]()
        self.exposed: set[str] = set()  # conversations that were under way while a replica lagged
        self.resumed_in: dict[str, float] = {}
        self.resumed_in_storm: list[Resumed] = []  # with the wait for whatever else was down

    async def at_seam(self, seam: str, how: signal.Signals) -> None:
        """A frozen worker is thawed once others have done its work, which it then does again."""
        cluster, trap = self._cluster, Trap(self._cluster.traps, seam)
        names = await until("every worker", cluster.all_ready)
        trap.set(how)
        pid, fell_at = await self._feed(trap)
        service = SEAMS[seam].service
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                resumed = await self._resuming(service, names[pid], fell_at)
        except TimeoutError:
            raise Stalled(f"the work of a worker that fell {seam} did not resume") from None
        if how is signal.SIGKILL:
            self.struck[f"{service} killed"] += 1
            if resumed:
                self.resumed_in[seam] = resumed.finished
        else:
            self.struck[f"{service} frozen"] += 1
            await cluster.drain_to(0)
            cluster.signal(pid, signal.SIGCONT)
        await cluster.drain_to(0)

    async def storm(self, faults: int) -> None:
        """Sends all that is left, striking while each share of it is being served."""
        cluster, dice, unsent = self._cluster, self._dice, list(self._unsent)
        plan = self._plan(faults)
        recoveries: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as aftermath:
            for number, (target, what) in enumerate(plan):
                which, lull, lasts = dice.random(), dice.uniform(0, 0.15), dice.random()
                start, end = (len(unsent) * n // len(plan) for n in (number, number + 1))
                await cluster.drain_to(MOST_WAITING)
                if target in recoveries:
                    await recoveries[target]
                if (target, what) == FAILOVER:
                    await self._fail_over(unsent[start:end])
                elif spell := SPELLS.get((target, what)):
                    await cluster.send(unsent[start:end])
                    await asyncio.sleep(lull)
                    lasting = asyncio.to_thread(
                        _last, spell(cluster), _between(SPELL_SECONDS, lasts)
                    )
                    recoveries[target] = aftermath.create_task(lasting)
                else:
                    pid, name = await self._worker_of(target, which)
                    await cluster.send(unsent[start:end])
                    await asyncio.sleep(lull)
                    if what == "frozen":
                        cluster.signal(pid, signal.SIGSTOP)
                        aftermath.create_task(self._thaw(pid, lasts))
                    else:
                        cluster.signal(pid, signal.SIGKILL)
                        aftermath.create_task(self._note_resuming(target, name, time.monotonic()))
                        await self._replaced(pid)
                self.struck[f"{target} {what}"] += 1
            await cluster.send([] if plan else unsent)
            await cluster.drain_to(0)  # in the group, so that a stall ends whatever waits there

    def _plan(self, faults: int) -> list[tuple[str, str]]:
        """If there is room, each server's every fault, and a kill of each service."""
        plan = [*SPELLS] * max(round(faults * SPELL_SHARE), 1)
        plan += [FAILOVER] * max(round(faults * FAILOVER_SHARE), 1)
        plan = [*plan, *((service, "killed") for service in SERVICES)][:faults]
        while len(plan) < faults:
            what = "frozen" if self._dice.random() < FROZEN_SHARE else "killed"
            plan.append((self._dice.choice(SERVICES), what))
        self._dice.shuffle(plan)
        return plan

    async def _fail_over(self, share: list[Request]) -> None:
        """To a replica that has lagged for a moment, so that the failover does lose writes."""
        cluster, redis = self._cluster, self._cluster.redis
        await asyncio.gather(  # with a small backlog, few conversations are reported apart
            asyncio.to_thread(redis.start_replica), cluster.drain_to(MOST_WAITING // 10)
        )
        await cluster.send(share[: len(share) // 2])
        cluster.lately.clear()
        self.exposed |= await cluster.unanswered()
        await asyncio.to_thread(redis.catch_up)
        redis.cut_off()
        await cluster.send(share[len(share) // 2 :][:SENT_IN_THE_LAG])
        await asyncio.sleep(LAG_SECONDS)
        await asyncio.to_thread(redis.fail_over)
        self.exposed |= cluster.lately
        await cluster.send(share[len(share) // 2 :][SENT_IN_THE_LAG:])

    async def _feed(self, trap: Trap) -> tuple[int, float]:
        while batch := list(islice(self._unsent, AT_A_SEAM)):
            await self._cluster.send(batch)
            served = asyncio.create_task(self._cluster.drain_to(0))
            while (pid := trap.caught()) is None and not served.done():
                await asyncio.wait([served], timeout=0.02)
            if pid is not None:
                served.cancel()
                return pid, time.monotonic()
            served.result()
        raise Stalled(f"no worker came to the seam {trap.seam}; send more inquiries")

    async def _resuming(self, service: str, worker: str, fell_at: float) -> Resumed | None:
        """None if the worker held nothing."""
        stream = INQUIRIES if service == "supervisor" else f"haru:requests:{service}"
        held = await self._pending(stream, service, worker)

        async def seconds_until_it_leaves(*consumer: str) -> float:
            while held & await self._pending(stream, service, *consumer):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            return time.monotonic() - fell_at

        if not held:
            return None
        return Resumed(await seconds_until_it_leaves(worker), await seconds_until_it_leaves())

    async def _note_resuming(self, service: str, worker: str, fell_at: float) -> None:
        if service == "gateway":  # it follows several streams, and no inquiry waits for it
            return
        if resumed := await self._resuming(service, worker, fell_at):
            self.resumed_in_storm.append(resumed)

    async def _pending(self, stream: str, group: str, *consumer: str) -> set[bytes]:
        rows = await self._cluster.client.xpending_range(stream, group, "-", "+", 10_000, *consumer)
        return {row["message_id"] for row in rows}

    async def _worker_of(self, service: str, which: float) -> tuple[int, str]:
        async def serving() -> list[tuple[int, str]]:
            ready = await self._cluster.ready()
            return sorted((pid, name) for pid, name in ready.items() if name.startswith(service))

        workers = await until(f"a {service} worker", serving)
        return workers[int(which * len(workers))]

    async def _replaced(self, pid: int) -> None:
        async def is_gone() -> bool:
            return pid not in self._cluster.workers

        await until("a killed worker to be replaced", is_gone)

    async def _thaw(self, pid: int, share: float) -> None:
        await asyncio.sleep(_between(FROZEN_SECONDS, share))
        self._cluster.signal(pid, signal.SIGCONT)


def _between(bounds: tuple[float, float], share: float) -> float:
    return bounds[0] + share * (bounds[1] - bounds[0])


def _last(spell: AbstractContextManager[None], seconds: float) -> None:
    with spell:
        time.sleep(seconds)
