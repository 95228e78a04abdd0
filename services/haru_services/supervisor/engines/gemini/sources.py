"""All that the shop knows of a turn's questions, as lines that the model names by id."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from haru_prompts.model import labels
from haru_services.supervisor.state.context import Context
from haru_shared.documents.clauses import split_sentences
from haru_shared.korean.masking import redact_fixed
from haru_shared.messages.orders import Product
from haru_shared.messages.policies import Excerpt
from haru_shared.messages.shop import Hours

MOST_CHARACTERS = 6000  # of one article or description

_MARK = re.compile(r"^(?:[①-⑳]|[-*•] |※) ?")  # normalised, a clause's ① would be a figure


@dataclass(frozen=True)
class Line:
    text: str
    excerpt: Excerpt  # the whole that it is part of


class Sources:
    """The shop's own come first, and read the same in every turn, so that Google can cache them."""

    def __init__(self, excerpts: list[Excerpt], products: list[Product], context: Context) -> None:
        self.lines: dict[str, Line] = {}
        self._counts: Counter[str] = Counter()
        today, hours = context.now.date(), context.shop.hours
        self.notices = [each.text for each in context.knowledge.notices if each.is_in_force(today)]
        general = [each for each in excerpts if each.product_id is None]
        self.shown: dict[str, Any] = {
            "articles": [self._titled("a", each) for each in general if each.source == "article"],
            "taught": [self._titled("t", each) for each in general if each.source == "taught"],
            "notices": [self._add("n", _as_written(text)) for text in self.notices],
            "hours": self._add("h", _as_written(_told(hours))) if hours else None,
            "products": [self._product(product, excerpts) for product in products],
        }

    def named(self, ids: list[str]) -> list[Line]:
        """In the order of the sources. An id that was never shown names nothing."""
        return [line for key, line in self.lines.items() if {key, key.partition(".")[0]} & {*ids}]

    def _product(self, product: Product, excerpts: list[Excerpt]) -> dict[str, Any]:
        description = Excerpt(
            source="description",
            product_id=product.product_id,
            title=product.name,
            text=product.description,
            quote="",
        )
        own = [e for e in excerpts if e.source == "taught" and e.product_id == product.product_id]
        shown = {"name": product.name, "description": self._add("d", description)}
        return shown | ({"taught": [self._titled("q", each) for each in own]} if own else {})

    def _titled(self, letter: str, excerpt: Excerpt) -> dict[str, str]:
        return {"title": redact_fixed(excerpt.title), **self._add(letter, excerpt)}

    def _add(self, letter: str, excerpt: Excerpt) -> dict[str, str]:
        self._counts[letter] += 1
        texts = {f"{letter}{self._counts[letter]}.{n}": t for n, t in enumerate(_cut(excerpt), 1)}
        self.lines |= {key: Line(text, excerpt) for key, text in texts.items()}
        # A listing is public, and a row of its chart would be masked as a card's number.
        if excerpt.source == "description":
            return texts
        return {key: redact_fixed(text) for key, text in texts.items()}


def _told(hours: Hours) -> str:
    days = "·".join(labels.DAYS[day] for day in hours.days)
    return labels.HOURS.format(days=days, opens=hours.opens, closes=hours.closes)


def _as_written(text: str) -> Excerpt:
    return Excerpt(source="taught", text=text, quote=text)


def _cut(excerpt: Excerpt) -> list[str]:
    text = excerpt.text
    if len(text) > MOST_CHARACTERS:
        # Whole lines only: half a phone number would not be recognised as one.
        text = text[:MOST_CHARACTERS].rpartition("\n")[0]
        text += "" if excerpt.quote in text else f"\n{excerpt.quote}"
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if excerpt.source == "taught":
        return [sentence for line in lines for sentence in split_sentences(line) if sentence]
    return [_MARK.sub("", line) for line in lines]
