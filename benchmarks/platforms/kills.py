"""Claims and board answers reach the platforms once each, through kills and lost responses.

python -m benchmarks.platforms.kills [--claims N] [--posts N]
"""

import argparse
import asyncio
import itertools
import random
import time
from collections import Counter

from benchmarks.platforms.rig import SEAMS, Rig, running_rig
from haru_services.cli.launcher.readiness import CORE_SERVICES
from haru_shared.messages.actions import Execute
from haru_shared.messages.commands import Cancel, Line, Return
from haru_shared.messages.connector import SetPosting
from haru_shared.messages.platforms import SendToPlatform
from haru_shared.messages.staff import MoveClaim
from haru_shared.streams import names
from tests.support.platforms.cafe24 import order
from tests.support.platforms.naver import product_order

CONNECTORS, LONGEST_LIFE_SECONDS, STALL_SECONDS = 2, 40, 300
_UNPAID = """
    SELECT array_agg(id) FROM claims
    WHERE at_platform ->> 'state' = 'awaits_refund' AND kind = 'cancel'
"""
_ENTERED = "SELECT count(*) FROM claims WHERE at_platform ->> 'state' IN ('done', 'finished')"
_POSTED = "SELECT count(*) FROM platform_posts WHERE state = 'posted'"


def place_orders(rig: Rig, count: int) -> list[tuple[str, Cancel | Return]]:
    """Half at each platform: returns, whole cancellations, and cancellations of one unit of two."""
    wishes: list[tuple[str, Cancel | Return]] = []
    for n in range(count):
        key, is_return, quantity = f"{n:06}", n % 6 < 2, 2 if n % 6 > 3 else 1
        if n % 2:
            status = "DELIVERED" if is_return else "PAYED"
            rig.naver.add(product_order(key, status, buyer=key, quantity=quantity))
        else:
            rig.cafe24.add(order(key, "N40" if is_return else "N20", member=key, quantity=quantity))
        command = (Return if is_return else Cancel)(order_id=key, items=[Line(line=1, quantity=1)])
        wishes.append((f"naver-{key}" if n % 2 else key, command))
    return wishes


async def file_and_approve(rig: Rig, customer: str, command: Cancel | Return) -> None:
    ids = dict.fromkeys(("key", "inquiry_id", "conversation_id", "customer_id"), customer)
    claim = (await rig.ask(names.ACTION_REQUESTS, Execute(**ids, command=command)))["claim"]
    approval = MoveClaim(actor="o", claim_id=claim["id"], move="approve", expected=claim["status"])
    await rig.ask(names.STAFF_REQUESTS, approval)


async def press_refund(rig: Rig) -> None:
    for claim_id in rig.value(_UNPAID) or []:
        press = SendToPlatform(actor="o", claim_id=claim_id, expected="approved", pay=True)
        await rig.ask(names.PLATFORM_REQUESTS, press)


async def run(claims: int, posts: int) -> bool:
    settings = {"platform_calls_per_second": 1000, "platform_timeout_seconds": 6}
    async with running_rig([*CORE_SERVICES], platform_history_days=1, **settings) as rig:
        wishes = place_orders(rig, claims)
        rig.start_connector()
        for name in ("cafe24", "naver"):
            await rig.connect(name)
            await rig.ask(names.CONNECTOR_REQUESTS, SetPosting(platform=name, posting=True))
        synced = "SELECT count(*) = 6 FROM platform_jobs WHERE state ? 'synced_at'"
        while not rig.value(synced):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        rig.kill_connectors()

        for at in range(0, claims, 20):
            await asyncio.gather(*(file_and_approve(rig, *wish) for wish in wishes[at : at + 20]))
        asked = [(rig.cafe24, rig.cafe24.ask("블루 L 재고 있나요?")) for _ in range(posts // 2)]
        asked += [(rig.naver, rig.naver.ask("네이비 재고 있나요?")) for _ in range(posts // 2)]
        rig.database.execute("UPDATE platform_jobs SET due_at = now() WHERE kind = 'boards'")
        rig.cafe24.lost_share = rig.naver.lost_share = 0.1
        kills = await churn(rig, (claims, len(asked)))

        written = Counter(
            w.path.split("/")[5][:6]
            for w in rig.cafe24.writes + rig.naver.writes
            if "orders/" in w.path
        )
        per_claim = Counter(written[command.order_id] for _, command in wishes)
        per_post = Counter(len(platform.answers_to(number)) for platform, number in asked)
        calls = len(rig.cafe24.seen) + len(rig.naver.seen)
        print(f"kills: {kills.total()} {dict(kills)}")
        print(f"responses lost: {rig.cafe24.lost + rig.naver.lost} of {calls}")
        print(f"claims by the writes that reached the platform: {dict(per_claim)}")
        print(f"posts by their answers: {dict(per_post)}")
        return {*per_claim, *per_post} == {1} and kills.keys() >= SEAMS.keys()


async def churn(rig: Rig, goal: tuple[int, int]) -> Counter[str]:
    """Each connector dies at its seam. One that never gets there is killed wherever it is."""
    seams, chance, kills = itertools.cycle(SEAMS), random.Random(16), Counter[str]()
    running: dict[object, tuple[str, float]] = {}
    reached, moved_at = (0, 0), time.monotonic()
    while reached != goal and time.monotonic() - moved_at < STALL_SECONDS:
        for process in rig.processes:
            if process not in running:
                continue
            seam, born = running[process]
            if not process.is_alive():
                kills[seam if process.exitcode == -9 else "crashed"] += 1
                del running[process]
            elif time.monotonic() - born > LONGEST_LIFE_SECONDS:
                running[process] = "anywhere", born
                process.kill()
        while len(running) < CONNECTORS:
            seam = next(seams)
            passes = chance.randrange(40) if kills[seam] else 0
            running[rig.start_connector(seam, passes)] = seam, time.monotonic()
        await press_refund(rig)
        await asyncio.sleep(1)
        if (counts := (rig.value(_ENTERED), rig.value(_POSTED))) != reached:
            if counts[0] // 100 > reached[0] // 100:
                print(f"{counts[0]} claims entered, {counts[1]} posts answered", flush=True)
            reached, moved_at = counts, time.monotonic()
    print(f"confirmed in Haru: {reached[0]} claims, {reached[1]} posts")
    return kills


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--claims", type=int, default=1000)
    parser.add_argument("--posts", type=int, default=100)
    options = parser.parse_args()
    raise SystemExit(not asyncio.run(run(options.claims, options.posts)))
