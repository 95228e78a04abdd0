"""The fitted judge. `python -m training.judge` makes its weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from haru_services.policy.evidence import Evidence
from haru_services.policy.judge.meeting import meetings
from haru_services.policy.judge.signals import is_narrower, passage_signals, word_signals
from haru_services.policy.lexical.concepts import concepts_of_kind
from haru_services.policy.lexical.facets.classifier import Floats
from haru_services.policy.lexical.question import Question
from haru_shared.messages.policies import SURE

WEIGHTS = files(__package__) / "weights.npz"
NETWORKS = ("words", "passages")
# In log-odds. Most of the labelled questions on a page have an answer there, and far fewer of real
# shoppers' do. With articles it is the reverse: real questions are the plainer.
IN_REAL_USE = {"description": -0.9, "taught": 0.0, "article": 0.25}
# What holds for the whole shop seldom answers a real question about one product.
OF_THE_GOODS = {"taught": -0.8, "article": -1.5}
FAINT = 0.02  # the chance below which a passage is not on a facet
SUREST = 0.99  # 1 is kept for a taught question's own words


@dataclass(frozen=True)
class Network:
    """One hidden layer of rectified units, and a score in log-odds."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def scores(self, signals: Floats) -> Floats:
        scores: Floats = np.maximum(signals @ self.hidden + self.hidden_bias, 0) @ self.output
        return scores + self.output_bias


@dataclass(frozen=True)
class Judge:
    habits: Mapping[str, float]  # for common words, how often an answer met them, in log-odds
    words: Network  # whether an answer meets a word
    passages: Network  # whether a passage answers
    calibration: Floats  # a weight for each column of `standings`

    def weigh(self, question: Question) -> Floats:
        return sigmoid(self.words.scores(word_signals(question, self.habits)))

    def rank(
        self, question: Question, passages: Sequence[Evidence]
    ) -> list[tuple[Evidence, float]]:
        """Best first, each with the chance that it answers."""
        if not passages or not question.words:
            return []
        ways = meetings(question.words, passages)
        signals = passage_signals(question, self.weigh(question), passages, ways)
        scores = self.passages.scores(signals)
        chances = chances_of(question, passages, standings(scores, passages), self.calibration)
        return [(passages[at], float(chances[at])) for at in np.argsort(-chances, kind="stable")]


def chances_of(
    question: Question, passages: Sequence[Evidence], rows: Floats, calibration: Floats
) -> Floats:
    """`rows` are the passages' standings. One on another matter is at most a choice to offer."""
    doubts = (is_narrower, _lacks_a_subject, _is_on_another_facet)
    most = [SURE * 0.8 if any(d(p, question) for d in doubts) else SUREST for p in passages]
    shifts = np.array([_shift(passage, question) for passage in passages], np.float32)
    odds = rows @ calibration + shifts
    chances: Floats = sigmoid(odds) * np.array(most, np.float32)
    return chances


def _shift(passage: Evidence, question: Question) -> float:
    source = passage.excerpt.source
    return IN_REAL_USE[source] + (OF_THE_GOODS[source] if _is_broader(passage, question) else 0)


def _is_broader(passage: Evidence, question: Question) -> bool:
    """The question is about a product, and the passage holds for the whole shop."""
    return question.of_the_goods and passage.excerpt.product_id is None


def _is_on_another_facet(passage: Evidence, question: Question) -> bool:
    """ "일본 제품인가요?" plainly asks where it was made, and not about delivery to Japan."""
    if not _is_broader(passage, question):
        return False
    asked = question.facets.argmax()
    return bool(question.facets[asked] >= SURE and passage.facets[:, asked].max() < FAINT)


def _lacks_a_subject(passage: Evidence, question: Question) -> bool:
    """An article on the return fee does not say whether a coupon may pay it."""
    if passage.excerpt.source != "article":
        return False
    stated = passage.around.concepts | passage.around.echoes | passage.heading.concepts
    subjects = concepts_of_kind("subject")
    asked = (w for w in question.words if w.concepts & subjects and not w.is_background)
    return any(stated.isdisjoint(word.concepts | word.near) for word in asked)


def standings(scores: Floats, passages: Sequence[Evidence]) -> Floats:
    """Each score, the chance of its best rival, whether it is an article's, and 1.

    Two sources often say the same, so a rival is another article, answer or line of the same one.
    """
    excerpts = [passage.excerpt for passage in passages]
    wholes = np.array([hash(e.quote if e.source == "description" else e.text) for e in excerpts])
    sources = np.array([hash((e.source, e.citation and e.citation.document)) for e in excerpts])
    is_rival = (wholes[:, None] != wholes) & (sources[:, None] == sources)
    rivals = np.where(is_rival, sigmoid(scores), 0).max(axis=1)
    articles = [passage.excerpt.source == "article" for passage in passages]
    return np.column_stack([scores, rivals, articles, np.ones_like(scores)])


def sigmoid(scores: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(scores, -30, 30)))
    return chances


@cache
def judge() -> Judge:
    with WEIGHTS.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        words, passages = (
            Network(*(stored[f"{name}_{layer}"] for layer in range(4))) for name in NETWORKS
        )
        habits = dict(zip(stored["forms"].tolist(), stored["habits"].tolist(), strict=True))
        return Judge(habits, words, passages, stored["calibration"])
