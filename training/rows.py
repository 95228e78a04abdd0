"""The examples as the classifier sees them, and a digest that tells when they have changed."""

import hashlib
import json

from haru_services.supervisor.engines.local.text.clauses import split
from haru_services.supervisor.engines.local.topics.features import features_of
from haru_shared.korean.text import normalize
from training.examples import Split, examples

Rows = list[tuple[list[str], str]]


def read(part: Split, variants: int) -> Rows:
    return [
        (features_of(split(normalize(text))), topic) for text, topic in examples(part, variants)
    ]


def digest() -> str:
    """Of the topic and features of each sentence trained on, as written and once mistyped.

    So it follows the sentences and whatever reads them, but no edit that leaves both alone.
    """
    rows = read("train", 2) + read("calibration", 2)
    content = json.dumps(sorted((topic, sorted(names)) for names, topic in rows))
    return hashlib.sha256(content.encode()).hexdigest()
