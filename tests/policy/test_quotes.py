import pytest

POINTS = """## 제1조 (적립)
구매 금액의 일부를 적립합니다.
- 일반: 적립하지 않습니다.
- VVIP: 7%
- VIP: 5%
"""


@pytest.fixture
def quoted(ask):
    async def quoted(policy, question, **fields):
        report = await ask(policy, question, **fields)
        return report.excerpts[0].quote if report.answer else None

    return quoted


async def test_only_the_clause_that_applies_is_quoted_without_its_mark(quoted):
    policy = "## 제1조 (배송비)\n① 배송비는 2,500원입니다.\n② 제주는 4,000원을 더 받습니다."

    assert await quoted(policy, "제주도는 얼마예요") == "제주는 4,000원을 더 받습니다."


async def test_a_tier_keeps_its_own_line_and_the_lead_in(quoted):
    quote = await quoted(POINTS, "적립 몇 퍼센트예요", tier="VIP")

    assert quote == "구매 금액의 일부를 적립합니다. VIP 등급은 5%입니다."


async def test_without_a_tier_the_list_becomes_one_sentence(quoted):
    quote = await quoted(POINTS, "적립 해 주나요")

    assert quote.endswith("일반은 적립하지 않고, VVIP의 경우 7%, VIP의 경우 5%입니다.")


async def test_a_listed_case_takes_its_place_in_the_sentence_and_keeps_its_proviso(quoted):
    policy = """제1조(철회) 다음 각 호의 어느 하나에 해당하는 경우에는 반품할 수 없다.
1. 상품을 세탁한 경우
2. 상품이 훼손된 경우. 다만, 내용을 확인하려고 포장을 뜯은 경우는 제외한다."""

    assert await quoted(policy, "박스 뜯었는데 반품 돼요?") == (
        "상품이 훼손된 경우에는 반품할 수 없습니다. "
        "다만, 내용을 확인하려고 포장을 뜯은 경우는 제외합니다."
    )


async def test_an_item_is_never_quoted_without_the_heading_that_gives_it_meaning(quoted):
    policy = "# 안내\n## 반품이 안 되는 경우\n- 세탁한 상품\n- 주문 제작 상품"

    assert await quoted(policy, "맞춤 제작도 반품 돼요?") == (
        "반품이 안 되는 경우에는 주문 제작 상품도 포함됩니다."
    )


async def test_a_clause_that_leans_on_the_one_before_brings_it_along(quoted):
    policy = "## 제1조 (불량)\n① 불량은 교환해 드립니다.\n② 이때의 배송비는 회사가 부담합니다."

    assert await quoted(policy, "불량이면 택배비 누가 내요") == (
        "불량은 교환해 드립니다. 이때의 배송비는 회사가 부담합니다."
    )


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (
            "반품은 7일 이내에 마이페이지 > 주문내역에서 신청할 수 있습니다.",
            "반품은 7일 이내에 신청할 수 있습니다.",
        ),
        (
            "반품은 7일 이내에 고객센터(1588-0000)로 접수해 주세요.",
            "반품은 7일 이내에 접수해 주세요.",
        ),
        (
            "반품은 7일 이내에 가능합니다. 자세한 것은 고객센터로 문의해 주세요.",
            "반품은 7일 이내에 가능합니다.",
        ),
        ("반품은 7일 이내에 가능합니다. 주문번호를 알려 주세요.", "반품은 7일 이내에 가능합니다."),
        ("반품 기간은 고객센터에 문의하시기 바랍니다.", None),
        ("반품은 7일 이내에 신청하면 환불이 완료되었습니다.", None),
    ],
)
async def test_a_quote_never_says_what_haru_may_not(quoted, written, shown):
    assert await quoted(f"## 제1조 (반품 기간)\n{written}", "반품 며칠까지 돼요") == shown


@pytest.mark.parametrize(
    ("question", "figure"), [("환불 언제 돼요", "3영업일"), ("카드 취소 며칠 걸려요", "5일")]
)
async def test_the_general_rule_is_quoted_unless_the_special_case_is_asked(
    quoted, question, figure
):
    policy = """## 제1조 (환불 시기)
① 환불은 결제한 수단으로 합니다.
② 반품과 주문 취소는 3영업일 이내에 환불합니다.
③ 카드 결제는 명세서에 반영되기까지 5일이 더 걸립니다."""

    assert figure in await quoted(policy, question)


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n- "])
@pytest.mark.parametrize(
    "rule", ["- 포장을 뜯어 가치가 떨어진 경우", "포장을 뜯은 상품은 반품할 수 없습니다."]
)
async def test_a_line_in_brackets_is_quoted_only_with_its_rule(ask, rule, gap):
    policy = f"# 안내\n## 반품이 안 되는 경우\n{rule}{gap}(내용 확인을 위한 개봉은 반품 가능)"

    report = await ask(policy, "개봉해도 반품 가능한가요?")

    assert report.excerpts
    for excerpt in report.excerpts:
        assert "포장을 뜯" in excerpt.quote
        assert "내용 확인" in excerpt.quote


async def test_a_caption_in_brackets_stays_with_the_lines_under_it(ask):
    policy = "## 제1조 (반품)\n[반품이 불가능한 경우]\n세탁한 상품\n향수가 밴 상품"

    [excerpt] = (await ask(policy, "세탁한 상품 반품 돼요?")).excerpts

    assert "불가능" in excerpt.quote
    assert "세탁" in excerpt.quote
