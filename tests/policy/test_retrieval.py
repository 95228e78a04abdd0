import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.retrieval import read_documents, read_questions, request_for, score
from haru_services.policy.lexical.concepts import normalise, phrases_in, read_entries, thesaurus
from haru_services.policy.lexical.passages import split_passages
from haru_services.policy.lexical.phrases import pattern_of
from haru_services.policy.lexical.wording import wording_of
from haru_services.policy.quotes import quote
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import open_qdrant
from haru_shared.documents.clauses import split_sentences
from haru_shared.documents.document import Document
from haru_shared.messages.policies import Subject

HERE = Path(__file__).parent
DELIVERY = """# 배송 정책
## 제1조 (배송 기간)
배송은 2일 걸립니다.
## 제2조 (반품 배송비)
반품 배송비는 3,000원입니다.
## 제3조 (탈퇴)
탈퇴하면 포인트는 소멸합니다.
"""


@pytest.mark.parametrize("shop", ["fashion", "grocer", "furniture"])
async def test_each_style_of_policy_keeps_its_accuracy(shop):
    questions = read_questions(HERE / f"questions/{shop}.tsv")

    figures = await score(read_documents([HERE / "shops" / shop]), questions)

    assert all(count / total >= 0.88 for count, total in figures.values()), figures


async def test_a_large_library_still_cites_each_shops_answers():
    documents = read_documents([HERE / "shops" / s for s in ("fashion", "furniture", "grocer")])
    index = await PolicyIndex.build(open_qdrant(""), documents)
    rows = read_questions(HERE / "questions/furniture.tsv")

    reports = [await index.answer(request_for(row["question"])) for row in rows]

    assert sum(bool(report.answer) for report in reports) > 25


@pytest.mark.parametrize(
    "question",
    [
        "해외 배송도 되나요?",
        "배송비 얼마예요?",  # only the fee for a return is stated
        "포인트 유효기간이 어떻게 돼요?",  # only what happens on leaving is
        "반품 배송비 쿠폰으로 내도 돼요?",
        "오늘 날씨 어때요",
        "",
    ],
)
async def test_nothing_is_cited_when_no_clause_covers_the_question(ask, question):
    assert not (await ask(DELIVERY, question)).answer


async def test_the_name_of_the_goods_is_excused_and_another_unknown_noun_is_not(ask):
    tumbler = Subject(product_id="1", name="온기 텀블러")

    assert (await ask(DELIVERY, "텀블러 배송 며칠 걸려요?", subjects=[tumbler])).answer
    assert not (await ask(DELIVERY, "드론 배송 되나요?", subjects=[tumbler])).answer


async def test_a_question_without_spaces_is_understood(ask):
    report = await ask(DELIVERY, "반품할때택배비얼마예요")

    assert report.answer
    assert str(report.excerpts[0].citation) == "배송 정책 제2조"


def test_a_phrase_is_not_read_across_two_words():
    assert wording_of("결제주문 상품 절차", "asked").concepts.isdisjoint({"jeju", "sold_out"})


def test_every_link_names_a_concept():
    words = thesaurus()

    for concept in words.concepts.values():
        links = (
            concept.implies + concept.near + concept.unless + concept.default_for + concept.beside
        )
        assert set(links) <= words.concepts.keys(), concept.name


@pytest.mark.parametrize("side", ["asked", "stated"])
def test_every_phrase_compiles_and_is_one_alternative_so_that_its_opening_finds_it(side):
    for phrase, _ in phrases_in(read_entries(), side):
        assert not pattern_of(phrase).match(""), phrase
        outside = phrase
        while (flatter := re.sub(r"\([^()]*\)", "", outside)) != outside:
            outside = flatter
        assert "|" not in outside.partition("…")[0], phrase


@given(st.text(st.sampled_from("반품배송비안돈 얼마0요?%a가"), max_size=40))
def test_tags_lie_in_order_within_the_text(text):
    text = normalise(text)
    tags = list(thesaurus().tag(text, "asked"))

    assert all(0 <= tag.start < tag.end <= len(text) for tag in tags)
    assert [tag.start for tag in tags] == sorted(tag.start for tag in tags)


PARTS = [
    "\n- ",
    "\n① ",
    "\n",
    "VIP: ",
    "다음 경우",
    " 다만, ",
    "(",
    ")",
    "한다. ",
    "고객센터로 ",
    "7일 ",
    "|",
]


@given(st.lists(st.sampled_from(PARTS), max_size=25).map("".join), st.sampled_from([None, "VIP"]))
def test_any_quote_is_at_most_two_sentences_and_sends_no_one_away(text, tier):
    for passage in split_passages(text, "제목"):
        quoted = quote(passage, tier)
        assert len(split_sentences(quoted)) <= 2
        assert "고객센터로" not in quoted


async def test_a_shops_own_policy_is_preferred_to_its_general_terms():
    clause = "## 제1조 (반품 기간)\n반품은 {}일 이내에 신청할 수 있습니다."
    documents = [Document("이용약관", clause.format(7)), Document("주문 안내", clause.format(14))]
    index = await PolicyIndex.build(open_qdrant(""), documents)

    report = await index.answer(request_for("반품 며칠까지 돼요?"))

    assert report.answer
    assert "14일" in report.excerpts[0].quote
    assert report.excerpts[1].citation.document == "이용약관"
