"""The checker is only worth its passes if it notices each kind of damage."""

import copy

import pytest

from benchmarks.chaos import checker
from benchmarks.chaos.evidence import Evidence, stock_in
from benchmarks.chaos.workload import SCARCE, Workload
from tests.support.harness import until


def lose_an_answer(seen):
    seen.replies.remove(seen.answers[0])


def write_twice(seen):
    seen.claims.append(seen.claims[0] | {"id": "A-9999"})


def lose_a_claim(seen):
    seen.claims.pop()


def lose_an_event(seen):
    seen.events.pop()


def lose_a_unit(seen):
    seen.stock[SCARCE] -= 1


def waive_every_fee(seen):
    for claim in seen.claims:
        claim["detail"]["fee"] = 0


def answer_backwards(seen):
    seen.replies.reverse()


NOTICED_BY = {
    "every inquiry is answered": lose_an_answer,
    "each request has one effect": write_twice,
    "every number told is in the ledger": lose_a_claim,
    "every ledger number was told": write_twice,
    "events match the ledger": lose_an_event,
    "stock adds up": lose_a_unit,
    "waivers add up": waive_every_fee,
    "conversations kept their order": answer_backwards,
}


@pytest.fixture
async def calm_run(start_haru, tmp_path):
    workload = Workload.of(200, seed=1)
    haru = await start_haru(workload.write_shop(tmp_path / "shop"))
    stock = stock_in(haru.database_url)
    for request in workload.requests:
        await haru.send(request.inquiry.model_dump())
    await until(lambda: len(haru.answers) == len(workload.requests))
    for answer in haru.answers:
        await haru.events_of(answer)
    return workload, await Evidence.gather(haru.client.redis, haru.database_url, stock)


async def test_a_calm_run_passes_and_each_check_notices_its_own_damage(calm_run):
    workload, seen = calm_run

    assert checker.check(workload, seen) == {name: [] for name in NOTICED_BY}
    for name, damage in NOTICED_BY.items():
        damage(damaged := copy.deepcopy(seen))
        assert checker.check(workload, damaged)[name], name
