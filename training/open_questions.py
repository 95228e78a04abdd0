"""Questions that were written for the judge and for the facets, as examples of topics."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from training.facets.labelled import labelled_facets

SHOPS = Path(__file__).parent / "judge" / "shops"
# They are labelled with an answer, not a topic, so those that may have another are left out.
_OF_ANOTHER_TOPIC = re.compile(
    "교환|반품|환불|취소|변경|바[꾸꿔꿀]|재고|품절|입고|입금|출고|발송|도착|며칠|몇일|걸[려리]|언제|"
    "몇 ?시(?!간)|상담|전화|통화|당일|오늘|내일|왔|주세[요용여]$|부탁"
)


@cache
def open_questions() -> list[tuple[str, str]]:
    labelled = (pair for path in sorted(SHOPS.glob("*.yaml")) for pair in _asked_in(path))
    of_shops = [(text, topic) for text, topic in labelled if not _OF_ANOTHER_TOPIC.search(text)]
    facets = labelled_facets()
    return of_shops + [(text, f.topic) for f in facets if f.topic for text in f.questions]


def _asked_in(path: Path) -> Iterator[tuple[str, str]]:
    shop = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
    for product in shop["products"]:
        for question, answer, *_ in product["asked"]:
            if answer is None or str(answer) in product["description"]:
                yield question, "product"
            elif str(answer) in shop["policy"]:
                yield question, "policy"
    for question, answer, *_ in shop["asked"]:
        # What a taught answer settles is as often about the goods as about the shop.
        if answer is None or str(answer) in shop["policy"]:
            yield question, "policy"
