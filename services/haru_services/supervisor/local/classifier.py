"""A linear topic classifier. `python -m training.train` makes its weights."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from haru_services.supervisor.local.clauses import Clause
from haru_services.supervisor.local.features import features_of
from haru_shared.plan import Topic

WEIGHTS = files(__package__) / "data" / "topics.npz"
STEPS_PER_UNIT = 32  # weights are stored as whole numbers
SURE = 0.6  # the calibrated chance below which the classifier is "not sure"


def chances_of(clauses: list[Clause]) -> dict[Topic, float]:
    """The chance of each topic, likeliest first. REFUND stands for all ways to undo an order."""
    index, topics, weights = _model()
    names = features_of(clauses)
    scores = weights[[index[name] for name in names if name in index]].sum(axis=0)
    chances = softmax(scores * scale(len(names))).tolist()
    return dict(sorted(zip(topics, chances, strict=True), key=lambda pair: -pair[1]))


def scale(features: int) -> float:
    return float(features**-0.5)


def softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    raised: NDArray[np.float32] = np.exp(scores - scores.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised


@cache
def _model() -> tuple[dict[str, int], list[Topic], NDArray[np.float32]]:
    with WEIGHTS.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        return (
            {name: row for row, name in enumerate(stored["features"].tolist())},
            [Topic(name) for name in stored["topics"].tolist()],
            stored["weights"].astype(np.float32) / STEPS_PER_UNIT,
        )
