"""What a match gains when the words may be a question about the goods themselves."""

from haru_services.order.asking import asked_of_goods, browses
from haru_services.order.catalogue.index import Catalogue
from haru_services.order.holdings import Holdings
from haru_services.order.mentions import unsold_goods
from haru_services.order.reading import Description
from haru_services.order.sizes.answer import SizeInquiry
from haru_services.order.subjects import Subjects
from haru_shared.messages.orders import Match
from haru_shared.messages.sizes import Measured


def as_a_question(
    match: Match,
    reading: Description,
    subjects: Subjects,
    holdings: Holdings,
    catalogue: Catalogue,
    measured: Measured | None,
) -> Match:
    text, fits = reading.text, dict(match.product_fits)
    unsold = [] if match.targets else unsold_goods(reading, holdings, catalogue)
    pairs = zip(subjects.targets, match.targets, strict=True)
    passing = [naming for named, target in pairs if target.in_passing for naming in named.namings]
    goods = [*subjects.understood, *subjects.values, *unsold]
    asks = asked_of_goods(text, [span for span in goods if span not in passing])
    names = [text.tight[each.start : each.end] for each in subjects.namings if each.is_firm]
    if size := SizeInquiry.read(reading.question, names, measured, match.unknown):
        asks += ["size"] if size.is_plain() else []
        for product_id, fit in match.product_fits.items():
            owned = next((i.option for i in holdings.items if i.product_id == product_id), "")
            sizing = size.answer(catalogue.listings[product_id].description, owned)
            fits[product_id] = fit.model_copy(update={"sizing": sizing})
    update = {
        "unsold": [text.as_typed(span) for span in unsold],
        "asks": asks,
        "browses": not passing and browses(text, [*subjects.namings, *unsold]),
        "product_fits": fits,
    }
    return match.model_copy(update=update)
