import csv
import io

import pytest

from haru_prompts.screens.console import RESOLUTIONS
from haru_prompts.screens.console_messages import ERASED_REPLY
from haru_services.gateway.records.retention import prune
from haru_services.supervisor.desk import requests as supervisors_desk
from haru_shared.db import postgres
from haru_shared.messages.desk import DeskReport
from haru_shared.streams.names import TRACES
from tests.gateway.console.desk import sql
from tests.support.harness import until

ADDRESS = "테헤란로"


def copied(haru):
    async def all_are():
        return not await haru.client.redis.xlen(TRACES)

    return until(all_are)


async def table_of(desk, path):
    content = (await desk.get(path)).content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


async def resolutions(desk):
    days = await table_of(desk, "report/daily.csv")
    counts = {key: sum(int(day[name]) for day in days) for key, name in RESOLUTIONS.items()}
    return {key: count for key, count in counts.items() if count}


async def all_in_redis(haru):
    redis, found = haru.client.redis, []
    readers = {
        b"stream": redis.xrange,
        b"hash": redis.hvals,
        b"list": lambda key: redis.lrange(key, 0, -1),
    }
    for key in await redis.keys():
        if not key.startswith(b"haru:reports:") and (read := readers.get(await redis.type(key))):
            found.append((key.decode(), repr(await read(key))))
    return found


async def test_an_inquiry_is_resolved_only_after_a_day_with_no_person_and_no_return(haru, desk):
    for customer, text in [
        ("C001", "안녕하세요"),  # no inquiry
        ("C001", "운동화 검정 270으로 교환하면 배송비 얼마예요?"),
        ("C001", "네 그렇게 해 주세요"),  # one inquiry with the line before
        ("C001", "무드등 재고 있어요?"),  # another matter
        ("C002", "요가매트 언제 와요?"),
        ("C002", "요가매트 언제 오냐고요"),  # came back
        ("C003", "양말 주문 취소해 주세요"),  # staff must approve
    ]:
        await haru.say(text, customer=customer)
    await copied(haru)

    assert await resolutions(desk) == {"watching": 3, "came_back": 1, "person": 1}
    sql(haru, "UPDATE turns SET at = at - INTERVAL '25 hours'")
    assert await resolutions(desk) == {"resolved": 3, "came_back": 1, "person": 1}
    sql(haru, "UPDATE turns SET at = at - INTERVAL '25 hours' WHERE said = '요가매트 언제 와요?'")
    assert await resolutions(desk) == {"resolved": 4, "person": 1}


async def test_an_exchange_that_goes_to_staff_is_one_inquiry_and_a_guest_is_not_resolved(
    haru, desk
):
    offer = await haru.say("선물 포장 되나요?")
    assert (await haru.say("네, 진행해 주세요")).ticket_id, offer.text
    await haru.say("상담원 연결해 주세요", customer="C002")
    await haru.say("상담원 연결해 달라니까요", customer="C002")
    await copied(haru)
    await desk.submit("conversation/take?id=with-C002")
    for text in ("여보세요", "감사합니다"):
        await haru.say(text, customer="C002")
    await haru.say("주문한 거 언제 와요?", customer="a-guest")
    for text in ("선물 포장 되나요?", "매장 주차 되나요?"):  # two questions, neither taken up
        await haru.say(text, customer="C003")
    await copied(haru)
    sql(haru, "UPDATE turns SET at = at - INTERVAL '25 hours'")

    assert await resolutions(desk) == {"person": 2, "unanswered": 3}
    assert "5 0% 0 40% 2 60% 3" in await desk.read("report/weeks")


async def test_the_report_lists_gaps_and_late_refunds_and_exports_no_formula(haru, desk):
    question = "=1+1 선물 포장 되나요?"
    await haru.say(question)
    await haru.say("무드등 주문 취소해 주세요")
    sql(haru, "UPDATE claims SET refund_due = '2026-03-16'")

    assert "2일 지남" in await desk.shows(question, "report")
    assert await table_of(desk, "report/no-article.csv") == [{"질문": f"'{question}", "횟수": "1"}]
    [late] = await table_of(desk, "report/overdue.csv")
    assert (late["종류"], late["환불액"], late["환불 기한"]) == ("취소", "24000", "2026-03-16")


async def test_a_trace_that_comes_twice_is_kept_once_and_for_the_retention_period(haru, url):
    await haru.say("안녕하세요", customer="C001", inquiry_id="old")
    await haru.say("안녕하세요", customer="C002", inquiry_id="new")
    await copied(haru)
    [(body,)] = sql(haru, "SELECT body FROM traces WHERE inquiry_id = 'new'")
    for data in (body, body, b"\xff no trace"):
        await haru.client.redis.xadd(TRACES, {"data": data})
    await copied(haru)
    for table in ("turns", "conversations"):
        sql(haru, f"UPDATE {table} SET at = at - INTERVAL '31 days' WHERE customer_id = 'C001'")

    engine = postgres.connect(haru.database_url)
    await prune(engine, days=30)
    await engine.dispose()

    assert sql(haru, "SELECT inquiry_id FROM traces") == [("new",)]
    assert sql(haru, "SELECT customer_id FROM conversations") == [("C002",)]


async def test_erasing_a_customer_reaches_every_store_and_keeps_the_legal_record(haru, desk):
    await haru.say(f"무드등 배송지를 서울특별시 강남구 {ADDRESS} 1, 101호로 바꿔 주세요")
    await haru.say("요가매트 언제 와요?", customer="C002")
    await copied(haru)
    await desk.submit("conversation/reply?id=with-C001", text=f"{ADDRESS} 맞으시죠?")
    await until(lambda: haru.notices and haru.events)
    [(late_trace,)] = sql(haru, "SELECT body FROM traces WHERE inquiry_id = 'inquiry-1'")
    assert (await desk.submit("customer/erase?id=C001", confirm="C002")).status_code == 400

    assert (await desk.submit("customer/erase?id=C001", confirm="C001")).status_code == 303
    await haru.client.redis.xadd(TRACES, {"data": late_trace})
    await copied(haru)

    for (table,) in sql(haru, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        rows = repr(sql(haru, f"SELECT * FROM {table}"))
        assert ADDRESS not in rows and "시험고객1" not in rows, table
    mark = repr(ADDRESS.encode())[2:-1]
    assert [key for key, value in await all_in_redis(haru) if mark in value] == []
    assert sql(haru, "SELECT kind, order_id FROM claims") == [("address_change", "H-1002")]
    assert sql(haru, "SELECT customer_id FROM turns") == [("C002",)]
    assert "개인정보 삭제" in await desk.read("customer", id="C001")


@pytest.mark.parametrize("supervisor", ["current", "older"])
async def test_erasing_reaches_redis_when_the_transcripts_have_gone_and_a_repeat_does_nothing(
    haru, desk, supervisor, monkeypatch
):
    async def ignore(*_):
        pass

    if supervisor == "older":
        monkeypatch.setattr("haru_services.supervisor.desk.erasure._blank_replies", ignore)
        monkeypatch.setattr(supervisors_desk, "DeskReport", lambda **_: DeskReport())
    change = f"무드등 배송지를 서울특별시 강남구 {ADDRESS} 1, 101호로 바꿔 주세요"
    first = await haru.say(change, inquiry_id="change")
    others = await haru.say("요가매트 언제 와요?", customer="C002", inquiry_id="other")
    await copied(haru)
    await until(lambda: haru.events)
    sql(haru, "DELETE FROM turns")

    assert (await desk.submit("customer/erase?id=C001", confirm="C001")).status_code == 303

    mark = repr(ADDRESS.encode())[2:-1]
    assert [key for key, value in await all_in_redis(haru) if mark in value] == []
    again = await haru.say(change, inquiry_id="change")
    assert (again.text, again.confirmations) == (ERASED_REPLY, first.confirmations)
    assert await haru.say("요가매트 언제 와요?", customer="C002", inquiry_id="other") == others
    assert sql(haru, "SELECT count(*) FROM claims") == [(1,)]
