import asyncio
import json
from datetime import date

from haru_services.action.setup import set_up
from haru_services.action.staff_service import decide, sweep_deadlines
from haru_shared.messages.actions import ForStaff, History
from haru_shared.messages.commands import ChangeAddress, OpenTicket
from haru_shared.messages.shop import SHOP_KEY
from haru_shared.messages.staff import EraseCustomer, SetControls
from haru_shared.public import EVENTS
from tests.action.cases import cancel_of, execute, move_request, return_of
from tests.support.harness import until

CANCEL = cancel_of(order="H-1002")


async def test_two_people_deciding_at_once_give_one_decision(ledger, sql):
    claim = (await ledger.execute(execute(CANCEL, "C001"))).claim
    requests = [move_request(claim, move, actor=f"to-{move}") for move in ("approve", "reject")]

    reports = await asyncio.gather(*(decide(ledger, request) for request in requests))

    moved, unchanged = sorted(reports, key=lambda report: report.type)
    assert (unchanged.code, unchanged.claim) == ("stale", moved.claim)
    assert sql("SELECT count(*) FROM outbox") == [(2,)]
    assert sql("SELECT actor FROM audit WHERE verdict = %s", moved.claim.status.value) == [
        (requests[reports.index(moved)].actor,)
    ]
    assert [await decide(ledger, request) for request in requests] == reports


async def test_a_partial_cancellation_is_stored_from_approval_to_refund(ledger, sql):
    items = "SELECT stage, quantity, paid, open_claim_id FROM order_items WHERE order_id = 'H-3003'"
    command = cancel_of(order="H-3003", quantity=1)
    claim = (await ledger.execute(execute(command, "C003"))).claim

    claim = (await decide(ledger, move_request(claim, "approve"))).claim

    assert sorted(sql(items)) == [("cancelled", 1, 12000, claim.id), ("paid", 1, 12000, None)]
    await decide(ledger, move_request(claim, "refund"))
    assert sorted(sql(items)) == [("cancelled", 1, 12000, None), ("paid", 1, 12000, None)]
    assert sql("SELECT units FROM stock WHERE product_id = 'P09'") == [(231,)]


async def test_a_rejection_gives_the_waiver_back_and_keeps_its_reason(ledger):
    claim = (await ledger.execute(execute(return_of(order="H-1001"), "C001"))).claim

    await decide(ledger, move_request(claim, "reject", note="착용 흔적"))

    other = await ledger.execute(execute(return_of(order="H-1005"), "C001"))
    assert other.claim.terms.waived_for_tier == "VIP"
    assert (await ledger.history(History(customer_id="C001"))).claims[1].note == "착용 흔적"


async def test_a_deadline_raises_one_event_when_near_and_one_when_past(ledger, sql):
    await ledger.execute(execute(CANCEL, "C001"))
    rejected = (await ledger.execute(execute(cancel_of(order="H-3003"), "C003"))).claim
    await decide(ledger, move_request(rejected, "reject"))
    raised = []

    for day in (19, 20, 23, 24, 25):
        ledger.today = date(2026, 3, day)
        await asyncio.gather(sweep_deadlines(ledger), sweep_deadlines(ledger))
        events = sql("SELECT event FROM outbox WHERE event ->> 'by' = 'system' ORDER BY id")
        raised.append([event["detail"]["deadline"] for (event,) in events])

    assert raised == [[], ["near"], ["near"], ["near", "overdue"], ["near", "overdue"]]


async def test_staff_choices_bind_at_once_and_outlive_a_setup_until_reset(action):
    async def shared_pause():
        return json.loads(await action.redis.get(SHOP_KEY))["paused"]

    await action.staff(SetControls(actor="a", controls={"trust": {"cancel": "draft"}}))
    in_force = await action.staff(SetControls(actor="b", controls={"paused": True}))
    await asyncio.to_thread(set_up, action.database_url, None)

    assert (in_force.trust, in_force.paused) == ({"cancel": "draft"}, True)
    assert await action.ask(execute(CANCEL, "C001")) == ForStaff(why="paused")
    await until(shared_pause)
    await action.staff(SetControls(actor="a", reset=True))
    assert (await action.ask(execute(CANCEL, "C001"))).claim.status == "awaiting_approval"


async def test_erasure_leaves_no_personal_text_anywhere_and_keeps_the_record(action, sql):
    moving = ChangeAddress(order_id="H-1002", address="비밀로 1")
    ticket = OpenTicket(category="person", summary="비밀 요약", looked_up=["비밀 조회"])
    commands = (moving, moving, ticket, ticket, CANCEL)
    requests = [execute(command, "C001", words="비밀 이야기") for command in commands]
    cancellation = [await action.ask(request) for request in requests][-1].claim
    await action.staff(move_request(cancellation, "reject", note="비밀 사유"))
    await action.ask(execute(ChangeAddress(order_id="H-2002", address="남의길 2"), "C002"))
    sql("""
        INSERT INTO import_conflicts (order_id, line, subject, ours, theirs, source)
        VALUES ('H-1002', 0, 'address', '비밀로 1', '하루로 12', 'orders.csv')
    """)
    await until(lambda: len(action.events) == 5)

    erased = await action.staff(EraseCustomer(actor="staff-1", customer_id="C001"))

    tables = sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    stored = "".join(row for (name,) in tables for (row,) in sql(f"SELECT t::text FROM {name} t"))
    streamed = "".join(fields[b"data"].decode() for _, fields in await action.redis.xrange(EVENTS))
    for text in (stored, streamed):
        assert not any(word in text for word in ("비밀", "시험고객1", "하루로 12"))
        assert "남의길 2" in text
    assert (erased.orders, erased.claims) == (5, 3)
    kept = (await action.ask(History(customer_id="C001"))).claims[0]
    assert (kept.id, kept.status, kept.terms.amount) == (cancellation.id, "rejected", 24000)
    replayed = [(await action.ask(request)).type for request in requests]
    assert replayed == ["filed", "refused", "filed", "already_filed", "filed"]
