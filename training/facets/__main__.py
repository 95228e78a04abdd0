"""Train the classifier of facets, and calibrate it on an eighth that it was not fitted to."""

import argparse
import zlib
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import log_loss, top_k_accuracy_score
from sklearn.svm import LinearSVC

from haru_services.policy.lexical.facets.classifier import WEIGHTS, Floats
from haru_services.policy.lexical.facets.features import features_of
from training.facets.digest import digest
from training.facets.labelled import labelled_facets

FAINTEST = 0.05  # a weight below this is left out, which costs no accuracy


def sharpness_of(scores: Floats, facets: list[str], names: list[str]) -> float:
    """What turns margins into log-odds."""

    def surprise(sharpness: float) -> float:
        odds = np.exp(scores * sharpness)
        return log_loss(facets, odds / odds.sum(axis=1, keepdims=True), labels=names)

    return min((halves / 2 for halves in range(4, 40)), key=surprise)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    rows = [
        (text, features_of(text, side), facet.name)
        for facet in labelled_facets()
        for side, texts in (("asked", facet.questions), ("stated", facet.statements))
        for text in texts
    ]
    columns = TfidfVectorizer(analyzer=list, binary=True, min_df=2)
    matrix = columns.fit_transform(features for _, features, _ in rows)
    facets = np.array([facet for _, _, facet in rows])
    held = np.array([zlib.crc32(text.encode()) % 8 == 0 for text, _, _ in rows])

    model = LinearSVC(C=0.5, random_state=0).fit(matrix[~held], facets[~held])
    scores = model.decision_function(matrix[held])
    sharpness = sharpness_of(scores, facets[held], model.classes_)
    for most in (1, 3):
        right = top_k_accuracy_score(facets[held], scores, k=most, labels=model.classes_)
        print(f"{held.sum()} sentences held out, {right:.1%} right among the first {most}")

    weights = model.fit(matrix, facets).coef_.T
    step = abs(weights).max() / np.iinfo(np.int8).max
    np.savez_compressed(
        Path(str(WEIGHTS)),
        facets=model.classes_,
        features=columns.get_feature_names_out().astype(str),
        rarities=columns.idf_.astype(np.float32),
        weights=np.ascontiguousarray(np.round(weights * (abs(weights) > FAINTEST) / step), np.int8),
        unit=step * sharpness,
        biases=(model.intercept_ * sharpness).astype(np.float32),
        digest=digest(),
    )


if __name__ == "__main__":
    main()
