"""Rebuild the topic classifier: `python -m training.train [--test]`.

Multinomial logistic regression by full-batch Adam from zero weights, so nothing is random but
the seeded noise in the examples. A temperature fitted on held-out sentences calibrates it.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from haru_services.supervisor.engines.local.text.clauses import split
from haru_services.supervisor.engines.local.topics import classifier
from haru_services.supervisor.engines.local.topics.classifier import SURE
from haru_services.supervisor.engines.local.topics.features import features_of
from haru_shared.korean.text import normalize
from training.examples import Split, examples

VARIANTS = 6
STEPS = 80
LEARNING_RATE = 0.1
DECAY = 2e-5
DROPOUT = 0.25

Floats = NDArray[np.float32]
Rows = list[tuple[list[str], str]]


@dataclass
class Matrix:
    """Sparse rows of equal values: row `r` holds `columns[starts[r]:starts[r + 1]]`."""

    columns: NDArray[np.int64]
    starts: NDArray[np.int64]
    scale: Floats
    labels: NDArray[np.int64]

    def scores(self, weights: Floats) -> Floats:
        sums = [np.add.reduceat(topic[self.columns], self.starts) for topic in weights.T.copy()]
        scores: Floats = np.stack(sums, axis=1) * self.scale[:, None]
        return scores


def softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised


def read(part: Split, variants: int) -> Rows:
    return [
        (features_of(split(normalize(text))), topic) for text, topic in examples(part, variants)
    ]


def matrix_of(rows: Rows, index: dict[str, int], topics: list[str]) -> Matrix:
    known = [[index[name] for name in names if name in index] for names, _ in rows]
    return Matrix(
        columns=np.concatenate(known),
        starts=np.cumsum([0, *map(len, known[:-1])]),
        scale=np.array([classifier.scale(len(names)) for names, _ in rows], dtype=np.float32),
        labels=np.array([topics.index(topic) for _, topic in rows]),
    )


def with_dropout(rows: Rows) -> Rows:
    """Hide some features of each row, so that no topic leans on one phrase or one cue."""
    chance = np.random.default_rng(0)
    return [
        (names[:1] + [name for name in names[1:] if chance.random() > DROPOUT], topic)
        for names, topic in rows
    ]


def fit(data: Matrix, features: int, topics: int) -> Floats:
    weights = np.zeros((features, topics), dtype=np.float32)
    mean, variance = np.zeros_like(weights), np.zeros_like(weights)
    lengths = np.diff([*data.starts, len(data.columns)])
    importance = np.bincount(data.labels)[data.labels] ** -0.5  # rare topics count for more
    importance *= data.scale / importance.sum()
    for step in range(1, STEPS + 1):
        error = softmax(data.scores(weights))
        error[np.arange(len(error)), data.labels] -= 1
        by_topic = (error * importance[:, None]).T
        sums = [np.bincount(data.columns, np.repeat(row, lengths), features) for row in by_topic]
        gradient = np.stack(sums, axis=1) + DECAY * weights
        mean += 0.1 * (gradient - mean)
        variance += 0.01 * (gradient**2 - variance)
        spread = np.sqrt(variance / (1 - 0.99**step)) + 1e-6
        weights -= LEARNING_RATE * mean / (1 - 0.9**step) / spread
    return weights


def temperature_of(scores: Floats, labels: NDArray[np.int64]) -> float:
    def surprise(temperature: float) -> float:
        return -float(np.log(softmax(scores / temperature)[np.arange(len(labels)), labels]).mean())

    return min((tenths / 20 for tenths in range(8, 60)), key=surprise)


def report(name: str, scores: Floats, labels: NDArray[np.int64]) -> None:
    chances = softmax(scores)
    right, sure = chances.argmax(axis=1) == labels, chances.max(axis=1) >= SURE
    print(
        f"{name}: {len(labels)} examples, {right.mean():.1%} right; "
        f"sure of {sure.mean():.1%}, and {right[sure].mean():.1%} of those right"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true", help="also score the test split")
    parser.add_argument("--out", type=Path, default=Path(str(classifier.WEIGHTS)))
    arguments = parser.parse_args()

    rows = read("train", VARIANTS)
    every_row = rows + read("calibration", VARIANTS)
    counts = Counter(name for names, _ in every_row for name in names)
    names = sorted(name for name, count in counts.items() if count >= 4)
    index = {name: column for column, name in enumerate(names)}
    topics = sorted({topic for _, topic in rows})
    weights = fit(matrix_of(with_dropout(rows), index, topics), len(names), len(topics))

    held_out = matrix_of(read("calibration", 2), index, topics)
    temperature = temperature_of(held_out.scores(weights), held_out.labels)
    report("calibration", held_out.scores(weights / temperature), held_out.labels)

    data = matrix_of(with_dropout(every_row), index, topics)
    weights = fit(data, len(names), len(topics)) / temperature
    if arguments.test:
        test = matrix_of(read("test", 2), index, topics)
        report("test", test.scores(weights), test.labels)
    np.savez_compressed(
        arguments.out,
        features=np.array(names),
        topics=np.array(topics),
        weights=np.round(weights * classifier.STEPS_PER_UNIT).astype(np.int16),
    )


if __name__ == "__main__":
    main()
