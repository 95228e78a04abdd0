"""One judgement over taught answers, articles and descriptions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_services.policy.evidence import Taught
from haru_services.policy.judge.model import WEIGHTS
from haru_services.policy.lexical.conjugation import forms_of
from haru_services.policy.lexical.facets.classifier import WEIGHTS as FACETS
from haru_services.policy.lexical.lexicon import Lexicon
from haru_services.policy.lexical.question import read_question
from haru_services.supervisor.engines.local.text.morphemes import analyse
from haru_shared.korean.reply_rules import count_sentences
from haru_shared.messages.policies import Subject
from training.facets.digest import digest as facets_digest
from training.judge.digest import digest

POLICY = """# 이용 안내
## 배송비
배송비는 2,800원입니다.
## 쿠폰
쿠폰은 매월 첫날에 드립니다.
"""
ABROAD = Taught(("해외 배송이 되나요?",), "해외로는 보내 드리지 않습니다.")
FILTER = Taught(("필터만 따로 살 수 있나요?",), "필터는 두 개 묶음으로 따로 판매합니다.", "kettle")
KETTLE = Subject(
    product_id="kettle",
    name="[당일발송] KT-20 유리 전기포트",
    description="용량 1.7L\n무게 : 950g\n식기세척기에 넣으면 안 됩니다. 물로만 헹궈 주세요.",
)


@pytest.fixture
def answer_to(ask):
    async def answer_to(question, subjects=(), taught=(ABROAD, FILTER)):
        return (await ask(POLICY, question, taught, subjects=list(subjects))).answer

    return answer_to


@pytest.mark.parametrize(
    ("question", "source", "part"),
    [
        ("캐나다로도 배송 되나요?", "taught", "해외로는"),
        ("택배비 얼마예요", "article", "2,800원"),
        ("많이 무거운가요?", "description", "950g"),
        ("식세기 돌려도 돼요?", "description", "안 됩니다. 물로만"),
        ("필터 별도 구매 가능한가요", "taught", "두 개 묶음"),
    ],
)
async def test_a_question_on_a_page_is_answered_by_whichever_source_knows(
    answer_to, question, source, part
):
    answer = await answer_to(question, [KETTLE])

    assert answer.source == source
    assert part in answer.quote


@pytest.mark.parametrize(
    "question",
    ["쿠폰 두 장 중복으로 쓸 수 있나요", "전선 길이가 몇 미터예요?", "색상 추가 계획 있나요"],
)
async def test_a_shared_word_is_no_answer(answer_to, question):
    assert await answer_to(question, [KETTLE]) is None


async def test_an_answer_taught_for_one_product_is_not_given_for_another(ask):
    other = Subject(product_id="pan", name="프라이팬")

    report = await ask(POLICY, FILTER.questions[0], [FILTER], subjects=[other])

    assert all(excerpt.source != "taught" for excerpt in report.excerpts)


async def test_a_taught_question_word_for_word_gets_its_own_answer_among_near_twins(answer_to):
    twins = [Taught((f"{what} 언제 되나요?",), f"{what} 안내입니다.") for what in ("그건", "이건")]

    answer = await answer_to("이건언제 되나요", taught=twins)

    assert (answer.quote, answer.chance) == ("이건 안내입니다.", 1)


async def test_of_a_long_answer_the_sentences_that_answer_are_sent(answer_to):
    filler = " ".join(f"{n}호점은 넓습니다." for n in range(1, 7))
    long = Taught(
        ("매장에 주차할 수 있나요?",), f"{filler} 주차는 두 시간 무료입니다. 이후는 유료입니다."
    )

    answer = await answer_to(long.questions[0], taught=[long])

    assert "두 시간 무료입니다. 이후는 유료입니다." in answer.quote
    assert count_sentences(answer.quote) <= 4


@pytest.mark.parametrize(
    ("stem", "form"),
    [("무겁", "무거워"), ("마르", "말라"), ("만들", "만든"), ("바꾸", "바꿔"), ("조용하", "조용")],
)
def test_a_stem_is_conjugated(stem, form):
    assert form in forms_of(stem)


@pytest.mark.parametrize(("weights", "current"), [(WEIGHTS, digest), (FACETS, facets_digest)])
def test_the_shipped_weights_are_not_stale(weights, current):
    with weights.open("rb") as file, np.load(file) as stored:
        fitted_to = stored["digest"].item()

    assert fitted_to == current(), "Words, signals or labelled text changed: run `make judge`"


def test_the_left_words_of_an_arrow_are_not_synonyms():
    words = Lexicon(["벨트 허리띠", "도쿄 파리 > 해외  # abroad"])

    assert words.same(["벨트"]) == {"벨트", "허리띠"}
    assert (words.same(["도쿄"]), words.answering(["도쿄"])) == ({"도쿄"}, {"해외"})


@given(st.text(st.sampled_from("반품배송비무겁나요 ?\n0.5aİ㎏ㅠ😀"), max_size=60))
def test_any_text_is_read_into_a_bounded_question(text):
    question = read_question(text, analyse(text), [], [])

    assert len(question.words) <= 24
    assert all(word.form for word in question.words)
