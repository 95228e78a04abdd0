import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haru_services.supervisor.engines.local.text import spelling
from haru_services.supervisor.engines.local.text.sieve import Sieve
from training.examples import examples

seeded = settings(derandomize=True, deadline=None, max_examples=500)

ATOMS = [*"가나다가나다akA.^$", "[가나]", "[^가]", "[a-c]", r"[\d가]", r"\b", "(?<=가)", "(?<!나)"]
SHAPES = [
    *("{}{}", "{}{}", "{}|{}", "(?:{}|{})", "({}){}", "(?i:{}){}", "(?i:(?-i:{}){})"),
    *("(?={}){}", "(?!{}){}", "(?>{}){}"),
    *(f"(?:{{}}){times}{{}}" for times in ("?", "*", "+", "+?", "*+", "{{0}}", "{{2}}", "{{1,2}}")),
]
PATTERNS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner),
    max_leaves=8,
)
TEXTS = st.text("가나다aAbk\u212a1 ", max_size=6)


@seeded
@given(st.lists(PATTERNS, max_size=4), st.lists(TEXTS, min_size=10, max_size=10))
def test_a_pattern_that_matches_is_never_sifted_out(sources, texts):
    patterns = [re.compile(source) for source in sources]
    sieve = Sieve(patterns)
    for text in texts:
        matching = {number for number, pattern in enumerate(patterns) if pattern.search(text)}
        assert matching <= set(sieve.candidates(text))


@pytest.mark.parametrize(
    ("text", "candidates"),
    [("언제 와요", [3]), ("반퓸 말고 ReFund", [0, 2, 3]), ("돌려 보내", [1, 3]), ("", [3])],
)
def test_patterns_whose_clues_are_absent_are_sifted_out(text, candidates):
    sources = ["반[퓸픔]|밤품", r"(?:도로|돌려)\s?보내", "(?i:refund)", r"\d+"]
    assert Sieve(map(re.compile, sources)).candidates(text) == candidates


def by_every_rule(text):
    for pattern, spelled in spelling.RULES:
        text = pattern.sub(spelled, text)
    return " ".join(text.split())


@settings(seeded, max_examples=300)
@given(
    st.lists(st.sampled_from([st.from_regex(p) for p, _ in spelling.RULES]), max_size=3), st.data()
)
def test_respelling_skips_no_rule_that_applies(typos, data):
    text = "".join(data.draw(typo) for typo in typos)
    assert spelling.respell(text) == by_every_rule(text)


def test_mistyped_sentences_are_respelled_as_by_every_rule():
    for text, _ in examples("calibration", 4):
        assert spelling.respell(text) == by_every_rule(text)


def test_a_rule_reads_what_an_earlier_one_wrote():
    assert spelling.respell("바꺼줘") == "변경해줘"
