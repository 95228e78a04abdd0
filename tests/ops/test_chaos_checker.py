"""The checker is only worth its passes if it notices each kind of damage."""

import copy
from dataclasses import replace

import pytest

from benchmarks.chaos import checker
from benchmarks.chaos.evidence import Evidence, stock_in
from benchmarks.chaos.workload import SCARCE, Workload
from tests.support.faults import sql
from tests.support.gateway import start_gateway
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


def copy_backwards(seen):
    seen.copied.reverse()


NOTICED_BY = {
    "nothing is written twice or unasked": write_twice,
    "the gateway has every answer in order": copy_backwards,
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
    workload = replace(Workload.of(200, seed=1), has_a_gateway=True)
    haru = await start_haru(workload.write_shop(tmp_path / "shop"))
    await start_gateway(haru)
    stock = stock_in(haru.database_url)
    for request in workload.requests:
        await haru.send(request.inquiry.model_dump())
    await until(lambda: len(haru.answers) == len(workload.requests))
    for answer in haru.answers:
        await haru.events_of(answer)
    copies = "SELECT count(*) FROM turns UNION ALL SELECT count(*) FROM channel_replies"
    await until(lambda: sql(haru.database_url, copies) == [(200,), (200,)])
    return workload, await Evidence.gather(haru.client.redis, haru.database_url, stock)


async def test_a_calm_run_passes_and_each_check_notices_its_own_damage(calm_run):
    workload, seen = calm_run

    assert checker.check(workload, seen) == {name: [] for name in NOTICED_BY}
    for name, damage in NOTICED_BY.items():
        damage(damaged := copy.deepcopy(seen))
        assert checker.check(workload, damaged)[name], name

    # A replica's lag excuses a lost answer in a conversation that it touched, and no second write.
    damaged, exposed = copy.deepcopy(seen), {seen.answers[0].conversation_id}
    lose_an_answer(damaged)
    assert not any(checker.check(workload, damaged, exposed).values())
    assert checker.losses_in(exposed, workload, damaged)["every inquiry is answered"]
    write_twice(damaged)
    everyone = {answer.conversation_id for answer in seen.answers}
    assert checker.check(workload, damaged, everyone)["nothing is written twice or unasked"]
