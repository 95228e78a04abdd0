import asyncio
import json

import pytest

from haru_services.supervisor import actor, turn
from haru_services.supervisor.inbox.mailbox import Lease
from haru_shared.public import INQUIRIES
from haru_shared.streams.consumer import Consumer
from tests.support.harness import until

CANCEL = "무드등 주문 취소해 주세요"


def inquiry(inquiry_id="i-1", text="안녕하세요", conversation="c-1", customer="C001"):
    return {
        "inquiry_id": inquiry_id,
        "conversation_id": conversation,
        "customer_id": customer,
        "text": text,
    }


async def test_the_same_inquiry_again_gets_the_same_reply_and_no_second_effect(haru):
    for _ in range(3):
        await haru.send(inquiry(text=CANCEL))

    await until(lambda: len(haru.answers) == 3)

    assert haru.answers[0] == haru.answers[1] == haru.answers[2]
    await haru.events_of(haru.answers[0])
    assert [event.kind for event in haru.events] == ["cancel"]


async def test_an_inquiry_repeated_after_its_reply_was_forgotten_still_writes_nothing(haru):
    first = await haru.say(CANCEL, inquiry_id="old")
    await haru.workers[0].worker.redis.delete("haru:inquiry:old")

    again = await haru.say(CANCEL, inquiry_id="old")

    assert again.confirmations == first.confirmations


async def test_two_customers_racing_for_the_last_unit_give_one_exchange(start_haru, demo_with):
    shop = demo_with()
    products = shop / "products.csv"
    products.write_text(products.read_text().replace("네이비 / XL,400", "네이비 / XL,1"))
    haru = await start_haru(shop)
    await haru.start("action")

    asking = [haru.say("후드티 네이비 XL로 교환해 주세요", customer=c) for c in ("C002", "C005")]
    replies = await asyncio.gather(*asking)

    assert sorted(reply.outcome for reply in replies) == ["acted", "refused"]


async def test_entries_that_are_no_inquiry_go_to_dead_with_a_reason_and_hold_nothing_up(haru):
    await haru.say("안녕하세요", inquiry_id="used", conversation="theirs", customer="C002")
    bad = {
        "Invalid JSON": "{broken",
        "invalid unicode": b'{"inquiry_id": "\xff"}',
        "customer_id: Field required": {"inquiry_id": "a", "conversation_id": "c-1", "text": ""},
        "at most 4000 characters": inquiry("long", "가" * 4001),
        "belongs to another customer": inquiry("intruder", conversation="theirs"),
        "already used": inquiry("used", "다른 내용", "theirs", "C002"),
        "unknown mode": inquiry("moded") | {"mode": "reckless"},
    }
    for entry in bad.values():
        await haru.send(entry)
    await haru.send(inquiry("good"))

    await haru.answer_to("good")
    await until(lambda: len(haru.dead) == len(bad))

    assert [want for want in bad if not any(want in dead.reason for dead in haru.dead)] == []
    assert "{broken" in [dead.entry for dead in haru.dead]


async def test_an_id_refused_as_too_long_can_be_used_for_the_corrected_inquiry(haru):
    await haru.send(inquiry(text="가" * 4001))
    await haru.send(inquiry(text="안녕\x00하세요"))

    assert "AI" in (await haru.answer_to("i-1")).text


async def test_one_id_sent_into_two_conversations_at_once_has_one_effect(haru):
    await haru.send(inquiry(text=CANCEL, conversation="one"))
    await haru.send(inquiry(text="후드티 반품해 주세요", conversation="other"))

    await until(lambda: haru.answers and haru.dead)

    await haru.events_of(haru.answers[0])
    assert len(haru.events) == 1


async def test_a_conversation_keeps_its_order_across_supervisors(start_haru):
    haru = await start_haru(conversations_in_flight=2)
    await haru.start("supervisor")
    texts = ["이어폰 언제 와요?", "안녕하세요", "교환하면 배송비 얼마예요?", "감사합니다"] * 5
    for turn_number, text in enumerate(texts):
        for name in "abc":
            await haru.send(inquiry(f"{name}-{turn_number}", text, name))

    await until(lambda: len(haru.answers) == 3 * len(texts))

    for name in "abc":
        answered = [a.inquiry_id for a in haru.answers if a.conversation_id == name]
        assert answered == [f"{name}-{number}" for number in range(len(texts))]


async def test_a_late_worker_gives_one_notice_and_then_one_answer(start_haru):
    haru = await start_haru(notice_seconds=0.1)
    await haru.stop("action")

    await haru.send(inquiry(text=CANCEL))
    await until(lambda: haru.notices)
    other = await haru.say("안녕하세요", conversation="other")
    await haru.start("action")
    answer = await haru.answer_to("i-1")

    assert other.outcome == "answered"
    assert [notice.inquiry_id for notice in haru.notices if notice.conversation_id == "c-1"] == [
        "i-1"
    ]
    assert "늦어지고" in haru.notices[0].text
    assert answer.outcome == "acted"


async def test_a_supervisor_cut_off_after_the_write_is_replayed_with_the_same_number(
    start_haru, monkeypatch
):
    haru = await start_haru(reclaim_seconds=0.4)
    answer = Lease.answer

    async def die_once(*_):
        monkeypatch.setattr(Lease, "answer", answer)
        raise asyncio.CancelledError

    monkeypatch.setattr(Lease, "answer", die_once)
    reply = await haru.say(CANCEL)

    await haru.events_of(reply)
    assert [event.id for event in haru.events] == [reply.confirmations[0].id]
    assert reply.consulted == ["order", "action"]


async def test_a_supervisor_that_lost_its_lease_sends_no_command(haru, monkeypatch):
    redis, plan, sent = haru.workers[0].worker.redis, turn._plan, []

    async def overtaken_while_planning(*args):
        agenda = await plan(*args)
        await redis.set("haru:lease:=c-1", "another supervisor")
        sent.append("planned")
        return agenda

    async def carry_out(*_):
        sent.append("command")

    monkeypatch.setattr(turn, "_plan", overtaken_while_planning)
    monkeypatch.setattr(actor.Actor, "carry_out", carry_out)
    await haru.send(inquiry(text=CANCEL))
    await until(lambda: sent)
    await haru.stop("supervisor")

    assert sent == ["planned"]


async def test_an_entry_whose_read_was_lost_is_still_served_first(haru, monkeypatch):
    start, lost = Consumer._start, []

    def losing_the_first(consumer, entries):
        entries = list(entries)
        if consumer.stream == INQUIRIES and entries and not lost:
            lost.append(entries.pop(0))
        start(consumer, entries)

    monkeypatch.setattr(Consumer, "_start", losing_the_first)
    await haru.send(inquiry("first", CANCEL))
    await haru.send(inquiry("second"))

    await haru.answer_to("second")
    assert lost
    assert [answer.inquiry_id for answer in haru.answers] == ["first", "second"]


async def test_a_turn_that_keeps_failing_goes_to_staff_and_the_next_is_served(haru, monkeypatch):
    plan = turn._plan

    async def failing(context, *args):
        if context.inquiry.inquiry_id == "poison":
            raise RuntimeError
        return await plan(context, *args)

    monkeypatch.setattr(turn, "_plan", failing)
    await haru.send(inquiry("poison"))
    await haru.send(inquiry("next"))

    await haru.answer_to("next")
    await until(lambda: haru.dead and haru.notices)
    assert json.loads(haru.dead[0].entry)["inquiry_id"] == "poison"
    [ticket] = await until(lambda: [e for e in haru.events if e.inquiry_id == "poison"])
    assert ticket.kind == "ticket"
    assert ticket.id in haru.notices[0].text


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("무드등 재고 있어요?", "70개"),
        ("배송비 얼마부터 무료예요?", "30,000"),
        (CANCEL, "없습니다"),
    ],
)
async def test_an_unknown_customer_gets_products_and_policy_and_no_orders(haru, text, says):
    reply = await haru.say(text, customer="nobody")

    assert says in reply.text
    assert reply.confirmations == []


async def test_a_yes_that_comes_too_late_gets_the_offer_afresh(start_haru):
    haru = await start_haru(offer_seconds=0.000001)
    await haru.say("무드등 취소할 수 있나요?")

    late = await haru.say("네")

    assert late.confirmations == []
    assert "다시 확인" in late.text
    assert "24,000원" in late.text
