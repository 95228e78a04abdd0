from datetime import date, datetime, time
from string import Formatter
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_prompts.replies import nouns
from haru_prompts.replies.particles import PARTICLES, attach
from haru_prompts.replies.sentences import WORDING
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.compose import compose, sentence
from haru_services.supervisor.reply.hours import next_opening
from haru_services.supervisor.state.agenda import Fact, Rank, say
from haru_shared.korean.reply_rules import count_sentences, forbidden_in
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import Reason
from haru_shared.messages.shop import Hours
from haru_shared.messages.topics import CHANGES, TicketCategory
from haru_shared.public import Kind, Status

TODAY = date(2026, 3, 18)
SAMPLES = {"won": 3000, "date": "2026-03-19", "list": ["하나", "둘"], ",": 1200}


def sample(situation, rank=Rank.ESSENTIAL, word="값"):
    fields = [(name, spec) for _, name, spec, _ in Formatter().parse(WORDING[situation]) if name]
    values = {name: SAMPLES.get(spec.split("|")[0], word) for name, spec in fields}
    return Fact(situation=situation, values=values, rank=rank)


def test_every_situation_and_every_name_has_its_korean():
    assert set(WORDING) == set(S)
    assert set(nouns.KINDS) == set(Kind)
    assert set(nouns.STAGES) == set(Stage)
    assert set(nouns.STANDINGS) == set(Status)
    assert set(nouns.REASONS) == set(Reason)
    assert set(nouns.CHANGES) == CHANGES
    assert set(nouns.MATTERS) == set(get_args(TicketCategory))


def test_no_sentence_keeps_a_placeholder_or_says_what_a_reply_never_may():
    texts = [sentence(sample(situation), TODAY) for situation in S]
    texts += [f"{standing}." for standing in nouns.STANDINGS.values()]

    assert [text for text in texts if "{" in text or forbidden_in(text)] == []


@pytest.mark.parametrize(
    ("word", "particle", "expected"),
    [
        ("운동화", "은", "운동화는"),
        ("무드등", "을", "무드등을"),
        ("운동화(흰색 / 270)", "을", "운동화(흰색 / 270)를"),
        ("검정 / 270", "으로", "검정 / 270으로"),
        ("검정 / 265", "으로", "검정 / 265로"),
        ("퍼플", "으로", "퍼플로"),
        ("그레이 / L", "으로", "그레이 / L로"),
        ("그레이 / M", "으로", "그레이 / M으로"),
        ("2XL", "을", "2XL을"),
        ("민트 / 6mm", "으로", "민트 / 6mm로"),
        ("제주 감귤 5kg", "은", "제주 감귤 5kg은"),
        ("500ml", "이", "500ml가"),
        ("Cotton", "은", "Cotton은"),
        ("3,000원", "은", "3,000원은"),
    ],
)
def test_a_particle_follows_the_sound_of_its_word(word, particle, expected):
    assert attach(word, particle) == expected


@given(
    st.text(),
    st.sampled_from(["", "5kg", "10g", "3EA", "(", "²"]),
    st.sampled_from(sorted(PARTICLES)),
)
def test_any_name_at_all_takes_a_particle(name, ending, particle):
    assert attach(name + ending, particle).startswith(name + ending)


def test_braces_in_a_product_name_stay_text():
    assert "{price}" in sentence(say(S.NO_OPTIONS, item="{price}"), TODAY)


@given(st.lists(st.tuples(st.sampled_from(list(S)), st.sampled_from(list(Rank))), max_size=12))
def test_a_reply_has_five_sentences_at_most_and_drops_nothing_essential(chosen):
    facts = [sample(situation, rank, f"값{i}") for i, (situation, rank) in enumerate(chosen)]

    draft = compose(facts, TODAY, 5)

    assert count_sentences(draft.text) <= 5
    essential = {sentence(fact, TODAY) for fact in facts if fact.rank is Rank.ESSENTIAL}
    assert essential <= {sentence(fact, TODAY) for fact in draft.facts}


def test_sentences_that_must_share_one_are_joined_grammatically():
    facts = [say(S.TIER, tier="GOLD").citing("멤버십 제2조"), say(S.POINTS, points=10)]

    text = compose(facts, TODAY, 1).text

    assert (
        text == "고객님은 현재 GOLD 등급이고(근거: 멤버십 제2조), 보유하신 포인트는 10포인트입니다."
    )


@pytest.mark.parametrize(
    ("now", "opens"),
    [
        (datetime(2026, 3, 18, 10), None),
        (datetime(2026, 3, 18, 8), datetime(2026, 3, 18, 9)),
        (datetime(2026, 3, 20, 18), datetime(2026, 3, 23, 9)),
        (datetime(2026, 9, 23, 19), datetime(2026, 9, 28, 9)),  # 추석
    ],
)
def test_staff_are_next_in_on_a_working_day(now, opens):
    assert next_opening(Hours(opens=time(9), closes=time(18)), now) == opens
