"""A linear topic classifier. `python -m training.train` makes its weights."""

import math
from functools import cache
from importlib.resources import files

import numpy as np

from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.topics.features import features_of
from haru_shared.messages.topics import Topic

WEIGHTS = files(__package__) / "weights.npz"
STEPS_PER_UNIT = 32  # weights are stored as whole numbers
SURE = 0.6  # the calibrated chance below which the classifier is "not sure"


def chances_of(clauses: list[Clause]) -> dict[Topic, float]:
    """The chance of each topic. REFUND stands for all ways to undo an order."""
    topics, weights = _model()
    names = features_of(clauses)
    rows = np.frombuffer(b"".join(filter(None, map(weights.get, names))), np.int16)
    scores = np.add.reduce(rows.reshape(-1, len(topics))).tolist()
    best, unit = max(scores), scale(len(names)) / STEPS_PER_UNIT
    odds = [math.exp((score - best) * unit) for score in scores]
    total = sum(odds)
    return {topic: share / total for topic, share in zip(topics, odds, strict=True)}


def likeliest(chances: dict[Topic, float]) -> Topic:
    return max(chances, key=chances.__getitem__)


def scale(features: int) -> float:
    return float(features**-0.5)


@cache
def _model() -> tuple[list[Topic], dict[str, bytes]]:
    """The topics, and each feature's weight for each. Rows of bytes are the quickest to gather."""
    with WEIGHTS.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        rows = (row.tobytes() for row in stored["weights"].astype(np.int16))
        return (
            [Topic(name) for name in stored["topics"].tolist()],
            dict(zip(stored["features"].tolist(), rows, strict=True)),
        )
