import asyncio
from datetime import date

import psycopg
import pytest
from sqlalchemy.exc import IntegrityError

from haru_shared.messages.actions import AlreadyFiled, ForStaff, History, Quote
from haru_shared.messages.commands import ChangeAddress, OpenTicket, Withdraw
from haru_shared.messages.refusals import NotFound
from tests.action.cases import cancel_of, change_to, exchange_for, execute, return_of
from tests.support.harness import until

BLACK_270 = exchange_for("검정 / 270", order="H-1001")
UNITS = "SELECT units FROM stock WHERE options = '검정 / 270'"
COUNTS = "SELECT (SELECT count(*) FROM claims), (SELECT count(*) FROM outbox), count(*) FROM audit"


async def at_once(ledger, *requests):
    return await asyncio.gather(*map(ledger.execute, requests))


async def test_the_same_key_at_once_and_later_gives_one_effect_and_one_report(ledger, sql):
    request = execute(BLACK_270, "C001")

    reports = [*await at_once(ledger, *[request] * 6), await ledger.execute(request)]

    assert reports == [reports[0]] * 7
    assert (reports[0].type, sql(UNITS), sql(COUNTS)) == ("filed", [(399,)], [(1, 1, 1)])


async def test_a_refusal_is_repeated_for_its_key_even_once_it_would_be_allowed(ledger, sql):
    request = execute(exchange_for("검정 / 280", order="H-1001"), "C001")
    first = await ledger.execute(request)
    sql("UPDATE stock SET units = 9")

    assert first.refusal.restock_on == date(2026, 3, 27)
    assert await ledger.execute(request) == first
    assert sql(COUNTS) == [(0, 0, 1)]


async def test_a_key_never_shows_one_customer_anothers_report(ledger):
    ticket = OpenTicket(category="person", summary="상담")

    reports = await at_once(
        ledger, execute(ticket, "C001", key="k"), execute(ticket, "C002", key="k")
    )

    assert reports.count(ForStaff(why="key_reused")) == 1


async def test_of_customers_racing_for_the_last_unit_one_gets_it(ledger, sql):
    sql("UPDATE stock SET units = 1 WHERE options = '검정 / 270'")
    rivals = [("C001", "H-1001"), ("C003", "H-3001"), ("C003", "H-3002")]

    reports = await at_once(
        ledger, *(execute(exchange_for("검정 / 270", order), who) for who, order in rivals)
    )

    assert sorted(report.type for report in reports) == ["filed", "refused", "refused"]
    assert sql(UNITS) == [(0,)]


async def test_two_orders_racing_for_one_waiver_share_it_and_withdrawal_gives_it_back(ledger):
    returns = [execute(return_of(order=order), "C001") for order in ("H-1001", "H-1005")]

    free, charged = sorted(
        (r.claim for r in await at_once(ledger, *returns)), key=lambda c: c.terms.fee
    )
    await ledger.execute(execute(Withdraw(claim_id=free.id), "C001"))
    again = await ledger.execute(execute(return_of(order=free.terms.order_id), "C001"))

    assert (free.terms.fee, charged.terms.fee, again.claim.terms.fee) == (0, 3000, 0)


async def test_a_claim_waits_for_an_import_that_is_shipping_the_order(ledger, database_url, sql):
    async with await psycopg.AsyncConnection.connect(database_url) as importer:
        await importer.execute("UPDATE order_items SET stage = 'shipped' WHERE order_id = 'H-1002'")
        cancelling = asyncio.create_task(ledger.execute(execute(cancel_of(order="H-1002"), "C001")))
        await until(lambda: sql("SELECT 1 FROM pg_locks WHERE NOT granted"))

    assert (await cancelling).refusal.code == "already_dispatched"


async def test_someone_elses_order_or_claim_looks_like_none(ledger):
    claim = (await ledger.execute(execute(BLACK_270, "C001"))).claim

    for command in (BLACK_270, Withdraw(claim_id=claim.id), cancel_of(order="H-0000")):
        assert (await ledger.execute(execute(command, "C002"))).refusal == NotFound()
        assert (
            await ledger.quote(Quote(customer_id="C002", command=command))
        ).refusal == NotFound()
    assert (await ledger.history(History(customer_id="C002"))).claims == []


async def test_a_quote_gives_the_terms_of_the_write_and_writes_nothing(ledger, sql):
    quote = Quote(customer_id="C001", command=BLACK_270)
    any_option = Quote(customer_id="C001", command=exchange_for(None, "H-1001"))

    quoted, general = await ledger.quote(quote), await ledger.quote(any_option)

    assert (general.terms.fee, general.terms.last_day) == (6000, date(2026, 3, 23))
    assert sql(COUNTS) == [(0, 0, 0)]
    claim = (await ledger.execute(execute(BLACK_270, "C001"))).claim
    assert claim.terms == quoted.terms
    assert await ledger.quote(quote) == AlreadyFiled(claim=claim)


async def test_changes_reach_the_order_and_history_is_newest_first(ledger, sql):
    commands = [
        ChangeAddress(order_id="H-2002", address="새길 2 :x '%s'"),
        change_to("민트 / 6mm", "H-2002"),
        cancel_of(2, order="H-2002"),
    ]

    filed = [(await ledger.execute(execute(command, "C002"))).claim for command in commands]

    assert [claim.id for claim in filed] == ["A-1001", "A-1002", "A-1003"]
    assert (await ledger.history(History(customer_id="C002"))).claims == filed[::-1]
    assert sql("SELECT address FROM orders WHERE order_id = 'H-2002'") == [("새길 2 :x '%s'",)]
    assert sql(
        "SELECT option, open_claim_id FROM order_items WHERE order_id = 'H-2002' ORDER BY line"
    ) == [
        ("민트 / 6mm", None),
        ("아이보리 / 500ml", "A-1003"),
    ]
    assert sql("SELECT units FROM stock WHERE product_id = 'P06' ORDER BY position") == [
        (401,),
        (399,),
    ]


async def test_a_matter_has_one_open_ticket_in_a_conversation_even_for_a_stranger(ledger, sql):
    def ticket(category="payment", urgency="normal", **fields):
        command = OpenTicket(category=category, summary="결제", urgency=urgency, order_id="H-1001")
        return execute(command, "stranger", **fields)

    first = await ledger.execute(ticket())
    again = await ledger.execute(ticket(urgency="high", words="아직도요"))
    others = await at_once(ledger, ticket("account"), ticket(conversation_id="elsewhere"))

    assert first.claim.terms.order_id is None
    assert again == AlreadyFiled(claim=first.claim)
    assert [report.type for report in others] == ["filed", "filed"]
    assert sql("SELECT words, claim_id FROM follow_ups") == [("아직도요", first.claim.id)]
    assert sql("SELECT urgency FROM claims WHERE id = %s", first.claim.id) == [("high",)]


async def test_a_write_that_fails_in_part_leaves_nothing_and_can_be_tried_again(ledger, sql):
    sql("ALTER TABLE outbox ADD CONSTRAINT broken CHECK (false)")
    request = execute(BLACK_270, "C001")

    with pytest.raises(IntegrityError):
        await ledger.execute(request)

    assert (sql(UNITS), sql(COUNTS)) == ([(400,)], [(0, 0, 0)])
    sql("ALTER TABLE outbox DROP CONSTRAINT broken")
    assert (await ledger.execute(request)).type == "filed"


async def test_the_audit_row_says_who_why_and_under_which_policy_and_cannot_be_changed(ledger, sql):
    sql("UPDATE shop SET policy_version = 7")
    await ledger.execute(execute(BLACK_270, "C001"))

    for change in ("UPDATE audit SET actor = ''", "DELETE FROM audit", "TRUNCATE audit"):
        with pytest.raises(psycopg.Error, match="cannot be changed"):
            sql(change)

    assert sql("SELECT claim_id, actor, verdict, cites, policy_version FROM audit") == [
        ("A-1001", "C001", "accepted", ["반품·교환·환불 정책 제5조"], 7)
    ]
