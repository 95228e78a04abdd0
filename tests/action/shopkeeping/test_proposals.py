import csv
from pathlib import Path

import pytest

from haru_services.action.imports.policy_reader.check import NUMBERS
from haru_services.action.imports.policy_reader.read import Document, read_document
from haru_services.action.imports.shop_file import read_shop
from haru_services.action.setup import DEMO_SHOP
from haru_services.action.shopkeeping.proposals import propose_rules
from haru_shared.documents.articles import split_articles
from haru_shared.public import Citation

SHOPS = [
    DEMO_SHOP,
    *(p.parent for p in Path(__file__).parents[2].glob("conversations/*/shop.toml")),
]


def proposed(text, title="안내"):
    articles = split_articles(Document("정책", f"# 정책\n## 제1조 ({title})\n{text}"))
    return propose_rules(articles, [], [])


@pytest.mark.parametrize("folder", SHOPS, ids=lambda folder: folder.name)
def test_the_proposals_are_the_rules_that_the_shop_states(folder):
    documents = [read_document(p.name, p.read_bytes()) for p in folder.glob("policies/*")]
    with (folder / "products.csv").open(encoding="utf-8") as file:
        categories = sorted({row["category"] for row in csv.DictReader(file)} - {""})
    rules = read_shop(folder / "shop.toml").rules.model_dump()

    found = propose_rules([a for d in documents for a in split_articles(d)], [], categories)

    for name, (field, _) in NUMBERS.items():
        assert found[name].values.keys() >= {field, "cite"}, name
    for name in found.keys() & {*NUMBERS, "cancel", "address_change"}:
        assert found[name].values.items() <= rules[name].items()
    if "not_returnable" in found and (values := found["not_returnable"].values):
        assert set(values["categories"]) == set(rules["not_returnable"]["categories"])


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        (
            "반품 배송비는 3천 원, 교환 배송비는 6천 원입니다.",
            {"return_fee": 3000, "exchange_fee": 6000},
        ),
        (
            "교환/반품 배송비: 편도 2,500원, 왕복 5,000원",
            {"return_fee": 2500, "exchange_fee": 5000},
        ),
        (
            "단순 변심은 수령 후 2주, 불량은 90일 안에 반품하실 수 있어요.",
            {"change_of_mind": 14, "defect": 3},
        ),
        ("변심 반품도 배송비는 무료입니다.", {"return_fee": 0}),
        ("반품 상품을 받은 날부터 3일 이내에 환불해 드립니다.", {"refund": 3}),
        ("교환·반품 접수는 받으신 뒤 일주일 안에 해 주세요.", {"change_of_mind": 7}),
        ("쓰지 않은 상품은 10일 안에 반품할 수 있습니다.", {"change_of_mind": 10}),
        ("카드사에 따라 환불에 3~5영업일이 걸립니다.", {}),
        ("제주 지역은 반품 배송비가 3,000원 추가됩니다.", {}),
    ],
)
def test_each_figure_goes_to_its_own_rule(text, numbers):
    found = {name: p.values[NUMBERS[name][0]] for name, p in proposed(text).items() if p.values}

    assert found == numbers


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("변심 반품에는 왕복 배송비 6,000원이 듭니다.", "return_fee"),
        ("의류의 반품 배송비는 3,000원입니다. 가구의 반품 배송비는 30,000원입니다.", "return_fee"),
        ("반품은 받은 날부터 3일 안에 신청하셔야 합니다.", "change_of_mind"),
        ("골드 회원은 반품 배송비를 연 3회 면제합니다.", "return_fee_waiver"),
    ],
)
def test_a_doubtful_number_is_left_blank_with_its_sentence(text, rule):
    proposal = proposed(text)[rule]

    assert proposal.values == {}
    assert " ".join(mention.sentence for mention in proposal.mentions) == text


def test_a_proposed_heading_is_cited_apart_from_its_document():
    guide = Document("이용 안내", "# 이용 안내\n## 반품 비용\n반품 배송비는 3,000원입니다.")

    cite = propose_rules(split_articles(guide), [], [])["return_fee"].values["cite"]

    assert Citation.parse(cite) == Citation(document="이용 안내", article="반품 비용")


@pytest.mark.parametrize(
    ("text", "cutoff", "dispatch", "transit"),
    [
        ("오후 2시 전 결제 건은 당일 출고되고, 배송은 2~3일 걸립니다.", "14:00", [0, 0], [2, 3]),
        (
            "15시 30분까지 주문하면 그날 발송합니다. 발송 후 1일 걸려 도착합니다.",
            "15:30",
            [0, 0],
            [1, 1],
        ),
        (
            "2영업일 이내에 출고합니다. 출고한 상품은 1~3영업일 안에 도착합니다."
            " 제주는 출고 후 도착까지 5일 걸립니다.",
            None,
            [0, 2],
            [1, 3],
        ),
    ],
)
def test_a_lead_time_is_gathered_from_its_sentences(text, cutoff, dispatch, transit):
    values = proposed(text)["lead_time"].values

    assert values.get("cutoff") == cutoff
    assert (values["dispatch_days"], values["transit_days"]) == (dispatch, transit)


@pytest.mark.parametrize(
    "text",
    [
        "오후 2시 전 결제 건은 당일 출고합니다.",
        "당일 출고합니다. 주문 후 도착까지 2~3일 걸립니다.",
        "오늘출발 상품은 당일 발송합니다. 발송 후 도착까지 1~2일 걸립니다.",
    ],
)
def test_a_lead_time_that_is_partial_or_for_some_goods_is_left_blank(text):
    proposal = proposed(text)["lead_time"]

    assert proposal.mentions and not proposal.values
