"""What can be made of a mention before the customer's orders are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.catalogue.phrases import (
    Naming,
    find_namings,
    find_other_colours,
    with_rare_words,
)
from haru_services.order.korean.text import Span, Text, squeeze
from haru_services.order.references.dates import Period, find_periods
from haru_shared.messages.orders import Mention

LONGEST = 4000  # as for an inquiry
MOST_THINGS = 24


@dataclass(slots=True)
class Description:
    text: Text
    things: dict[str, list[Span]]
    namings: list[Naming]
    periods: list[Period]
    earlier: "Description | None"
    question: str


def read(
    mention: Mention, catalogue: Catalogue, today: date, focus: Sequence[str] = ()
) -> Description:
    text = Text(mention.words[:LONGEST])
    things = {thing: text.find(squeeze(thing))[:4] for thing in mention.things[:MOST_THINGS]}
    nouns = [span for spans in things.values() for span in spans]
    namings = find_namings(text, nouns, catalogue)
    if mention.question and not focus:
        namings = with_rare_words(namings, nouns)
    if mention.question and not namings and focus:
        namings = find_other_colours(text, focus[0], catalogue)
    periods = find_periods(text, list(namings), today)
    earlier = read(Mention(words=mention.earlier), catalogue, today) if mention.earlier else None
    return Description(text, things, namings, periods, earlier, mention.question[:LONGEST])
