import asyncio
import json
from typing import get_args

from click.testing import CliRunner

from haru_services.cli.commands.claims import SUBCOMMANDS, WHY, command
from haru_shared.messages.moves import Move
from haru_shared.messages.staff import Obstacle
from tests.action.cases import cancel_of, exchange_for, execute, return_of
from tests.support.harness import until


async def claims(line):
    done = await asyncio.to_thread(CliRunner().invoke, command, line, catch_exceptions=False)
    return done.exit_code, done.output.strip()


def test_every_staff_move_has_a_subcommand_and_every_obstacle_a_reason():
    assert set(SUBCOMMANDS) == set(Move) - {Move.WITHDRAW}
    assert set(SUBCOMMANDS.values()) < set(command.commands)
    assert set(WHY) == set(get_args(Obstacle))


async def test_staff_list_by_deadline_and_decide_from_a_terminal(action, sql):
    await action.ask(execute(return_of(order="H-1005"), "C001"))
    await action.ask(execute(cancel_of(order="H-1002"), "C001"))
    await action.ask(execute(exchange_for("검정 / 270", "H-1001"), "C001"))

    listed = json.loads((await claims("list --json"))[1])

    assert [row["id"] for row in listed] == ["A-1002", "A-1001", "A-1003"]
    assert (listed[0]["amount"], listed[0]["refund_due"]) == (24000, "2026-03-23")
    assert await claims("approve a-1002 --by owner") == (0, "A-1002 is approved. Next: refunded.")
    assert await claims("reject A-1001 --reason 착용") == (0, "A-1001 is rejected.")
    assert (await claims("received A-1003 --on 2026-03-18"))[0] == 0
    assert (await claims("replacement-sent A-1003 --tracking-no 7"))[0] == 0
    await until(lambda: len(action.events) == 7)
    assert action.events[4].detail["note"] == "착용"
    assert sql("SELECT actor FROM audit WHERE verdict = 'approved'") == [("owner",)]
    assert "A-1001" not in (await claims("list"))[1]
    assert "rejected" in (await claims("list --all"))[1]


async def test_a_decision_that_cannot_be_made_exits_1_and_says_why(action, sql):
    await action.ask(execute(cancel_of(order="H-1002"), "C001"))
    sql("UPDATE order_items SET stage = 'shipped'")

    for line, why in [
        ("approve A-9", "no such claim"),
        ("approve A-1001", "dispatched"),
        ("refunded A-1001", "Next: approve, reject."),
        ("entered A-1001", "not waiting"),
        ("reject A-1001 --reason ' '", "needs a reason"),
    ]:
        code, output = await claims(line)
        assert (code, why in output) == (1, True), output


async def test_a_colleagues_approval_is_overturned_only_on_purpose(action):
    await action.ask(execute(return_of(order="H-1005"), "C001"))
    await claims("approve A-1001")

    assert (await claims("reject A-1001 --reason 미회수"))[0] == 1
    assert await claims("reject A-1001 --reason 미회수 --overturn") == (0, "A-1001 is rejected.")


async def test_amend_corrects_the_cause_and_refuses_what_the_law_forbids(action, sql):
    await action.ask(execute(return_of(order="H-2001"), "C002"))

    code, output = await claims("amend A-1001 --cause defect --by owner")
    refused = await claims("amend A-1001 --fee 3000 --reason 사정")

    assert (code, "fee: 0. amount: 42,000." in output) == (0, True)
    assert (refused[0], "the law" in refused[1]) == (1, True)
    await until(lambda: len(action.events) == 2)
    detail = action.events[1].detail
    assert (detail["amount"], detail["amended"]["amount"]) == (39000, 42000)
    assert sql("SELECT actor FROM audit WHERE (action, verdict) = ('amend', 'done')") == [
        ("owner",)
    ]
