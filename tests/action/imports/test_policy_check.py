import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_prompts.screens import policy_check as says
from haru_services.action.imports.policy_reader.check import DISCLAIMER, check_policies
from haru_services.action.imports.policy_reader.figures import find_figures
from haru_services.action.imports.policy_reader.read import Document, read_document
from haru_shared.messages.shop import Shop


def policy(text):
    return Document("반품 정책", f"# 반품 정책\n## 제1조 (반품)\n{text}")


def errors(text, rule, cite="반품 정책 제1조", **values):
    shop = Shop(name="가게", rules={rule: {"cite": cite, **values}})
    return [f.message for f in check_policies(shop, [policy(text)]) if f.level == "error"]


def warnings(*documents):
    findings = check_policies(Shop(name="가게"), documents)
    return [finding.message for finding in findings if finding.document != "shop.toml"]


@pytest.mark.parametrize(
    ("text", "rule", "values"),
    [
        ("일주일 안에 됩니다.", "change_of_mind", {"days": 7}),
        ("2주 이내", "change_of_mind", {"days": 14}),
        ("보름 안에", "change_of_mind", {"days": 15}),
        ("한 달 안에", "change_of_mind", {"days": 30}),
        ("칠일 이내", "change_of_mind", {"days": 7}),
        ("3월 이내", "defect", {"months": 3}),
        ("석 달 안에", "defect", {"months": 3}),
        ("1년 동안", "defect", {"months": 12}),
        ("3천 원", "return_fee", {"won": 3000}),
        ("삼천오백 원", "return_fee", {"won": 3500}),
        ("1만 2천원", "return_fee", {"won": 12000}),
        ("만 원입니다.", "return_fee", {"won": 10000}),
        ("₩3,000", "return_fee", {"won": 3000}),
        ("반품은 무료입니다.", "return_fee", {"won": 0}),
        ("배송비는 회사가 부담합니다.", "return_fee", {"won": 0}),
        ("영업일 기준 2일", "refund", {"business_days": 2}),
        ("2~3영업일", "refund", {"business_days": 3}),
        ("VIP는 매달 한 번", "return_fee_waiver", {"tier": "VIP", "per_month": 1}),
    ],
)
def test_a_number_is_found_as_people_write_it(text, rule, values):
    assert errors(text, rule, **values) == []


@pytest.mark.parametrize(
    ("text", "rule", "values"),
    [
        ("17일 이내", "change_of_mind", {"days": 7}),
        ("3월 7일부터 시행합니다.", "change_of_mind", {"days": 7}),
        ("3월 7일부터 시행합니다.", "defect", {"months": 3}),
        ("13,000원", "return_fee", {"won": 3000}),
        ("1만 3천 원", "return_fee", {"won": 3000}),
        ("3,000포인트", "return_fee", {"won": 3000}),
        ("3,000원은 고객이 부담합니다.", "return_fee", {"won": 0}),
    ],
)
def test_a_number_that_the_article_does_not_state_is_an_error(text, rule, values):
    [message] = errors(text, rule, **values)

    assert f"rules.{rule}." in message
    assert "반품 정책 제1조" in message


def test_the_error_lists_the_articles_figures_of_the_same_kind():
    [message] = errors("7일 안에 보내시면 배송비는 4,000원입니다.", "return_fee", won=3000)

    assert "(it has 4,000원)" in message


@given(st.integers(0, 99), st.integers(0, 9), st.integers(1, 9))
def test_a_sum_reads_the_same_in_digits_and_in_places(man, cheon, baek):
    won = man * 10_000 + cheon * 1000 + baek * 100
    places = "".join(f"{n}{p} " for n, p in ((man, "만"), (cheon, "천"), (baek, "백")) if n)

    assert [f.value for f in find_figures(f"{won:,}원, 곧 {places}원")] == [won, won]


@pytest.mark.parametrize(
    ("cite", "cause"),
    [("반품 정책 제9조", "has no 제9조"), ("교환 정책 제1조", "no policy is titled")],
)
def test_citing_what_does_not_exist_is_an_error(cite, cause):
    assert cause in errors("7일", "change_of_mind", cite=cite)[0]


def test_a_heading_can_be_cited():
    shop = Shop(name="가게", rules={"return_fee": {"won": 3000, "cite": "안내 > 반품 비용"}})
    guide = Document("안내", "# 안내\n## 반품 비용\n3천 원입니다.")

    assert not [f for f in check_policies(shop, [guide]) if "return_fee" in f.message]


@pytest.mark.parametrize(
    ("text", "rule", "values"),
    [
        ("5일", "change_of_mind", {"days": 5}),
        ("1개월", "defect", {"months": 1}),
        ("5영업일", "refund", {"business_days": 5}),
        ("세일 상품", "not_returnable", {"categories": ["세일 상품"]}),
    ],
)
def test_a_rule_harsher_than_the_law_is_an_error_even_if_its_article_agrees(text, rule, values):
    assert "harsher than the law" in errors(text, rule, **values)[0]


def test_a_rule_with_no_cite_is_only_a_warning():
    findings = check_policies(Shop(name="가게"), [])

    assert {finding.level for finding in findings} == {"warning"}
    assert "rules.change_of_mind has no cite" in findings[0].message


@pytest.mark.parametrize(
    ("sentence", "statute"),
    [
        ("세일 상품은 환불 불가", "제17조 제1항"),
        ("할인 상품은 교환 및 반품이 되지 않습니다.", "제17조 제1항"),
        ("흰색 의류는 반품하실 수 없습니다.", "제17조 제1항"),
        ("특가 상품은 교환만 가능합니다.", "제17조 제1항"),
        ("단순 변심에 의한 환불은 불가합니다.", "제17조 제1항"),
        ("어떠한 경우에도 환불되지 않습니다.", "제17조 제1항"),
        ("3일 이내에만 반품", "제17조 제1항"),
        ("반품은 수령 후 48시간 안에 신청하셔야 합니다.", "제17조 제1항"),
        ("반품 기간은 받은 날부터 5일 이내입니다.", "제17조 제1항"),
        ("주문일로부터 7일 이내에 반품할 수 있습니다.", "제17조 제1항"),
        ("포장을 개봉하면 반품할 수 없습니다.", "제17조 제2항"),
        ("불량 상품은 받은 날부터 7일 이내에만 교환할 수 있습니다.", "제17조 제3항"),
        ("적립금으로만 환불", "제18조 제2항"),
        ("환불은 포인트로 지급됩니다.", "제18조 제2항"),
        ("환불은 14일 이내에 처리됩니다.", "제18조 제2항"),
        ("반품 시 위약금 10%를 공제합니다.", "제18조 제9항"),
        ("불량 반품의 배송비는 고객이 부담합니다.", "제18조 제10항"),
        (
            "라이브 방송 중에 구매하신 제품은 사유를 불문하고 환불해 드리지 않습니다.",
            "제17조 제1항",
        ),
        ("아이보리, 크림 색상 의류는 받으신 뒤에는 돌려보내실 수 없습니다.", "제17조 제1항"),
        ("반품 의사는 수령 다음 날까지 알려 주셔야 접수됩니다.", "제17조 제1항"),
        ("환불 금액은 마일리지로 돌려드리며 현금으로는 드리지 않습니다.", "제18조 제2항"),
        ("자체 제작 상품은 반품 대상이 아닙니다.", "제17조 제1항"),
        ("공동구매 건은 환불 요청을 받지 않아요.", "제17조 제1항"),
        ("반품은 예약 판매 상품의 경우 어렵습니다.", "제17조 제1항"),
        ("모니터에 따른 색상 차이는 반품 사유가 되지 않습니다.", "제17조 제1항"),
        ("액세서리는 착용 여부와 관계없이 반품이 힘듭니다.", "제17조 제1항"),
        ("상품에 하자가 있는 경우에만 환불이 가능합니다.", "제17조 제1항"),
        ("세일 상품, 세탁한 상품은 반품할 수 없습니다.", "제17조 제1항"),
        ("받으신 지 3일이 지나면 반품을 받지 않습니다.", "제17조 제1항"),
        ("박스가 훼손되면 반품이 거절됩니다.", "제17조 제2항"),
        ("미개봉 상품에 한해 반품해 드립니다.", "제17조 제2항"),
        ("고객님의 마음이 바뀌었다는 이유로는 반품을 받아 드리기 어렵습니다.", "제17조 제1항"),
        ("모든 판매는 최종이며 환불은 없습니다.", "제17조 제1항"),
        ("색이 다르다는 사유의 반품은 정중히 사양합니다.", "제17조 제1항"),
        ("1+1 행사 제품은 교환만 도와드립니다.", "제17조 제1항"),
        ("공구 상품 환불 ❌", "제17조 제1항"),
        ("사흘 안에 연락 주셔야 반품이 가능합니다.", "제17조 제1항"),
        ("결제가 끝난 주문은 취소하실 수 없습니다.", "제17조 제1항"),
        ("반품은 1인당 연 3회로 제한됩니다.", "제17조 제1항"),
        ("환불은 다음에 쓰실 수 있는 쿠폰으로 대신합니다.", "제18조 제2항"),
        ("환불은 매월 말일에 일괄 입금됩니다.", "제18조 제2항"),
        ("반품하시면 결제 금액의 20%를 제하고 돌려드립니다.", "제18조 제9항"),
        ("변심 반품은 70%만 환불합니다.", "제18조 제9항"),
        ("불량품이라도 왕복 택배비는 구매자께서 내셔야 합니다.", "제18조 제10항"),
    ],
)
def test_void_wording_is_quoted_with_the_statute(sentence, statute):
    [message] = warnings(policy(sentence))

    assert f'"{sentence}"' in message
    assert f"전자상거래법 {statute}" in message


def test_an_item_is_read_with_the_sentence_that_leads_into_it():
    [message] = warnings(policy("다음 상품은 반품할 수 없습니다.\n- 사용한 상품\n- 세일 상품"))

    assert '"세일 상품"' in message


@pytest.mark.parametrize(
    "sentence",
    [
        "세일 상품도 반품할 수 있습니다.",
        "세일 상품에는 쿠폰을 쓸 수 없습니다.",
        "세일 상품이라도 착용한 경우에는 반품할 수 없습니다.",
        "신선식품은 단순 변심으로 반품할 수 없습니다.",
        "신선식품은 받은 날부터 2일 이내에만 반품할 수 있습니다.",
        "반품 상품을 받은 날부터 3일 이내에 환불해 드립니다.",
        "반품을 접수하면 2일 이내에 기사가 방문합니다.",
        "7일이 지나면 반품할 수 없습니다.",
        "포장을 개봉했더라도 반품할 수 있습니다.",
        "음반은 포장을 개봉하면 반품할 수 없습니다.",
        "불량은 받은 날부터 3개월, 안 날부터 30일 이내에 반품을 신청할 수 있습니다.",
        "적립금으로 결제한 금액은 적립금으로만 환불됩니다.",
        "적립금은 현금으로 환불되지 않습니다.",
        "카드사에 따라 환불에 5영업일이 걸립니다.",
        "반품해도 위약금은 없습니다.",
        "불량이 아닌 경우 반품 배송비는 고객이 부담합니다.",
        "상자를 열어 본 것만으로는 반품이 제한되지 않습니다.",
        "불량이면 반품 배송비를 받지 않습니다.",
        "상한 과일은 돌려보내지 않으셔도 됩니다.",
        "처음 내신 배송비는 환불되지 않습니다.",
        "사용하지 않은 상품만 반품할 수 있습니다.",
        "흰색 셔츠, 니트 등은 오염되면 반품이 어렵습니다.",
        "이름을 새겨 드리는 상품입니다. 따라서 반품이 어렵습니다.",
        "반품이 안 되는 경우에는 이유를 알려 드립니다.",
        "환불은 결제하신 수단으로만 가능합니다.",
        "반품을 접수하면 수령 다음 날까지 기사가 방문합니다.",
        "상품이 입고되기 전에는 환불해 드릴 수 없습니다.",
        "반품 상품이 도착하지 않으면 환불이 진행되지 않습니다.",
        "배송이 시작된 주문은 취소가 안 됩니다.",
        "회원 탈퇴는 취소할 수 없습니다.",
        "방송 상품도 7일 안에 환불됩니다.",
        "대금은 카드나 문화상품권으로 지급할 수 있습니다.",
        "물에 씻은 상품은 반품할 수 없습니다.",
        "무료 반품은 한 달에 2회까지만 가능합니다.",
        "반품 신청은 주문 한 건에 한 번만 하시면 됩니다.",
        "문의를 남기시면 2일 이내에 반품 방법을 안내해 드립니다.",
        "불량이면 택배비는 고객님이 내지 않으셔도 됩니다.",
    ],
)
def test_lawful_wording_raises_no_warning(sentence):
    assert warnings(policy(sentence)) == []


def test_the_invented_shops_raise_no_warning():
    paths = sorted(Path(__file__).parents[2].glob("policy/shops/*/*"))
    paths += Path(__file__).parents[2].glob("conversations/*/policies/*")

    assert len(paths) >= 4
    assert warnings(*(read_document(path.name, path.read_bytes()) for path in paths)) == []


def test_the_check_says_that_it_is_not_legal_advice():
    assert "not legal advice" in DISCLAIMER


def test_each_finding_is_worded_in_korean_too():
    shop = Shop(name="가게", rules={"change_of_mind": {"days": 3, "cite": "반품 정책 제1조"}})

    found = [f.korean for f in check_policies(shop, [policy("공구 상품은 환불하지 않습니다.")])]

    assert says.KOREAN.keys() == says.ENGLISH.keys()
    assert "단순 변심 기간 3일은 법이 정한 7일보다" in found[0]
    assert "“공구 상품은 환불하지 않습니다.”(반품 정책 제1조)" in found[-1]
    assert not re.search("[a-z]", "".join(found))
