"""Cases that the demo shop, in its default mode, has no data for."""

from pathlib import Path

LIFESTYLE = Path(__file__).parent / "lifestyle"


async def test_only_the_units_that_changed_go_back_to_their_option(start_haru):
    haru = await start_haru(LIFESTYLE)
    await haru.say("접시 하나만 25cm로 바꿔 주세요", customer="mb7103")

    offer = await haru.say("취소해 주세요", customer="mb7103")
    done = await haru.say("네", customer="mb7103")

    assert offer.confirmations == []
    assert "접시(25cm)를 21cm 옵션으로 변경" in done.text


async def test_a_second_quote_does_not_count_on_a_second_waiver(start_haru):
    haru = await start_haru(LIFESTYLE)  # two waivers a month
    await haru.say("가디건 반품해 주세요", customer="mb7101")

    quotes = await haru.say("로퍼랑 셔츠 반품하면 배송비 얼마예요?", customer="mb7101")
    events = await haru.events_of(await haru.say("네", customer="mb7101"))

    assert quotes.text.count("면제됩니다") == 1
    assert "월 2회의 면제 횟수를 넘기면 배송비 2,800원" in quotes.text
    assert [event.detail["fee"] for event in events] == [0, 2800]


async def test_cancel_after_a_drafted_address_offers_to_withdraw_the_draft(haru):
    await haru.say("후드티 반품해 주세요")
    await haru.say("무드등 배송지를 회사로 바꿔 주세요", mode="cowork")

    offer = await haru.say("취소해 주세요", mode="cowork")

    assert offer.confirmations == []
    assert "배송지 변경 건" in offer.text
    assert offer.text.endswith("철회해 드릴까요?")
