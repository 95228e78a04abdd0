"""The two halves of a run: one fault at a time at each seam, then many at random."""

import asyncio
import random
import signal
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from benchmarks.chaos.cluster import Cluster, Stalled, until
from benchmarks.chaos.seams import SEAMS, Trap
from benchmarks.chaos.workload import Request
from haru_services.cli.launcher.embedded.server import Server
from haru_services.cli.launcher.readiness import CORE_SERVICES
from haru_shared.public import INQUIRIES

AT_A_SEAM = 20  # inquiries sent at a time, until a worker gets there
MOST_WAITING = 400
FREEZES_PER_KILL = 0.3
SERVER_SHARE = 0.08  # of the kills, for each of Redis and Postgres
FROZEN_SECONDS = (0.5, 9.0)  # on both sides of the lease, the reclaim and the socket's timeout


class Resumed(NamedTuple):
    """Seconds from a worker's fall until all that it held was so."""

    taken_over: float
    finished: float


class Faults:
    def __init__(self, cluster: Cluster, requests: list[Request], seed: int) -> None:
        self._cluster, self._dice = cluster, random.Random(seed)
        self._unsent: Iterator[Request] = iter(requests)
        self.kills, self.freezes = Counter[str](), Counter[str]()
        self.resumed_in: dict[str, float] = {}
        self.resumed_in_storm: list[Resumed] = []  # with the wait for whatever else was down

    async def at_seam(self, seam: str, how: signal.Signals) -> None:
        """A frozen worker is thawed once others have done its work, which it then does again."""
        cluster, trap = self._cluster, Trap(self._cluster.traps, seam)
        names = await until("every worker", cluster.all_ready)
        trap.set(how)
        pid, fell_at = await self._feed(trap)
        service = SEAMS[seam].service
        resumed = await self._resuming(service, names[pid], fell_at)
        if how is signal.SIGKILL:
            self.kills[service] += 1
            if resumed:
                self.resumed_in[seam] = resumed.finished
        else:
            self.freezes[service] += 1
            await cluster.drain_to(0)
            cluster.signal(pid, signal.SIGCONT)
        await cluster.drain_to(0)

    async def storm(self, kills: int) -> None:
        """Sends all that is left, striking while each share of it is being served."""
        cluster, dice, unsent = self._cluster, self._dice, list(self._unsent)
        plan = self._plan(kills)
        recoveries: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as aftermath:
            for number, (target, how) in enumerate(plan):
                which, lull, lasts = dice.random(), dice.uniform(0, 0.15), dice.random()
                await cluster.drain_to(MOST_WAITING)
                server = {"redis": cluster.redis, "postgres": cluster.postgres}.get(target)
                if target in recoveries:
                    await recoveries[target]
                pid, name = (0, "") if server else await self._worker_of(target, which)
                start, end = (len(unsent) * n // len(plan) for n in (number, number + 1))
                await cluster.send(unsent[start:end])
                await asyncio.sleep(lull)
                (self.kills if how is signal.SIGKILL else self.freezes)[target] += 1
                if server:
                    await cluster.crash(server)
                    recoveries[target] = aftermath.create_task(_restart(server, 2 * lasts))
                    continue
                cluster.signal(pid, how)
                if how is signal.SIGSTOP:
                    aftermath.create_task(self._thaw(pid, lasts))
                else:
                    aftermath.create_task(self._note_resuming(target, name, time.monotonic()))
                    await self._replaced(pid)
        await cluster.drain_to(0)

    def _plan(self, kills: int) -> list[tuple[str, signal.Signals]]:
        servers = ["redis", "postgres"] * max(round(kills * SERVER_SHARE), 1)
        killed = servers + self._dice.choices(CORE_SERVICES, k=max(kills - len(servers), 0))
        frozen = self._dice.choices(CORE_SERVICES, k=round(kills * FREEZES_PER_KILL))
        plan = [(name, signal.SIGKILL) for name in killed]
        plan += [(name, signal.SIGSTOP) for name in frozen]
        self._dice.shuffle(plan)
        return plan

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
            async def has_left() -> bool:
                return not held & await self._pending(stream, service, *consumer)

            await until(f"the work of {worker} to resume", has_left)
            return time.monotonic() - fell_at

        if not held:
            return None
        return Resumed(await seconds_until_it_leaves(worker), await seconds_until_it_leaves())

    async def _note_resuming(self, service: str, worker: str, fell_at: float) -> None:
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
        shortest, longest = FROZEN_SECONDS
        await asyncio.sleep(shortest + share * (longest - shortest))
        self._cluster.signal(pid, signal.SIGCONT)


async def _restart(server: Server, after_seconds: float) -> None:
    await asyncio.sleep(after_seconds)
    await asyncio.to_thread(server.start)
