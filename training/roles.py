"""Fit the classifier of clauses' roles: `python -m training.roles`.

`clauses/` has a file of model-written clauses for each role.
"""

import hashlib
import json
import random
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from haru_services.supervisor.engines.local.requests.roles import WEIGHTS, features_of, scale
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.morphemes import analyse
from training.examples import HERE, filled

LOOSENESS = 25
DROPOUT = 0.2
# These have few examples, and to miss one costs more than to ask once too often.
WEIGHT_OF = {"unplaced": 2, "wear": 1.5, "advice": 2, "chasing": 2, "keeping": 2, "wrong_item": 2}
# Goods and requests stand in clauses of every role, and so must speak for none.
FRAMES = [
    "{}",
    "{}",
    "{{goods}} {}",
    "{{goods:가}} {}",
    "{} 그냥 반품할게요",
    "{} {{option:로}} 교환요",
]


def rows() -> list[tuple[list[str], str]]:
    found = []
    for path in sorted((HERE / "clauses").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            chance = random.Random(line)
            for frame in FRAMES:
                text = filled(frame.format(line), chance)
                clause = Clause(text, 0, text, analyse(text), ends_sentence=True)
                found.append((features_of(clause), path.stem))
    return found


def digest(labelled: list[tuple[list[str], str]]) -> str:
    return hashlib.sha256(json.dumps(labelled).encode()).hexdigest()


def main() -> None:
    labelled, chance, columns = rows(), random.Random(0), DictVectorizer()
    matrix = columns.fit_transform(
        {name: scale(names) for name in names if chance.random() >= DROPOUT}
        for names, _ in labelled * 2
    )
    model = LogisticRegression(
        C=LOOSENESS / len(FRAMES), class_weight=WEIGHT_OF, fit_intercept=False, max_iter=300
    )
    model.fit(matrix, [role for _, role in labelled * 2])
    np.savez_compressed(
        Path(str(WEIGHTS)),
        features=columns.get_feature_names_out().astype(str),
        roles=model.classes_,
        weights=model.coef_.T.astype(np.float16),
        digest=digest(labelled),
    )


if __name__ == "__main__":
    main()
