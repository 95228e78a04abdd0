import itertools

import pytest

from haru_prompts.modes import ModeError, find_mode, mode_names
from haru_shared.korean.reply_rules import count_sentences

EXCHANGE = "운동화 검정 270으로 교환해 주세요"
STRICTNESS = ["delegate", "cowork", "clarify", "direct"]


@pytest.mark.parametrize(("shops", "asked"), list(itertools.product(STRICTNESS, repeat=2)))
def test_an_inquiry_can_only_make_the_mode_stricter(shops, asked):
    mode = find_mode(shops, {}).tightened_by(find_mode(asked, {}))

    assert mode.name == max(shops, asked, key=STRICTNESS.index)


def test_a_mode_file_with_a_wrong_key_is_named_in_the_error():
    with pytest.raises(ModeError, match=r"modes/night\.md: writes"):
        find_mode("night", {"night": "+++\nwrites = true\n+++\n"})


def test_the_built_in_modes_are_the_documented_four():
    assert sorted(STRICTNESS) == mode_names({})


async def test_direct_sends_a_request_to_a_person_and_takes_one_route(haru):
    request = await haru.say(EXCHANGE, mode="direct")
    mixed = await haru.say("이어폰 언제 와요? 포인트는 언제 소멸돼요?", mode="direct")

    assert [c.kind for c in request.confirmations] == ["ticket"]
    assert mixed.consulted == ["order"]
    assert "따로 말씀" in mixed.text


async def test_clarify_looks_things_up_and_changes_no_order_even_after_a_yes(haru):
    looked = await haru.say(EXCHANGE, mode="clarify")
    agreed = await haru.say("네", mode="clarify")

    assert "6,000원" in looked.text
    assert looked.confirmations == []
    assert count_sentences(looked.text) <= 4
    assert [c.kind for c in agreed.confirmations] == ["ticket"]


async def test_an_offer_made_before_the_mode_tightened_is_not_carried_out(haru):
    await haru.say("무드등 취소할 수 있나요?")

    assert (await haru.say("네", mode="clarify")).confirmations == []


async def test_cowork_reads_at_once_and_leaves_writes_for_staff(haru):
    reply = await haru.say("이어폰 언제 와요? 무드등 배송지는 회사로 바꿔 주세요", mode="cowork")
    address = await haru.say("무드등 배송지가 어디로 되어 있어요?", mode="cowork")

    assert "3월 19일" in reply.text
    assert [c.status for c in reply.confirmations] == ["draft"]
    assert "하루로 12" in address.text


async def test_a_shop_adds_a_mode_by_adding_a_file(start_haru, demo_with):
    night = '+++\nrequests = "draft"\n+++\n밤에는 접수만 받습니다.'
    haru = await start_haru(demo_with('mode = "night"', files={"modes/night.md": night}))

    reply = await haru.say(EXCHANGE, mode="delegate")

    assert [c.status for c in reply.confirmations] == ["draft"]


async def test_each_trust_level_does_what_it_says(start_haru, demo_with):
    trust = '[trust]\nexchange = "confirm"\ncancel = "off"\nreturn = "draft"'
    haru = await start_haru(demo_with(end=trust))

    read_back = await haru.say(EXCHANGE)
    confirmed = await haru.say("네")
    off = await haru.say("무드등 취소해 주세요")
    draft = await haru.say("후드티 반품해 주세요")

    assert (read_back.outcome, read_back.confirmations) == ("asked", [])
    assert [c.status for c in confirmed.confirmations] == ["accepted"]
    assert [c.kind for c in off.confirmations] == ["ticket"]
    assert [c.status for c in draft.confirmations] == ["draft"]


async def test_a_shop_that_enters_changes_by_hand_is_never_said_to_have_finished(
    start_haru, demo_with
):
    haru = await start_haru(demo_with("manual_entry = true"))

    reply = await haru.say("무드등 배송지를 회사로 바꿔 주세요")

    assert "접수했으며" in reply.text
    assert "변경했" not in reply.text
