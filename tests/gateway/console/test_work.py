import asyncio
import html
import re
from typing import get_args

from haru_prompts.screens import console as words
from haru_services.gateway.console import visit
from haru_services.gateway.console.pages.chat import first_mode
from haru_shared.messages.moves import Move
from haru_shared.messages.plan import Act, Hedge
from haru_shared.messages.refusals import Refusal
from haru_shared.messages.shop import Shop
from haru_shared.messages.staff import Obstacle
from haru_shared.messages.topics import Topic
from haru_shared.public import Outcome, Status
from tests.gateway.console.desk import sql, words_of
from tests.support.harness import until

CANCEL = "무드등 주문 취소해 주세요"
ORDERS = "order_id,customer_id,ordered_on,status,product_id,option,quantity,paid,address\n"


async def filed(haru, text, **options):
    return (await haru.say(text, **options)).confirmations[0].id


def approve(desk, claim):
    return desk.submit(f"claims/{claim}/move", move="approve", expected="awaiting_approval")


async def test_two_people_deciding_at_once_give_one_decision_and_a_reason(haru, desk, sign_in):
    colleague, claim = await sign_in("colleague"), await filed(haru, CANCEL)
    queue = await desk.read("claims")
    for shown in (claim, "H-1002", CANCEL, "24,000원", "반품·교환·환불 정책 제7조", "3월 23일"):
        assert shown in queue
    bare = await desk.submit(f"claims/{claim}/move", move="reject", expected="awaiting_approval")
    assert "사유를 적어" in words_of(bare)

    both = await asyncio.gather(approve(desk, claim), approve(colleague, claim))

    assert sorted(response.status_code for response in both) == [303, 409]
    winner, loser = ("manager", both[1]) if both[0].status_code == 303 else ("colleague", both[0])
    assert "이미 처리된 건입니다. 지금 상태는 ‘승인’" in words_of(loser)
    assert sql(haru, "SELECT actor FROM audit WHERE verdict = 'approved'") == [(winner,)]
    assert f"담당자 {winner}" in await desk.read("audit")


async def test_a_decision_that_timed_out_says_that_it_may_still_happen(haru, desk, monkeypatch):
    claim = await filed(haru, CANCEL)
    await haru.stop("action")
    monkeypatch.setattr(visit, "ASK_SECONDS", 0.2)

    assert "나중에 처리될 수 있으니" in words_of(await approve(desk, claim))

    await haru.start("action")
    await until(lambda: sql(haru, "SELECT 1 FROM claims WHERE status = 'approved'"))


async def test_the_queue_is_paged_in_the_order_of_its_deadlines(haru, desk):
    sql(
        haru,
        """INSERT INTO claims (id, number, kind, status, customer_id, refund_due)
        SELECT 'A-' || n, n, 'cancel', 'awaiting_approval', 'C001', DATE '2026-03-16' + mod(n, 7)
        FROM generate_series(1, 70) n""",
    )
    seen, path = [], "/console/claims"
    while path:
        page = (await desk.get(path.removeprefix("/console/"))).text
        seen.append([int(number) for number in re.findall(r'id="row-A-(\d+)"', page)])
        path = html.unescape("".join(re.findall(r'rel="next" href="([^"]+)"', page)))

    assert list(map(len, seen)) == [30, 30, 10]
    assert [n for page in seen for n in page] == sorted(range(1, 71), key=lambda n: (n % 7, n))
    assert "2일 지남" in await desk.read("claims", view="due")


async def test_settings_turn_a_change_into_a_draft_and_then_a_to_do(haru, desk):
    await desk.submit("settings", address_change="draft", manual_entry="1")
    await desk.submit("settings", address_change="auto", was_address_change="auto")  # a stale form

    async def published():
        return b'"draft"' in await haru.client.redis.get("haru:shop")

    await until(published)
    claim = await filed(haru, "무드등 배송지를 서울특별시 강남구 테헤란로 1, 101호로 바꿔 주세요")
    await desk.submit(f"claims/{claim}/move", move="approve", expected="draft")
    assert "테헤란로 1" in await desk.read("claims", view="todo")
    await desk.submit(f"claims/{claim}/entered", expected="done")
    assert "테헤란로 1" not in await desk.read("claims", view="todo")


async def test_a_colleagues_conversation_is_theirs_and_a_reply_goes_once(haru, desk, sign_in):
    colleague, ticket = await sign_in("colleague"), await filed(haru, "결제가 두 번 됐어요")
    await desk.shows("담당자에게 전달", "conversation", id="with-C001")
    reply = "conversation/reply?id=with-C001"

    for _ in range(2):
        await desk.submit(reply, nonce="1", text="확인하겠습니다")
    assert "manager 님이 맡고" in words_of(await colleague.submit(reply, text="저도요"))
    await desk.submit(f"tickets/{ticket}/close", expected="open", hand_back="on")

    await until(lambda: len(haru.notices) == 2)
    assert [notice.author for notice in haru.notices] == ["staff", "haru"]
    assert sql(haru, "SELECT staff FROM notices WHERE author = 'staff'") == [("manager",)]
    assert (await haru.say("이어폰 언제 와요?")).outcome is Outcome.ANSWERED


async def test_a_turn_is_found_by_number_order_or_customer_and_shows_its_trace(haru, desk):
    await haru.say("이어폰 언제 와요?")
    await haru.say("텀블러 반품해 주세요", inquiry_id="refused")
    claim = await filed(haru, CANCEL, mode="cowork")
    await desk.shows(CANCEL, "search")

    for query in (claim, claim.lower(), claim[2:], "H-1002"):
        found = await desk.read("search", q=query)
        assert "무드등" in found.partition("메시지 시각")[2] and "이어폰" not in found
    for query in ("C001", "시험고객1"):
        assert "이어폰 언제" in await desk.read("search", q=query)
    trace = await desk.read("trace", id="refused")
    for shown in ("반품 요청", "주문 조회", "단순 변심 기간 지남", "제2조", "내장 엔진", "ms"):
        assert shown in trace
    assert f"취소 {claim}" in await desk.read("conversations", view="checklists")


async def test_what_a_customer_sends_is_never_markup(haru, desk):
    odd = '"><i>x</i>/../?'
    ticket = await filed(
        haru, f"{odd} 상담원 연결해 주세요", customer=odd, conversation=odd, inquiry_id=odd
    )
    await desk.shows(odd, "search")

    for path in ("tickets", f"claims/{ticket}", "search", "conversation", "customer", "trace"):
        page = await desk.get(path, params={"id": odd, "q": odd})
        assert page.status_code == 200 and "&lt;i&gt;" in page.text and "<i>" not in page.text


async def test_an_import_is_previewed_first_and_its_conflicts_are_shown(haru, desk):
    def upload(rows, **fields):
        file = {"file": ("주문.csv", (ORDERS + rows).encode("cp949"))}
        return desk.submit("imports", file, kind="orders", **fields)

    new = "N-1,C001,2026-03-18,결제완료,P03,,1,59000,서울\n"
    rows = new + "H-3003,C001,2026-03-18,결제완료,P09,,2,24000,대전\n"
    preview = await upload(rows)
    seen = re.search(r'name="apply" value="(\w+)"', preview.text)[1]
    assert "추가 1" in words_of(preview)
    assert (await upload(new, apply=seen)).status_code == 409
    assert "아무것도 저장하지 않았습니다" in words_of(await upload(new.replace("결제완료", "몰라")))
    assert not sql(haru, "SELECT 1 FROM orders WHERE order_id = 'N-1'")

    assert "가져왔습니다" in words_of(await upload(rows, apply=seen))
    assert sql(haru, "SELECT 1 FROM orders WHERE order_id = 'N-1'")
    assert "장부 C003 파일 C001" in await desk.read("conflicts")
    for (conflict,) in sql(haru, "SELECT id FROM import_conflicts"):
        await desk.submit(f"conflicts?id={conflict}")
    assert "어긋난 곳이 없습니다" in await desk.read("conflicts")


def test_on_a_real_shop_the_chat_starts_in_a_mode_that_changes_no_order():
    assert first_mode(Shop(name="real")) == "clarify"
    assert first_mode(Shop(name="real", modes={"clarify": "its own, which acts"})) == "direct"
    assert first_mode(Shop(name="dated", today="2026-03-18")) == "clarify"
    assert first_mode(Shop(name="demo", today="2026-03-18", demo=True)) == "delegate"


def test_everything_that_staff_see_has_a_korean_name():
    tables = {Status: words.STATUSES, Move: words.MOVES, Outcome: words.OUTCOMES}
    tables |= {Topic: words.TOPICS, Act: words.ACTS, Hedge: words.HEDGES}
    codes = {kind.model_fields["code"].default for kind in get_args(get_args(Refusal)[0])}

    assert {kind: set(names) for kind, names in tables.items()} == {k: set(k) for k in tables}
    assert set(words.OBSTACLES) == set(get_args(Obstacle))
    assert codes | set(get_args(Obstacle)) <= set(words.VERDICTS)
