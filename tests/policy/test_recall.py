from pathlib import Path

import pytest

from benchmarks.retrieval import is_right, read_documents, read_questions, request_for
from haru_services.policy.lexical.tiers import tier_names
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import open_qdrant

HERE = Path(__file__).parent
SHOPS = ["audio", "baby", "beauty", "bikes", "books", "craft", "fish", "pets", "plants", "tea"]
POLICY = """# 이용 안내
## 제1조 (출고)
평일 오전 11시까지 결제한 주문은 당일 출고합니다. 주말에는 창고가 쉽니다.
## 제2조 (받는 날)
출고 후 도착까지는 2~4영업일이 걸립니다.
## 제3조 (낚시터 배송)
낚시터로 받으려면 3일 전까지 주문해야 합니다.
## 제4조 (회원 구분)
1년간 구매액이 50만 원 이상이면 월척 등급이 됩니다.
## 제5조 (불량)
불량 상품은 3개월 안에 교환할 수 있습니다.
## 제6조 (반품 배송비)
변심 반품 배송비는 3,000원입니다.
## 제7조 (무료 반품)
월척 등급은 변심 반품 배송비를 월 1회 면제합니다.
"""


@pytest.mark.parametrize("shop", SHOPS)
async def test_a_shop_in_its_own_voice_is_cited_rightly_with_the_figure_asked_for(shop):
    index = await PolicyIndex.build(open_qdrant(""), read_documents([HERE / "shops" / shop]))
    rows = read_questions(HERE / f"questions/{shop}.tsv")
    cited = []
    for row in rows:
        request = request_for(row["question"])
        if (report := await index.answer(request)).answer:
            cited.append((row, report.excerpts[0]))
    right = [(row, excerpt) for row, excerpt in cited if is_right(excerpt, row["article"])]

    assert len(right) >= 0.85 * sum(row["article"] != "none" for row in rows)
    assert len(right) >= 0.93 * len(cited)
    assert sum(row["article"] == "none" for row, _ in cited) <= 1
    assert [row for row, excerpt in right if (row["figure"] or "") not in excerpt.quote] == []


@pytest.mark.parametrize(
    ("question", "article"),
    [
        ("토요일에도 물건 내보내시나요?", "제1조"),
        ("발송하고 나서 며칠이면 받아요?", "제2조"),
        ("낚시터에서 바로 택배 받는 것도 되나요?", "제3조"),
        ("월척 되려면 얼마나 사야 하나요?", "제4조"),
        ("쓰다가 불량인 걸 알면 언제까지 교환돼요?", "제5조"),
        ("반품하면 택배비 얼마예요?", "제6조"),
        ("월척이면 반품비 안 내도 돼요?", "제7조"),
    ],
)
async def test_an_everyday_question_finds_its_article(ask, question, article):
    report = await ask(POLICY, question)

    assert report.answer
    assert report.excerpts[0].citation.article == article


async def test_a_shops_own_word_does_not_answer_for_an_unknown_one(ask):
    assert not (await ask(POLICY, "낚시터 청소도 해주세요?")).answer


def test_tiers_are_named_by_the_documents_and_kinds_of_member_are_not_tiers():
    assert tier_names("40만 원 이상이면 단골, 120만 원 이상이면 으뜸 등급입니다") == {
        "단골",
        "으뜸",
    }
    assert tier_names("신규 회원과 탈퇴한 회원은 제외합니다") == set()
