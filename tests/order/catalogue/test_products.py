import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.order.shops import DEPARTMENT, GENERAL, GROCER, MARKET, Shop


def cases(shop, table):
    return [pytest.param(shop, words, named, id=words) for words, named in table.items()]


@pytest.mark.parametrize(
    ("shop", "words", "named"),
    cases(
        GENERAL,
        {
            "후드 좀 작네": "hood",
            "귤이 반은 썩어서 왔어요": "fruit",
            "매트 언제 와요": "mat",
            "요가매트요": "mat",
            "신발 교환": "shoes",
            "러닝화 반품": "shoes",
            "가방이요": "bag",
            "옷 반품할게요": "hood+socks",
            "이어폰 케이스가 깨졌어요": "buds",
            "가방에 안 들어가서 텀블러 반품해요": "cup",
            "조명 취소": "lamp",
            "무드등주문취소해주세요": "lamp",
            "어제산후드티반품할래요": "hood",
            "후드 티 반품": "hood",
            "텀불러 반품이요": "cup",
            "이어펀이 안 와요": "buds",
            "에어런 검정 270 있어요?": "shoes",
            "소리샘 방수 되나요": "buds",
            "무선 거 취소": "buds",
            "거북이 반품": "bag",
            "후드티랑 운동화 반품": "hood shoes",
            "후드티 운동화 둘 다 반품": "hood shoes",
            "후드티를 운동화로 바꿔 주세요": "hood shoes",
            "에어런 운동화 샀는데 신발이 작아요": "shoes",
            "무드등 배터리 교환 돼요?": "lamp",
            "텀블러 뚜껑이 깨졌어요": "cup",
            "후드티 모자가 뜯어졌어요": "hood",
            "후드티 시켰는데 양말이 왔어요": "hood",
            "블루투스 이어폰 언제 와요": "buds",
            "백팩에 노트북 들어가요?": "bag",
            "후드티 반품이요 옷이 별로예요": "hood",
            "운동화 반품이요 양말 신으면 작아요": "shoes",
            "텀블러가 새서 가방이 다 젖었어요 환불해 주세요": "cup",
        },
    )
    + cases(
        MARKET,
        {
            "스웨터 반품": "knit",
            "꽈배기 니트요": "knit",
            "바지 교환": "jeans",
            "운동화 반품": "adidas+nike",
            "나이키 운동화": "nike",
            "나이키 반품": "nike+tee",
            "에어맥스 취소": "nike",
            "폰케이스 언제 와요": "case",
            "노트북 취소": "laptop",
            "노트북 가방 취소": "sleeve",
            "NB-2400X 재고": "laptop",
            "마우스 반품": "mouse",
            "애견 사료": "dog",
            "스킨 환불": "toner",
            "화장품 반품": "tint+toner",
            "디스펜서 반품": "odd",
            "반팔티 교환": "tee",
            "반팔 교환해 주세요": "tee",
        },
    )
    + cases(
        DEPARTMENT,
        {
            "수분크림 반품": "cream",
            "핸드크림 반품": "hand",
            "롱패딩 교환": "coat",
            "이불 취소": "bed",
            "책 취소": "book",
            "오늘도 잘 살았습니다 언제 와요": "book",
            "이어폰 반품": "buds",
            "충전선 길이가 어떻게 돼요": "cable",
            "패딩 반품하고 원피스는 그대로 둘게요": "coat",
            "패딩은 마음에 드는데 원피스는 반품할게요": "dress",
            "원피스 대신 패딩을 취소해 주세요": "coat",
        },
    )
    + cases(
        GROCER,
        {
            "사과 환불": "apple",
            "사과주스 취소": "juice",
            "배가 멍들었어요": "pear",
            "배 언제 와요": "pear",
            "차 취소해 주세요": "tea",
            "김 취소": "gim",
            "김치 취소": "kimchi",
            "커피 언제 와요": "beans",
            "요거트 딸기로 바꿔 주세요": "yogurt",
            "딸기 요거트 취소": "yogurt",
            "딸기랑 요거트 취소": "berry yogurt",
        },
    ),
)
def test_everyday_words_name_products(shop, words, named):
    assert shop.named(words) == named


@pytest.mark.parametrize(
    ("shop", "words"),
    [(GENERAL, w) for w in ("무선 마우스 취소", "제주로 보내 주세요", "제주 배송비 얼마예요")]
    + [(GENERAL, w) for w in ("구두 반품", "매트리스 취소", "유선 이어폰 반품", "무선인가요?")]
    + [
        (GENERAL, w)
        for w in ("사이트가 안 열려요", "티가 나요", "운동하는 중이에요", "맨투맨 반품")
    ]
    + [
        (GENERAL, w)
        for w in (
            "운동화 끈 취소해 주세요",
            "이어폰 케이스 취소",
            "발 매트 취소",
            "달빛 선풍기 취소",
        )
    ]
    + [(MARKET, w) for w in ("고양이 사료 취소", "무선 마우스 취소", "구두 반품", "방수 되나요")]
    + [
        (MARKET, w)
        for w in ("무료배송 되나요", "오늘 출발하나요", "아디다스 티셔츠", "편한 시간에")
    ]
    + [(MARKET, w) for w in ("겨울에 입어도 돼요?", "긴팔 티셔츠 반품", "라운드 테이블 취소")]
    + [(GROCER, w) for w in ("배송 언제 와요", "차이가 뭐예요", "사과해 주세요", "배가 아파요")]
    + [(GROCER, w) for w in ("포도 주스 취소", "산 김에 물어봐요", "두 배로 비싸요", "택배요")]
    + [
        (DEPARTMENT, w)
        for w in (
            "인덕션 반품",
            "가방 취소",
            "후드티 반품",
            "팬티 반품",
            "케이블이 없어요",
            "한 잔 했어요",
        )
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_lookalike_names_nothing(shop, words):
    assert shop.named(words) == ""


@pytest.mark.parametrize(
    ("words", "named", "excluded"),
    [
        ("후드티 빼고 다 취소", "", ["hood"]),
        ("후드티 말고 운동화요", "shoes", ["hood"]),
        ("후드티랑 양말만 빼고 전부", "", ["hood", "socks"]),
        ("후드티는 그냥 입을게요 양말만 반품", "socks", ["hood"]),
        ("흰색 운동화 빼고 다 반품", "", ["white"]),
        ("흰색 운동화 말고 검정 운동화 반품", "shoes", []),
        ("운동화 흰색 말고 검정으로", "shoes", []),
        ("후드티는 받을게요 나머지 취소해 주세요", "", ["hood"]),
        ("후드티 외에는 취소", "", ["hood"]),
        ("후드티 빼 주세요", "hood", []),
    ],
)
def test_what_is_set_aside_is_no_target(words, named, excluded):
    items = [GENERAL.item("hood", "그레이 / M"), GENERAL.item("socks")]
    items += [GENERAL.item("shoes", "흰색 / 250", order="white")]
    items += [GENERAL.item("shoes", "검정 / 250", order="black")]

    assert GENERAL.named(words, items) == named
    assert GENERAL.match(words, items).excluded == [f"{order}#1" for order in excluded]


def test_the_customers_own_product_survives_the_cut():
    shop = Shop({f"p{n:03}": (f"모델{n:03} 운동화",) for n in range(200)})

    [target] = shop.match("운동화 반품", [shop.item("p150")]).targets

    assert target.items == ["p150#1"]
    assert target.product_ids[0] == "p150"
    assert len(target.product_ids) < 12


def test_an_exact_name_wins_over_a_longer_one_unless_only_that_was_bought():
    shop = Shop({"short": ("구름 베개",), "long": ("구름 베개 플러스",)})

    assert shop.named("구름 베개 반품", [shop.item("short"), shop.item("long")]) == "short"
    assert shop.named("구름 베개 플러스 반품") == "long"
    assert shop.match("구름 베개 반품", [shop.item("long")]).targets[0].items == ["long#1"]


@pytest.mark.parametrize(
    ("words", "bought"),
    [("노트북 취소", "sleeve"), ("사과 취소", "juice"), ("아이폰 15 취소", "case")],
)
def test_goods_are_not_confused_with_what_is_made_for_or_of_them(words, bought):
    names = {
        "laptop": "누리 노트북",
        "sleeve": "노트북 파우치",
        "apple": "꿀사과",
        "juice": "사과 주스",
    }
    names |= {"phone": "아이폰 15", "case": "아이폰 15 투명 케이스"}
    shop = Shop({id: (name,) for id, name in names.items()})

    [target] = shop.match(words, [shop.item(bought)]).targets

    assert target.items == []


def test_things_that_match_nothing_are_unknown():
    found = GENERAL.match(
        "무드등이랑 냉장고 회사로", things=["무드등", "냉장고", "회사"], labels=["회사"]
    )

    assert found.unknown == ["냉장고"]


def test_a_word_of_a_name_that_modifies_an_unknown_thing_names_nothing():
    assert GENERAL.named("달빛 오르골 취소", things=["달빛", "오르골"]) == ""


WORDS = "후드티 운동화 검정 흰색 270 L 말고 으로 를 랑 2개 어제 산 31일 2월 H-1001 # . , 0 색 큰"


@given(
    st.lists(st.sampled_from([*WORDS.split(), " ", " "]) | st.text(max_size=3), max_size=14),
    st.sampled_from([GENERAL, MARKET, GROCER]),
)
def test_any_words_give_only_own_items_and_listed_options(pieces, shop):
    items = [shop.item(id, p.options[0].name) for id, p in list(shop.products.items())[:5]]
    words = "".join(pieces)

    found = shop.match(words, items, things=pieces[:2], earlier=words[::2], labels=["집"])

    keys = {item.key: item for item in items}
    assert {key for target in found.targets for key in target.items} <= {*keys} - {*found.excluded}
    for key, fit in found.option_fits.items():
        assert {*fit.wanted} <= {o.name for o in shop.products[keys[key].product_id].options}
        assert not (fit.wanted and fit.unavailable)
