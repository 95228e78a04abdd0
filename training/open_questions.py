"""Questions that were written for the judge and for the facets, as examples of topics."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from training.facets.labelled import labelled_facets

SHOPS = Path(__file__).parent / "judge" / "shops"
# They are labelled with an answer, not a topic, so those that may have another are left out.
_OF_ANOTHER_TOPIC = re.compile(
    "교환|반품|환불|취소|변경|바[꾸꿔꿀]|재고|품절|입고|입금|출고|발송|도착|며칠|몇일|걸[려리]|언제|"
    "몇 ?시(?!간)|상담|전화|통화|당일|오늘|내일|왔|주세[요용여]$|부탁"
)
_STORY = re.compile(r"[^{}?]{6,34}?(?:[는은인]데|[라아어해]서|이라|거든)요? ")
_OF_AN_ORDER = re.compile("주문|구매|구입|결제|샀|시[켰킨]|받")


@cache
def stories() -> list[str]:
    """What shoppers tell before they ask about goods, where it says nothing of an order."""
    asked = (text for text, topic in open_questions() if topic == "product")
    told = (found[0] for text in asked if (found := _STORY.match(text)))
    return [story for story in told if not _OF_AN_ORDER.search(story)]


def goods_of_the_shops() -> list[str]:
    names = (product["name"] for shop in _shops() for product in shop["products"])
    return sorted({word for name in names for word in re.findall("[가-힣]{2,}", name)[-2:]})


@cache
def _shops() -> list[Any]:
    paths = sorted(SHOPS.glob("*.yaml"))
    return [yaml.load(path.read_text("utf-8"), yaml.CSafeLoader) for path in paths]


@cache
def open_questions() -> list[tuple[str, str]]:
    labelled = (pair for shop in _shops() for pair in _asked_in(shop))
    of_shops = [(text, topic) for text, topic in labelled if not _OF_ANOTHER_TOPIC.search(text)]
    facets = labelled_facets()
    return of_shops + [(text, f.topic) for f in facets if f.topic for text in f.questions]


def _asked_in(shop: Any) -> Iterator[tuple[str, str]]:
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
