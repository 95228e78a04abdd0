"""A linear classifier of facets. `python -m training.facets` makes its weights."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from haru_services.policy.lexical.concepts import Side
from haru_services.policy.lexical.facets.features import features_of

WEIGHTS = files(__package__) / "weights.npz"
LIKELY = 0.1  # the chance at which a text is found by a facet

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Classifier:
    facets: list[str]
    rows: dict[str, int]  # of each feature
    rarities: Floats
    weights: NDArray[np.int8]
    unit: float  # what a weight of 1 is in log-odds
    biases: Floats

    def chances(self, features: list[str]) -> Floats:
        rows = [self.rows[name] for name in features if name in self.rows]
        rarities = self.rarities[rows]
        scale = self.unit / (float(np.linalg.norm(rarities)) or 1)
        scores = rarities @ self.weights[rows] * scale + self.biases
        odds = np.exp(scores - scores.max())
        chances: Floats = odds / odds.sum()
        return chances


def facets_of(text: str, side: Side) -> Floats:
    """The chance of each facet. Of no text, none has any."""
    return classifier().chances(features_of(text, side)) * bool(text)


# Only the shop's own texts are kept, so that a new version of the index reads only what changed.
facets_of_evidence = lru_cache(maxsize=20_000)(facets_of)


def facet_terms(chances: Floats) -> dict[str, float]:
    """For an index: the likely facets, each with its chance."""
    names = classifier().facets
    return {f"@{names[at]}": float(chances[at]) for at in np.flatnonzero(chances >= LIKELY)}


@cache
def classifier() -> Classifier:
    with WEIGHTS.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        return Classifier(
            facets=stored["facets"].tolist(),
            rows={name: row for row, name in enumerate(stored["features"].tolist())},
            rarities=stored["rarities"],
            weights=stored["weights"],
            unit=float(stored["unit"]),
            biases=stored["biases"],
        )
