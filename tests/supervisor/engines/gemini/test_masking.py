import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_services.action.setup import DEMO_SHOP
from haru_shared.korean.masking import Masker, redact
from haru_shared.korean.text import normalize

PERSONAL = [
    "010-1234-5678",
    "01012345678",
    "010 1234 5678",
    "010.1234.5678",
    "010 - 1234 - 5678",
    "０１０-１２３４-５６７８",
    "+82 10-1234-5678",
    "02)123-4567",
    "1234-5678",
    "공일공 일이삼사 오육칠팔",
    "4111-1111-1111-1111",
    "4111 1111 1111 1111",
    "4111-11**-****-1111",
    "110-123-456789",
    "2012-34-5678901",
    "3333012345678",
    "900101-1234567",
    "900101-1******",
    "hong.gd+shop@example.co.kr",
    "hong골뱅이example.com",
    "서울특별시 마포구 하루로 12, 301호",
    "부산 수영구 바다로 5길 21 102동 804호",
    "역삼동 123-45",
    "102동 804호",
]


@pytest.mark.parametrize("value", PERSONAL)
def test_personal_data_is_masked_whole_and_restored(value):
    masker, text = Masker(), f"제 건 {value} 입니다"

    masked = masker.mask(text)

    assert masked in [f"제 건 [{kind}1] 입니다" for kind in ("주소", "전화", "번호", "이메일")]
    assert masker.restore(masked) == normalize(text)


@pytest.mark.parametrize(
    "text",
    [
        "검정 270으로 2개 교환해 주세요",
        "H-1001, A-1042는 1,239,000원",
        "2026-03-18 14:30에 주문",
        "250 255 260 중에서",
        "500ml 텀블러 1~3영업일",
    ],
)
def test_sizes_prices_and_dates_stay(text):
    assert redact(text) == text


def test_an_address_from_the_ledger_is_masked_whatever_its_shape():
    masker = Masker()
    masker.know_address("Flat B, Rose Court")

    assert masker.mask("배송지는 Flat B, Rose Court입니다") == "배송지는 [주소1]입니다"


@given(
    st.lists(
        st.sampled_from([*PERSONAL, "[전화1]", "[주소1]", "[번호]", "로", " ", "\n", "1", "네"])
    )
)
def test_restoring_undoes_masking(pieces):
    masker, text = Masker(), "".join(pieces)

    assert masker.restore(masker.mask(text)) == normalize(text)


async def test_nothing_personal_leaves_in_a_message_the_history_or_a_question(fuller, gemini):
    haru = fuller
    address = "세종특별자치시 한누리대로 2130 3층"

    changed = await haru.say(
        f"무드등 배송지 {address}으로 변경해 주세요. 연락처는 010-9876-5432예요"
    )
    told = await haru.say("무드등 배송지가 어디로 되어 있어요?")
    await haru.say("hong@example.com 인데요 110-123-456789 계좌로 내면 얼마부터 택배비 안 내요?")
    await haru.say("이어폰 언제 와요?")

    assert (changed.engine, changed.outcome) == ("gemini", "acted")
    assert address in changed.text and address in told.text and "고객님, " in told.text
    assert gemini.asked("answer")
    sent = "".join(map(str, gemini.requests))
    assert [v for v in ("한누리", "9876", "hong", "456789", "C001") if v in sent] == []


async def test_the_customers_name_never_leaves(fuller, gemini):
    rows = csv.DictReader((DEMO_SHOP / "customers.csv").read_text("utf-8").splitlines())
    name = next(row["name"] for row in rows if row["customer_id"] == "C001")

    for text in (f"{name}인데요 얼마부터 택배비 안 내요?", f"{name}입니다 이어폰 언제 와요?"):
        assert (await fuller.say(text)).engine == "gemini"

    assert {"understand", "answer", "word"} <= {request.task for request in gemini.requests}
    assert name not in "".join(map(str, gemini.requests))


async def test_an_answer_that_may_be_an_address_of_an_unknown_shape_is_not_sent(haru, gemini):
    await haru.say("무드등 배송지 바꿔 주세요")

    reply = await haru.say("해오름빌라 3층 왼쪽 집이요")

    assert reply.engine == "local"
    assert "해오름" not in "".join(map(str, gemini.requests))
