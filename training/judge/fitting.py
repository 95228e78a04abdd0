"""Two small networks, fitted one after the other: which words matter, and which passage answers."""

import math
import warnings
from collections import Counter
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from haru_services.policy.judge.meeting import FIRM, HEADING, OWN
from haru_services.policy.judge.model import Judge, Network
from haru_services.policy.judge.signals import passage_signals, word_signals
from haru_services.policy.lexical.facets.classifier import Floats
from training.judge.pairs import POLICY, Case

FEWEST_SHOPS = 4  # a word has a habit only if it is common to the trades
MEMBERS = 3  # networks whose scores are averaged


def fit(cases: list[Case]) -> Judge:
    """Uncalibrated."""
    answered = [case for case in cases if case.right.any()]
    habits = _habits(answered)
    # A shop's words are weighed by the other shops' habits, as a new shop's will be.
    others = {
        shop: _habits([case for case in answered if case.shop != shop])
        for shop in {case.shop for case in cases}
    }
    signals = [word_signals(case.question, others[case.shop]) for case in answered]
    words = _network(signals, [_mattered(case) for case in answered], units=16, epochs=15)
    judge = Judge(habits, words, words, np.array([1, 0, 0, 0], np.float32))
    # Articles on neighbouring subjects are the hardest to tell apart, so they are seen most.
    of_policies = [case for case in answered if case.shop.endswith(POLICY)]
    negatives = [case.without_answers() for case in (*answered[::4], *of_policies)]
    judged = [case for case in (*cases, *of_policies, *negatives) if case.passages]
    signals = [signals_of(case, replace(judge, habits=others[case.shop])) for case in judged]
    passages = _network(signals, [case.right for case in judged], units=32, epochs=14)
    return replace(judge, passages=passages)


def signals_of(case: Case, judge: Judge) -> Floats:
    return passage_signals(case.question, judge.weigh(case.question), case.passages, case.ways)


def _mattered(case: Case) -> NDArray[np.bool_]:
    ways = case.ways[case.right]
    mattered: NDArray[np.bool_] = ((ways[:, OWN] | ways[:, HEADING]) & FIRM).any(axis=0)
    return mattered


def _habits(cases: list[Case]) -> dict[str, float]:
    said, met, shops = Counter[str](), Counter[str](), set[tuple[str, str]]()
    for case in cases:
        for word, mattered in zip(case.question.words, _mattered(case).tolist(), strict=True):
            said[word.form] += 1
            met[word.form] += mattered
            shops.add((word.form, case.shop))
    spread = Counter(form for form, _ in shops)
    return {
        form: math.log((met[form] + 1) / (said[form] - met[form] + 1))
        for form in sorted(said)
        if spread[form] >= FEWEST_SHOPS
    }


def _network(
    signals: list[Floats], labels: list[NDArray[np.bool_]], *, units: int, epochs: int
) -> Network:
    """The members side by side as one network, with the scaling folded into its first layer."""
    scaler = StandardScaler()
    rows, truth = scaler.fit_transform(np.concatenate(signals)), np.concatenate(labels)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        members = [
            MLPClassifier(
                (units,),
                alpha=0.05,
                batch_size=256,
                max_iter=epochs,
                learning_rate_init=0.002,
                random_state=seed,
            ).fit(rows, truth)
            for seed in range(MEMBERS)
        ]
    hidden = np.hstack([member.coefs_[0] for member in members]) / scaler.scale_[:, None]
    layers = (
        hidden,
        np.hstack([member.intercepts_[0] for member in members]) - scaler.mean_ @ hidden,
        np.hstack([member.coefs_[1][:, 0] for member in members]) / MEMBERS,
        np.mean([member.intercepts_[1] for member in members]),
    )
    return Network(*(np.asarray(layer, np.float32) for layer in layers))
