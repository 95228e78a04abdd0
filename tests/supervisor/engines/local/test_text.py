import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haru_services.supervisor.engines.local.text.spelling import respell
from haru_shared.korean.address import find_addresses, is_left_behind
from haru_shared.korean.text import normalize


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (unicodedata.normalize("NFD", "취소해 주세요"), "취소해 주세요"),
        ("２７０　ＸＬ？", "270 XL?"),
        ("취\u200b소\ufeff", "취소"),
        ("환불😡해 주세요 👍🏻", "환불 해 주세요"),
        ("ㅇㅇ ㅠㅠ", "ㅇㅇ ㅠㅠ"),
        ("\u1172\u1172", "ㅠㅠ"),
        (" 하나 \r\n\r\n 둘\x00\t셋 ", "하나\n둘 셋"),
    ],
)
def test_text_that_looks_the_same_reads_the_same(typed, read):
    assert normalize(typed) == read


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_normalising_twice_changes_nothing(text):
    assert normalize(normalize(text)) == normalize(text)


ADDRESSES = [
    "서울특별시 마포구 새터로 12",
    "경기도 성남시 분당구 푸른로77번길 17-3 (정자동, 한빛아파트) 101동 1203호",
    "충북 음성군 맹동면 들꽃2길 37",
    "세종특별자치시 햇살3로85",
    "광주 북구 솔숲로 315번길 8, 지하1층",
    "부산 해운대구 우동 1407-2 바다타워 B동 502호",
    "서울시강남구새터로123",
    "서울 송파구 잠실동 한빛아파트 201동 1503호",
]
SENTENCES = [
    "{}",
    "배송지를 {}(으)로 바꿔 주세요",
    "양말도 {}으로 보내줘",
    "주소 변경이요. {}입니다",
    "{} 여기로 보내 주세요",
    "대전 서구 둔덕로 5 말고 {}로 변경",
    "대전 서구 둔덕로 5에서 {}로 바꿔줘",
    "{}로 보내 주세요. 대전 서구 둔덕로 5 말고요",
]


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_is_found_whole_in_any_sentence(address):
    for sentence in SENTENCES:
        text = sentence.format(address)
        meant = [span for span in find_addresses(text) if not is_left_behind(text, span)]
        assert [text[start:end] for start, end in meant] == [address], text


def test_the_old_address_is_listed_beside_the_new_one():
    assert len(find_addresses("대전 서구 둔덕로 5 말고 서울 중구 새터로 12로")) == 2


@pytest.mark.parametrize(
    "text",
    [
        "라지로 2개 보내 주세요",
        "블랙으로 270 보내 주세요",
        "회사로 3시까지 배송",
        "그대로 270 보내줘",
    ],
)
def test_the_particle_before_a_number_is_no_road(text):
    assert find_addresses(text) == []


def test_a_spelling_rule_reads_what_an_earlier_one_wrote():
    assert respell("바꺼줘") == "변경해줘"


def test_a_width_and_a_height_are_no_road():
    assert find_addresses("대형 가로 98 x 세로 68cm인데 배송되나요") == []
