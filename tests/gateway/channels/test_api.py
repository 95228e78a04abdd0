import asyncio
import json

from tests.support.harness import until

EXCHANGE = "운동화 검정 270으로 교환해 주세요"


async def test_an_inquiry_takes_effect_once_however_often_and_wherever_it_is_posted(site):
    inquiry = site.inquiry(EXCHANGE, inquiry_id="zd/48213 가")
    taken = await site.post(inquiry)
    await site.start_gateway()
    repeats = await asyncio.gather(*(site.post(inquiry, wait=30) for _ in range(4)))
    fetched = await site.http.get(taken.headers["location"])

    assert (taken.status_code, taken.json()["status"]) == (202, "pending")
    assert {(r.status_code, r.text) for r in repeats} == {(200, fetched.text)}
    assert fetched.json()["outcome"] == "acted"
    assert site.rows("SELECT kind FROM claims") == [("exchange",)]
    assert len((await site.http.get("/v1/conversations/talk/replies")).json()["replies"]) == 1
    assert (await site.http.get("/v1/inquiries/never-sent")).status_code == 404
    assert "AI" in (await site.http.get("/v1/greeting")).json()["text"]


async def test_an_id_or_a_conversation_that_is_taken_is_a_409_also_if_taken_on_the_stream(site):
    first = site.inquiry()
    await site.post(first)
    await site.haru.say("안녕하세요", customer="C002", conversation="direct", inquiry_id="direct-1")
    await until(lambda: site.rows("SELECT 1 FROM channel_replies WHERE inquiry_id = 'direct-1'"))
    direct = site.inquiry(
        "안녕하세요", inquiry_id="direct-1", conversation_id="direct", customer_id="C002"
    )

    for clash in (
        first | {"text": "취소해 주세요"},
        first | {"attachments": [{"name": "a.jpg"}]},
        site.inquiry(customer_id="C003"),
        site.inquiry(conversation_id="direct"),
        direct | {"conversation_id": "other"},
        direct | {"customer_id": "C003"},
    ):
        refused = await site.post(clash)
        assert (refused.status_code, refused.json()["error"]) == (409, "conflict"), clash
    assert len(await site.published()) == 2

    # Only the supervisor knows the text, and says so on haru:dead.
    refused = await site.post(direct | {"text": "다른 말"}, wait=30)
    assert refused.status_code == 409 and "already used" in refused.json()["detail"]
    assert (await site.post(direct, wait=30)).status_code == 200


async def test_a_waiting_request_whose_inquiry_goes_dead_gets_the_reason(open_site):
    site = await open_site(services=["action"])
    inquiry = site.inquiry()
    assert (await site.post(inquiry, wait=0.05)).status_code == 202

    waiting = asyncio.create_task(site.http.get(f"/v1/inquiries/{inquiry['inquiry_id']}?wait=50"))
    dead = {"reason": "failed too often", "entry": json.dumps(inquiry)}
    await site.haru.client.redis.xadd("haru:replies", {"data": b"\xff not a reply"})
    await site.haru.client.redis.xadd("haru:dead", {"data": json.dumps(dead)})

    assert (await waiting).status_code == 422
    assert (await waiting).json() == {"error": "dead", "detail": "failed too often"}


async def events_of(response, count):
    events, event = [], {}
    async for line in response.aiter_lines():
        if line:
            event.update([line.split(": ", 1)])
        elif "data" in event:
            events.append(event)
            event = {}
            if len(events) == count:
                break
    return events


async def test_a_conversation_is_followed_as_events_and_resumed_where_it_broke_off(site):
    path, accept = "/v1/conversations/talk/replies", {"Accept": "text/event-stream"}
    async with site.http.stream("GET", path, headers=accept) as response:
        await site.post(site.inquiry("안녕하세요", conversation_id="elsewhere"))
        await site.post(site.inquiry(), wait=30)
        await site.staff_say("talk", "첫 줄\n\n둘째 줄")
        answer, notice = await events_of(response, 2)
    async with site.http.stream("GET", path, headers=accept | {"Last-Event-ID": answer["id"]}) as r:
        resumed = await events_of(r, 1)

    assert (answer["event"], notice["event"]) == ("answer", "notice")
    assert json.loads(notice["data"])["text"] == "첫 줄\n\n둘째 줄"
    assert resumed[0]["data"] == notice["data"]


async def test_a_quoted_request_is_not_acted_on_and_a_lone_photo_is_kept_with_a_ticket(site):
    history = "> 무드등 주문 취소해 주세요\n" * 400
    mail = f"이어폰 언제 와요?\n\n2026년 3월 17일 오후 2:10, 고객님이 작성:\n{history}"
    photo = {"name": "상자.jpg", "url": "https://files.example/box.jpg"}

    to_mail = await site.post(site.inquiry(mail), wait=30)
    to_photo = await site.post(site.inquiry("", attachments=[photo]), wait=30)

    assert "배송 중" in to_mail.json()["text"]
    assert to_photo.json()["outcome"] == "handed_off"
    assert site.rows("SELECT kind, looked_up FROM claims") == [("ticket", [photo["url"]])]


async def test_what_the_shop_pushes_is_in_the_next_answer_and_a_bad_push_stores_nothing(site):
    moved = {"order_id": "H-1003", "tracking_no": "777000111222"}

    refused = await site.http.post("/v1/updates", json={"orders": [moved, {"order_id": "NEW-1"}]})
    before = await site.post(site.inquiry(), wait=30)
    stored = await site.http.post("/v1/updates", json={"orders": [moved]})
    after = await site.post(site.inquiry(), wait=30)

    assert (refused.status_code, refused.json()["error"]) == (422, "invalid")
    assert (stored.status_code, stored.json()["updated"]) == (200, 1)
    assert "777000111222" not in before.text and "777000111222" in after.text
    assert (await site.http.post("/v1/updates", json={"order": [moved]})).status_code == 422
