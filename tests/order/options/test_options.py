import pytest

from tests.order.shops import DEPARTMENT, GENERAL, GROCER, MARKET

SHOES = (GENERAL, "shoes", "흰색 / 265")
HOOD = (GENERAL, "hood", "그레이 / M")
SMALL_HOOD = (GENERAL, "hood", "그레이 / S")
LAMP = (GENERAL, "lamp", "웜화이트")
KNIT = (MARKET, "knit", "색상: 블랙 / 사이즈: M(95)")
COAT = (DEPARTMENT, "coat", "블랙 / 55")
YOGURT = (GROCER, "yogurt", "플레인 / 100g")


def fit(owned, words, **more):
    shop, product, option = owned
    return shop.fit(words, product, option, **more)


@pytest.mark.parametrize(
    ("owned", "words", "wanted"),
    [
        (SHOES, "신발 블랙 270으로 교환해주세여", "검정 / 270"),
        (SHOES, "운동화검정270으로교환", "검정 / 270"),
        (SHOES, "좀 작네요.. 검정으로요.270으로", "검정 / 270"),
        (SHOES, "나이키 270이요", "흰색 / 270"),
        (SHOES, "까만색으로 바꿔 주세요", "검정 / 265"),
        (SHOES, "운동화 껌정 270으로", "검정 / 270"),
        (SHOES, "검정 이백칠십으로", "검정 / 270"),
        (SHOES, "그런 거 말고 그냥 270으로", "흰색 / 270"),
        (HOOD, "후드티엘사이즈로바꿔주세요", "그레이 / L"),
        (SHOES, "먹색으로요", "검정 / 265"),
        (SHOES, "검정 265요", "검정 / 265"),
        (SHOES, "270mm로", "흰색 / 270"),
        (SHOES, "다른 건 그대로, 사이즈만 270", "흰색 / 270"),
        (SHOES, "흰색 265를 검정 270으로", "검정 / 270"),
        (SHOES, "265 말고 270", "흰색 / 270"),
        (SHOES, "265 270으로 교환", "흰색 / 270"),
        (SHOES, "265로 샀는데 250으로 바꿀게요", "흰색 / 250"),
        (SHOES, "흰색 운동화 270으로 교환", "흰색 / 270"),
        (SHOES, "검정 운동화로 바꿔 주세요", "검정 / 265"),
        (SHOES, "흰색 시켰는데 검정이 왔어요", "흰색 / 265"),
        (SHOES, "265 시켰는데 280이 왔어요", "흰색 / 265"),
        (SHOES, "한 치수 큰 걸로", "흰색 / 270"),
        (SHOES, "한 사이즈 작게", "흰색 / 250"),
        (SHOES, "좀 커서 작은 걸로 바꿔 주세요", "흰색 / 250"),
        (SHOES, "검정으로 한 치수 크게", "검정 / 270"),
        (SHOES, "색만 바꿔 주세요", "검정 / 265"),
        (SHOES, "불량이라 새 걸로 바꿔 주세요", "흰색 / 265"),
        (SHOES, "같은 걸로요", "흰색 / 265"),
        (SHOES, "같은 색으로 270", "흰색 / 270"),
        (SHOES, "250이나 270으로", "흰색 / 250|흰색 / 270"),
        (SHOES, "3월 12일에 산 운동화 1개 270으로", "흰색 / 270"),
        (SHOES, "265는 작고 270이 맞을 것 같아요", "흰색 / 270"),
        (SHOES, "색은 검정, 사이즈는 270으로", "검정 / 270"),
        (SHOES, "검정은 싫고 270으로", "흰색 / 270"),
        (HOOD, "후드 좀 작네 라지로 바꿔줘", "그레이 / L"),
        (HOOD, "l이요", "그레이 / L"),
        (HOOD, "엘 사이즈로", "그레이 / L"),
        (HOOD, "남색 엑스라지로", "네이비 / XL"),
        (HOOD, "네이비XL로", "네이비 / XL"),
        (HOOD, "M에서 L로", "그레이 / L"),
        (HOOD, "M -> L", "그레이 / L"),
        (HOOD, "키 175에 70kg인데 L로 교환", "그레이 / L"),
        (HOOD, "후드티는 L로 운동화는 검정 270으로", "그레이 / L"),
        (SMALL_HOOD, "작아요", "그레이 / M|그레이 / L"),
        (SMALL_HOOD, "큰 걸로", "그레이 / M|그레이 / L"),
        (SMALL_HOOD, "두 치수 업", "그레이 / L"),
        (LAMP, "쿨로 바꿔 주세요", "쿨화이트"),
        (LAMP, "쿨 화이트로", "쿨화이트"),
        (LAMP, "화이트로", "웜화이트|쿨화이트"),
        (KNIT, "100으로", "색상: 블랙 / 사이즈: L(100)"),
        (KNIT, "하늘색 XXL로", "색상: 스카이블루 / 사이즈: 2XL(110)"),
        (KNIT, "니트 오트밀 투엑스로", "색상: 오트밀 / 사이즈: 2XL(110)"),
        ((MARKET, "jeans", "연청-26"), "진청 28로", "진청-28"),
        ((MARKET, "jeans", "연청-26"), "한 치수 크게", "연청-27"),
        ((MARKET, "nike", "BLACK, 260mm"), "에어맥스 97 하얀색 270으로", "WHITE, 270mm"),
        ((MARKET, "tee", "Navy S"), "빨간색으로", "Red S"),
        ((MARKET, "laptop", "256GB"), "1테라로 변경", "1TB"),
        ((MARKET, "dog", "연어 / 2kg"), "사료 닭고기 5키로로", "닭고기 / 5kg"),
        ((MARKET, "toner", "200ml"), "토너 500으로", "500ml (+9,000원)"),
        ((MARKET, "tint", "01 로즈"), "코랄로", "02 코랄"),
        ((MARKET, "tint", "01 로즈"), "3호로 바꿔 주세요", "03 누드베이지"),
        (COAT, "아이보리로 하지 말고 66으로", "블랙 / 66"),
        (COAT, "블랙 55 받았는데 아이보리가 더 나을 것 같아요", "아이보리 / 55"),
        (COAT, "아이보리도 예쁘던데 66으로", "블랙 / 66|아이보리 / 66"),
        (COAT, "흰색 얼룩이 있어서 새 걸로 교환해 주세요", "블랙 / 55"),
        ((DEPARTMENT, "bed", "화이트 / SS"), "퀸으로", "화이트 / Q"),
        ((DEPARTMENT, "ring", "로즈골드 / 9호"), "한 호수 크게", "로즈골드 / 11호"),
        ((DEPARTMENT, "ring", "로즈골드 / 9호"), "골드로", "로즈골드 / 9호|옐로우골드 / 9호"),
        ((DEPARTMENT, "cable", "블랙 / 1m"), "2미터 화이트로", "화이트 / 2m"),
        ((DEPARTMENT, "film", "S24"), "필름 s24+로", "S24+"),
        ((DEPARTMENT, "diaper", "3단계 / 남아"), "4단계 여아용으로", "4단계 / 여아"),
        (YOGURT, "딸기맛으로 바꿔 주세요", "딸기 / 100g"),
        (YOGURT, "블루베리 450g으로", "블루베리 / 450g"),
        ((GROCER, "pear", "3kg"), "7.5kg으로", "7.5kg"),
        ((GROCER, "apple", "소과"), "대과로", "대과"),
        ((GROCER, "kimchi", "순한맛"), "매운 걸로", "매운맛"),
        ((GROCER, "beans", "홀빈 / 200g"), "핸드드립용으로", "핸드드립 / 200g"),
    ],
)
def test_the_words_ask_for_an_option(owned, words, wanted):
    assert fit(owned, words).wanted == wanted.split("|")


@pytest.mark.parametrize(
    ("owned", "words", "unavailable"),
    [
        (SHOES, "빨강 270으로", "빨강"),
        (SHOES, "검정 300으로", "300"),
        (SHOES, "검정 300이요", "300"),
        (SHOES, "팥죽색 270으로", "팥죽색"),
        (SHOES, "280으로", "흰색 / 280"),
        (HOOD, "XL로 교환 부탁드립니다", "그레이 / XL"),
        (HOOD, "네이비로", "네이비 / M"),
        (HOOD, "2xl로", "2XL"),
        (HOOD, "105로", "105"),
        (HOOD, "라이트 그레이 L로", "라이트 그레이"),
        (SMALL_HOOD, "한 치수 작은 걸로", "S보다 작은 사이즈"),
        ((GENERAL, "cup", "카키 / 500ml"), "아이보리 750ml로", "750ml"),
        ((DEPARTMENT, "bra", "스킨 / 75A"), "블랙 80C로", "80C"),
        ((DEPARTMENT, "hand", "무향"), "장미향으로", "장미향"),
        (YOGURT, "망고맛 450g으로", "망고맛"),
        (YOGURT, "요거트 망고 450g으로", "망고"),
    ],
)
def test_what_the_product_lacks_is_never_ignored(owned, words, unavailable):
    found = fit(owned, words)

    assert (found.wanted, found.unavailable) == ([], unavailable)


@pytest.mark.parametrize(
    ("owned", "words"),
    [
        (SHOES, "운동화 교환해 주세요"),
        (SHOES, "흰색 운동화 교환해 주세요"),
        (SHOES, "운동화 흰색 교환해 주세요"),
        (SHOES, "검정 운동화 교환해 주세요"),
        (SHOES, "배송비 6,000원 내고 2개 교환"),
        (SHOES, "한 치수 큰 걸로 샀는데 별로예요"),
        (SHOES, "270은 말고요"),
        (COAT, "아이보리 실밥이 묻어 있어요 교환해 주세요"),
        (COAT, "66 사이즈 같은데 교환해 주세요"),
        (HOOD, "같은 색으로 교환해 주세요"),
        ((GENERAL, "hood", "네이비 / L"), "사이즈 교환하고 싶어요"),
        (HOOD, "작아요"),
        (HOOD, "한 치수 작게 나왔네요"),
        (HOOD, "A/S 되나요"),
        (HOOD, "엘리베이터 앞에 두세요"),
    ],
)
def test_words_that_choose_nothing_want_no_single_option(owned, words):
    found = fit(owned, words)

    assert found is None or (len(found.wanted) != 1 and not found.unavailable)


@pytest.mark.parametrize(
    ("words", "described", "as_source"),
    [
        ("흰색 운동화 반품", True, True),
        ("검정 운동화 반품", False, False),
        ("흰색이요", True, None),
        ("검정 270으로 교환", False, None),
        ("흰색을 검정으로", True, True),
        ("검정을 흰색으로", False, False),
        ("흰색 말고 검정", False, True),
        ("검정 말고 흰색", True, False),
    ],
)
def test_option_words_describe_the_item(words, described, as_source):
    found = fit(SHOES, words)

    assert (found.described, found.described_as_source) == (described, as_source)


@pytest.mark.parametrize(
    ("earlier", "words", "wanted"),
    [
        ("검정으로 교환", "270이요", "검정 / 270"),
        ("검정 / 270", "네 근데 흰색으로 해 주세요", "흰색 / 270"),
        ("빨강 270으로", "그럼 검정이요", "검정 / 270"),
        ("검정 280으로", "한 치수 큰 걸로", "검정 / 270"),
        ("운동화 검정 270으로 교환", "네", "검정 / 270"),
        ("작아서 교환할게요", "270이요", "흰색 / 270"),
    ],
)
def test_later_words_override_earlier_ones_dimension_by_dimension(earlier, words, wanted):
    assert fit(SHOES, words, earlier=earlier).wanted == [wanted]


@pytest.mark.parametrize(
    ("words", "options", "unavailable"),
    [
        ("운동화 검정 280 언제 들어와요?", ["검정 / 280"], ""),
        ("운동화 270 있어요?", ["흰색 / 270", "검정 / 270"], ""),
        ("검정 운동화 270 있어요?", ["검정 / 270"], ""),
        ("운동화 흰색 280 있어요?", [], "흰색 / 280"),
        ("빨간 운동화 있어요?", [], "빨간"),
        ("운동화 재고 있어요?", [], ""),
        ("감귤 5kg 있어요?", [], ""),
        ("백팩에 15인치 들어가요?", [], ""),
    ],
)
def test_a_question_picks_out_a_products_options(words, options, unavailable):
    [found] = GENERAL.match(words).product_fits.values()

    assert (found.options, found.unavailable) == (options, unavailable)
