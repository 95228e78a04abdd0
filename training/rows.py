"""The examples as the classifier sees them, and a digest that tells when they have changed."""

import hashlib
import json

from haru_services.supervisor.engines.local.text.clauses import split
from haru_services.supervisor.engines.local.topics.features import features_of
from haru_shared.korean.text import normalize
from training.examples import Split, examples

Rows = list[tuple[list[str], str]]


def read(part: Split, variants: int) -> Rows:
    return [(_features(text), topic) for text, topic in examples(part, variants)]


def _features(text: str) -> list[str]:
    return features_of(split(normalize(text)))


def digest() -> str:
    """Of each sentence trained on, as written and once mistyped, and of a sample's features.

    So it follows the sentences and whatever reads them, but no edit that leaves both alone.
    """
    labelled = [*examples("train", 2), *examples("calibration", 2)]
    content = json.dumps([labelled, [sorted(_features(text)) for text, _ in labelled[::5]]])
    return hashlib.sha256(content.encode()).hexdigest()
