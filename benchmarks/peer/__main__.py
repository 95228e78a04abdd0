"""Haru beside langgraph-supervisor, in interleaved rounds on the same servers: `make bench`."""

import argparse
import os
import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urlsplit

import psutil
import psycopg

from benchmarks.peer.customers import play_on_streams
from benchmarks.peer.floor import floor_on
from benchmarks.peer.load import Round
from benchmarks.peer.peer_process import CORES, SETUPS, peer_on
from benchmarks.peer.shop import add_customers, count_claims
from benchmarks.peer.stack import Stack, haru_up
from haru_services.action.setup import set_up

CONVERSATIONS_A_SECOND = 500  # more than Haru finishes: each needs a customer of its own
LONE_SPELLS, LONE_SECONDS = 3, 0.6  # in each round


@dataclass
class Contender:
    name: str
    play: Callable[[range, int, float], Round]
    at_once: int  # conversations, when it is under load
    customers: range  # those who have not written yet
    turns: int = 0
    loaded: list[Round] = field(default_factory=list)
    alone: list[Round] = field(default_factory=list)

    def run(self, at_once: int, seconds: float) -> Round:
        played = self.play(self.customers, at_once, seconds)
        self.turns += len(played.waits)
        # The peer's processes share the customers out, and do not keep in step.
        self.customers = self.customers[len(played.waits) // 3 * CORES :]
        return played

    @property
    def rate(self) -> float:
        return statistics.mean(each.rate for each in self.loaded)

    @property
    def wait_ms(self) -> float:
        return statistics.median(wait for each in self.alone for wait in each.waits) * 1000


def on_streams(redis_url: str) -> Callable[[range, int, float], Round]:
    return lambda customers, *load: play_on_streams(redis_url, iter(customers), *load)


def second_database(url: str, customers: int) -> str:
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute("CREATE DATABASE peer")
    url = urlsplit(url)._replace(path="/peer").geturl()
    set_up(url, None)
    add_customers(url, customers)
    return url


def compete(stack: Stack, contenders: list[Contender], rounds: int, seconds: float) -> Counter[str]:
    """Returns the CPU seconds that the first contender, Haru, used under load."""
    cpu: Counter[str] = Counter()
    for contender in contenders:
        contender.run(contender.at_once, 1)  # warms up
    for number in range(1, rounds + 1):
        print(f"Round {number} of {rounds}", flush=True)
        for contender in contenders:
            before = stack.cpu_seconds()
            contender.loaded.append(contender.run(contender.at_once, seconds))
            if contender is contenders[0]:
                cpu += stack.cpu_seconds() - before
        # In short spells, so that a machine whose speed drifts treats all alike.
        for _ in range(LONE_SPELLS):
            for contender in contenders:
                contender.alone.append(contender.run(1, LONE_SECONDS))
    return cpu


def report(contenders: list[Contender], cpu: Counter[str]) -> None:
    haru = contenders[0]
    print(f"\n{'':30}{'turns/s':>8}{'(range)':>14}{'lone wait':>12}   Haru's rate, wait")
    for each in contenders:
        rates = [played.rate for played in each.loaded]
        spread = f"({min(rates):.0f}-{max(rates):.0f})"
        ratios = f"{haru.rate / each.rate:.2f}x, {haru.wait_ms / each.wait_ms:.3f}x"
        print(f"{each.name:30}{each.rate:8.0f}{spread:>14}{each.wait_ms:9.1f} ms   {ratios}")
    turns = sum(len(played.waits) for played in haru.loaded)
    parts = ", ".join(f"{part} {used / turns * 1000:.2f}" for part, used in cpu.most_common())
    print(f"\nHaru's CPU, ms a turn under load: {cpu.total() / turns * 1000:.2f} ({parts})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seconds", type=float, default=2, help="of load in each round")
    parser.add_argument("--at-once", type=int, default=256, help="Haru's conversations in flight")
    parser.add_argument("--peer-at-once", type=int, default=8 * CORES)
    parser.add_argument("--supervisors", type=int, default=CORES, help="as the peer's processes")
    options = parser.parse_args()
    print(f"{CORES} cores; load average before the run {os.getloadavg()[0]:.2f}")
    began = psutil.cpu_times()
    count = int(CONVERSATIONS_A_SECOND * CORES * (options.rounds * options.seconds + 4) * 1.5)
    with haru_up("--scale", f"supervisor={options.supervisors}") as stack:
        add_customers(stack.database_url, count)
        peer_url, floor_url = second_database(stack.database_url, count), f"{stack.redis_url}?db=1"
        with peer_on(peer_url) as peer, floor_on(floor_url, peer_url):
            haru = Contender("Haru", on_streams(stack.redis_url), options.at_once, range(count))
            peers = [
                Contender(
                    f"peer, {setup}",
                    partial(peer.play, setup),
                    options.peer_at_once,
                    range(number, count, len(SETUPS)),
                )
                for number, setup in enumerate(SETUPS)
            ]
            floor = Contender("floor", on_streams(floor_url), options.at_once, range(10**9))
            cpu = compete(stack, [haru, *peers, floor], options.rounds, options.seconds)
        for url, writers in ((stack.database_url, [haru]), (peer_url, peers)):
            if (claims := count_claims(url)) * 3 != (turns := sum(c.turns for c in writers)):
                raise SystemExit(f"{turns} turns wrote {claims} claims, not one in three.")
    report([haru, *peers, floor], cpu)
    ended = psutil.cpu_times()
    stolen = getattr(ended, "steal", 0) - getattr(began, "steal", 0)
    print(f"The hypervisor withheld {stolen / (sum(ended) - sum(began)):.0%} of the CPU time.")


if __name__ == "__main__":
    main()
