import pytest

from tests.order.shops import GENERAL, MARKET

ITEMS = [
    GENERAL.item("socks", order="today", ordered=0),
    GENERAL.item("lamp", "웜화이트", order="yesterday", ordered=1),
    GENERAL.item("buds", order="monday", ordered=2, delivered=1),
    GENERAL.item("shoes", "흰색 / 265", order="twelfth", ordered=6, delivered=3),
    GENERAL.item("cup", "카키 / 500ml", order="february", ordered=29, delivered=26),
]


def picked(words, items=ITEMS, shop=GENERAL):
    keys = shop.match(words, items).dated_or_numbered
    return keys if keys is None else " ".join(key.removesuffix("#1") for key in keys)


@pytest.mark.parametrize(
    ("words", "orders"),
    {
        "어제 산 거 취소": "yesterday",
        "어제 받은 거 반품": "monday",
        "어제 온 이어폰": "monday",
        "오늘 주문한 거": "today",
        "어제 무드등을 샀는데요": "yesterday",
        "그저께 시킨 거": "monday",
        "월요일에 주문한 거": "monday",
        "지난주에 산 거": "twelfth",
        "지난주 목요일에 산 거": "twelfth",
        "주말에 받은 거": "twelfth",
        "이번 주에 산 거": "today yesterday monday",
        "지난달에 산 거": "february",
        "한 달 전에 산 거": "february",
        "6일 전에 산 거": "twelfth",
        "3월 12일 주문": "twelfth",
        "3/12에 산 거": "twelfth",
        "2026-03-12 주문 건": "twelfth",
        "12일에 주문한 거": "twelfth",
        "20일에 받은 거": "february",
        "3월 12일이요": "twelfth",
        "어제랑 오늘 산 거": "today yesterday",
        "3월 1일에 산 거": "",
        "내일까지 안 오면 취소할게요": None,
        "오늘 출발하나요": None,
        "오늘 주문하면 언제 와요": None,
        "오늘 받은 문자 보고 연락드려요": None,
        "어제 입어 봤는데 작아요": None,
        "오늘 무드등 주문 취소해 주세요": None,
        "오늘 주문 취소할 수 있나요": None,
        "이번 주문 취소": None,
        "7일 안에 반품하면 되나요": None,
        "2월 30일에 산 거": None,
    }.items(),
)
def test_a_date_picks_out_purchases_only_when_it_is_about_one(words, orders):
    assert picked(words) == orders


def test_a_date_narrows_a_target_and_can_set_items_aside():
    assert GENERAL.match("어제 산 운동화", ITEMS).targets[0].items == []
    assert GENERAL.match("어제 산 거 빼고 다", ITEMS).excluded == ["yesterday#1"]


@pytest.mark.parametrize(
    ("words", "orders"),
    {
        "h-1001 취소": "H-1001",
        "H1001번이요": "H-1001",
        "1001번 주문 취소": "H-1001",
        "20260312-0000123 반품": "20260312-0000123",
        "#77 취소": "#77",
        "주문번호 270 취소": "270",
        "H-10011 취소": "",
        "H-3003취소": "",
        "X-1001 취소": "",
        "#1002 취소": "",
        "2026031299991 환불": "",
        "ORD-A7K2-9XQ 취소": "",
        "주문번호 55 취소": "",
        "270으로 교환": None,
        "A-1042 어떻게 됐어요": None,
        "010-1234-5678로 연락 주세요": None,
        "129000원 환불": None,
        "NB-2400X 취소": None,
        "송장번호 500010030003 조회": None,
        "usb-c 충전 돼요?": None,
    }.items(),
)
def test_an_order_number_picks_out_the_customers_own_order_or_none(words, orders):
    ids = ["H-1001", "20260312-0000123", "#77", "270"]

    assert picked(words, [MARKET.item("mouse", order=id) for id in ids], MARKET) == orders


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        *((w, "quantity", 1) for w in ("하나만 취소", "2개 중 1개 반품", "양말 한 켤레만")),
        *((w, "quantity", 1) for w in ("텀블러하나만취소", "두 개 샀는데 하나는 반품할게요")),
        *((w, "quantity", 2) for w in ("양말 2개 취소", "세 개 중에 두 개요")),
        *((w, "quantity", None) for w in ("양말 5켤레 취소", "한 치수 큰 걸로", "반품해야 하나요")),
        *((w, "quantity", None) for w in ("반품 어떻게 하나요?", "두 개 다 취소", "3개월 됐어요")),
        *(
            (w, "everything", True)
            for w in ("전부 취소", "둘 다요", "다 취소해 주세요", "주문 전체")
        ),
        *(
            (w, "everything", False)
            for w in ("다른 걸로", "감사합니다 취소요", "귤이 전부 썩었어요")
        ),
        *((w, "everything", False) for w in ("전부 말고 하나만", "다시 보내 주세요")),
        *((w, "position", 0) for w in ("첫 번째요", "1번", "전자요", "두 번째 말고 첫 번째")),
        *((w, "position", 1) for w in ("두번째 거", "2번이요", "2")),
        *((w, "position", -1) for w in ("후자", "마지막 거요")),
        *((w, "position", None) for w in ("2번 결제됐어요", "전자레인지", "마지막으로 산 거")),
        *((w, "latest", True) for w in ("최근에 산 거", "방금 주문한 거", "마지막으로 산 거")),
        *((w, "position", None) for w in ("3번째 구매인데요", "첫째 때 잘 써서", "마지막 문자")),
        *((w, "quantity", 2) for w in ("양말 하나만 남기고 취소", "양말 1개로 줄여 주세요")),
        ("하나는 쓰고 하나만 반품", "quantity", 1),
        ("이어폰 빼고 나머지 취소", "everything", True),
        ("먼저 산 거", "latest", False),
        ("처음부터 깨져 있었어요", "latest", None),
    ],
)
def test_counts_and_places_in_a_list_are_read(words, field, value):
    assert getattr(GENERAL.match(words, ITEMS), field) == value


def test_each_target_has_its_own_quantity():
    found = GENERAL.match("양말 2개랑 텀블러 하나 취소", ITEMS)

    assert [target.quantity for target in found.targets] == [2, 1]


@pytest.mark.parametrize(
    ("words", "label"),
    {
        "배송지를 회사로 바꿔 주세요": "회사",
        "배송지회사로바꿔주세요": "회사",
        "사무실 주소로": "회사",
        "직장이요": "회사",
        "집 말고 회사로": "회사",
        "회사에서 집으로": "집",
        "회사로 되어 있는데 자택으로 보내 주세요": "집",
        "집에 사람이 없어서 회사에서 받을게요": "회사",
        "부모님 댁으로": "본가",
        "친구 집으로 보내 주세요": None,
        "친구집으로": None,
        "이사한 집으로": None,
        "집이나 회사로": None,
        "회사 말고 다른 곳으로": None,
        "편집으로": None,
    }.items(),
)
def test_a_saved_address_is_named_only_as_the_destination(words, label):
    found = GENERAL.match(words, labels=["집", "회사", "본가"]).saved_address

    assert (found and found.label) == label
