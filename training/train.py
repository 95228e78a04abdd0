"""Rebuild the topic classifier: `python -m training.train [--test]`.

A linear support vector machine. A temperature fitted on held-out sentences turns its margins
into chances.
"""

import argparse
import hashlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import log_loss
from sklearn.svm import LinearSVC

from haru_services.supervisor.engines.local.topics import classifier
from haru_services.supervisor.engines.local.topics.classifier import SURE
from training.rows import Rows, digest, read

VARIANTS = 4
RAREST = 3  # a feature of fewer examples is left out
STRICTNESS = 0.3  # the cost of a misjudged example
DROPOUT = 0.25

Floats = NDArray[np.float64]


def matrix_of(rows: Rows, columns: CountVectorizer) -> Any:
    """Sparse, and scaled as the classifier scales what it reads."""
    scales = np.array([[classifier.scale(len(names))] for names, _ in rows])
    return columns.transform(names for names, _ in rows).multiply(scales).tocsr()


def topics_of(rows: Rows) -> NDArray[np.str_]:
    return np.array([topic for _, topic in rows])


def with_dropout(rows: Rows) -> Rows:
    """Hide some features of each row, so that no topic leans on one phrase or one cue."""
    return [([name for name in names if _is_kept(name, names)], topic) for names, topic in rows]


def _is_kept(name: str, names: list[str]) -> bool:
    """Drawn from the row itself, so that a new sentence changes the draw of no other."""
    seed = f"{name} {len(names)} {names[len(names) // 3]}"
    return name == "always" or hashlib.md5(seed.encode()).digest()[0] >= 256 * DROPOUT


def fit(rows: Rows, columns: CountVectorizer) -> LinearSVC:
    rows = rows + with_dropout(rows)
    topics = topics_of(rows)
    _, places, counts = np.unique(topics, return_inverse=True, return_counts=True)
    importance = counts[places] ** -0.4  # rare topics count for more
    # The feature "always" stands in for an intercept.
    model = LinearSVC(C=STRICTNESS, fit_intercept=False, tol=1e-2, random_state=0)
    return model.fit(matrix_of(rows, columns), topics, importance / importance.mean())


def chances_from(margins: Floats) -> Floats:
    odds = np.exp(margins - margins.max(axis=1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances


def temperature_of(model: LinearSVC, rows: Rows, columns: CountVectorizer) -> float:
    margins, topics = model.decision_function(matrix_of(rows, columns)), topics_of(rows)

    def surprise(temperature: float) -> float:
        return log_loss(topics, chances_from(margins / temperature), labels=model.classes_)

    return min((hundredths / 100 for hundredths in range(10, 60)), key=surprise)


def report(name: str, model: LinearSVC, rows: Rows, columns: CountVectorizer) -> None:
    chances = chances_from(model.decision_function(matrix_of(rows, columns)))
    right = model.classes_[chances.argmax(axis=1)] == topics_of(rows)
    sure = chances.max(axis=1) >= SURE
    print(
        f"{name}: {len(rows)} examples, {right.mean():.1%} right; "
        f"sure of {sure.mean():.1%}, and {right[sure].mean():.1%} of those right"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true", help="also score the test split")
    parser.add_argument("--out", type=Path, default=Path(str(classifier.WEIGHTS)))
    arguments = parser.parse_args()

    rows = read("train", VARIANTS)
    every_row = rows + read("calibration", VARIANTS)
    columns = CountVectorizer(analyzer=list, min_df=RAREST).fit(names for names, _ in every_row)

    model, held_out = fit(rows, columns), read("calibration", 2)
    temperature = temperature_of(model, held_out, columns)
    model.coef_ /= temperature
    report("calibration", model, held_out, columns)

    model = fit(every_row, columns)
    model.coef_ /= temperature
    if arguments.test:
        report("test", model, read("test", 2), columns)
    np.savez_compressed(
        arguments.out,
        features=columns.get_feature_names_out().astype(str),
        topics=model.classes_,
        weights=np.round(model.coef_.T * classifier.STEPS_PER_UNIT).astype(np.int16),
        digest=digest(),
    )


if __name__ == "__main__":
    main()
