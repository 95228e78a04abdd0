"""A first sync shows its progress, resumes after a kill, and stays small.

python -m benchmarks.platforms.first_sync [--orders N] [--platform cafe24|naver]
"""

import argparse
import asyncio
import time
from datetime import date, timedelta
from functools import lru_cache

import psutil

from benchmarks.platforms.rig import Rig, running_rig
from tests.support.platforms.cafe24 import order
from tests.support.platforms.naver import product_order
from tests.support.platforms.stand_in import now

DAYS, MOST_MB = 100, 500
_STATE = "SELECT state - 'cursor' FROM platform_jobs WHERE kind = 'orders'"


def stock_up(rig: Rig, platform: str, count: int) -> None:
    today = now()

    @lru_cache(maxsize=1)
    def placed(first: str, _last: str) -> list[dict[str, object]]:
        """Made when asked for, so that the stand-in itself stays small."""
        ago = (today.date() - date.fromisoformat(first)).days
        numbers = range(ago, count, DAYS) if 0 <= ago < DAYS else ()
        return [order(f"O-{n}", "N40", member=f"m{n // 3}", days_ago=ago) for n in numbers]

    rig.cafe24.placed = placed
    for n in range(count if platform == "naver" else 0):
        at = today - timedelta(days=n % DAYS, seconds=n // DAYS)
        rig.naver.add(product_order(f"{n:07}", "DELIVERED", buyer=str(n // 3), at=at))


async def run(platform: str, count: int) -> bool:
    settings = {"platform_calls_per_second": 1000, "platform_poll_seconds": 3600}
    async with running_rig(["action"], **settings) as rig:
        stock_up(rig, platform, count)
        connector = psutil.Process(rig.start_connector().pid)
        await rig.connect(platform)
        began, shown, killed_at = time.monotonic(), -1, 0
        peaks = {"connector": 0, "action, with the stand-in": 0}
        while "synced_at" not in (state := rig.value(_STATE)):
            for name, process in zip(peaks, (connector, psutil.Process()), strict=True):
                peaks[name] = max(peaks[name], process.memory_info().rss >> 20)
            if (tenth := int(state.get("done", 0) * 10)) > shown:
                shown = tenth
                print(f"{tenth * 10}%: {state.get('read', 0):,} orders read", flush=True)
            if not killed_at and state.get("read", 0) >= count / 2:
                rig.kill_connectors()
                killed_at, connector = state["read"], psutil.Process(rig.start_connector().pid)
            await asyncio.sleep(0.2)
        seen = getattr(rig, platform).seen
        pages = [str(s.query) for s in seen if s.path.endswith(("/orders", "-statuses"))]
        stored = rig.value("SELECT count(*) FROM orders WHERE platform <> ''")
        print(f"{stored:,} of {count:,} orders stored in {time.monotonic() - began:.0f} s")
        print(
            f"killed at {killed_at:,}; {len(pages) - len(set(pages))} of {len(pages)} pages twice"
        )
        print(f"{len(seen)} calls; most memory in MB: {peaks}")
        return stored == count and killed_at > 0 and peaks["connector"] < MOST_MB


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=100_000)
    parser.add_argument("--platform", choices=("cafe24", "naver"), default="cafe24")
    options = parser.parse_args()
    raise SystemExit(not asyncio.run(run(options.platform, options.orders)))
