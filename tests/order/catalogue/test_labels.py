import pytest

from haru_services.order.catalogue.labels import labels_of
from haru_shared.korean.listings import everyday_name
from tests.order.shops import Shop


@pytest.mark.parametrize(
    ("listed", "said"),
    [
        ("[예약배송] AB-C401 핸드메이드 코트 (2color)", "핸드메이드 코트"),
        ("★특가★ 원목 식탁_OAK / TB20931", "원목 식탁 OAK"),
        ("No.12 세라믹 화분 3COLOR", "세라믹 화분"),
        ("유기농 현미 (4kg)", "유기농 현미 (4kg)"),
        ("보온병 1000ml 128GB 150x200", "보온병 1000ml 128GB 150x200"),
        ("ZX9000KA (GRAY)", "ZX9000KA"),
        ("[한정]", "[한정]"),
    ],
)
def test_a_name_is_said_without_tags_and_codes(listed, said):
    assert everyday_name(listed) == said


def test_twins_keep_only_what_tells_them_apart():
    names = {
        "a": "[세일] 린넨 커튼 [화이트]",
        "b": "[세일] 린넨 커튼 [그레이]",
        "c": "유리 화병 GV1001",
        "d": "유리 화병 GV1002",
        "e": "[신상] 유리 접시 GV1003",
    }
    said = [
        "린넨 커튼 화이트",
        "린넨 커튼 그레이",
        "유리 화병 GV1001",
        "유리 화병 GV1002",
        "유리 접시",
    ]
    assert list(labels_of(names).values()) == said


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("캔버스 스니커즈 언제 와요?", "shoes"),
        ("크림 언제 와요?", "cream"),
        ("sn0412 언제 와요?", "shoes"),
        ("20931001 언제 와요?", "jeans"),
        ("청바지 언제 와요?", "jeans"),
        ("캐리아 언제 와요?", "case"),
        ("캐비어 언제 와요?", ""),
        ("물건이 안 와요", ""),
    ],
)
def test_a_listing_is_found_by_its_everyday_part_or_code_and_by_no_other_word(words, found):
    shop = Shop(
        {
            "shoes": ("[BEST] 캔버스 스니커즈 - 크림 / SN0412",),
            "cream": ("시카 진정 크림",),
            "jeans": ("와이드 데님 [진청] 20931001",),
            "case": ("여행용 캐리어",),
            "hook": ("원목 물걸이",),
        }
    )
    assert shop.named(words) == found
