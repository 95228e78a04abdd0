"""Matches one mention against a customer's orders and the catalogue. No I/O."""

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.catalogue.targets import THE_REST, Named
from haru_services.order.holdings import Holdings
from haru_services.order.mentions import is_in_passing
from haru_services.order.options.fit import fit_item, fit_product
from haru_services.order.questions import as_a_question
from haru_services.order.reading import Description
from haru_services.order.references import counts
from haru_services.order.references.dates import Period
from haru_services.order.references.order_numbers import OrderNumber
from haru_services.order.references.saved_addresses import destination, find_labels
from haru_services.order.subjects import Subjects
from haru_shared.messages.orders import Item, Match, OptionFit, Product, ProductFit, Target
from haru_shared.messages.sizes import Measured


def match(
    reading: Description,
    holdings: Holdings,
    catalogue: Catalogue,
    orders_only: bool = False,
    measured: Measured | None = None,
) -> Match:
    text, items = reading.text, holdings.items
    subjects = Subjects(reading, holdings, catalogue)
    earlier = Subjects(reading.earlier, holdings, catalogue) if reading.earlier else None
    discussed = [*(p for named in subjects.targets for p in named.product_ids), *holdings.focus]
    if reading.question and not discussed:
        discussed = holdings.newest
    products = [holdings.products[p] for p in dict.fromkeys(discussed) if p in holdings.products]

    picked, passed_over = _picked(items, subjects.numbers, reading.periods)
    excluded = []
    if passed_over or subjects.aside:
        excluded = [i.key for i in items if i.key in passed_over or subjects.sets_aside(i)]
    quantities = counts.find_quantities(text, subjects.namings, products)
    targets = []
    for named in subjects.targets:
        its = {item.key: item for item in items if item.product_id in named.product_ids}
        keys = [key for key in its if key not in excluded]
        if picked is not None and _is_picked_from(named, subjects, reading.periods):
            keys = [key for key in keys if key in picked]
        own = [quantity for quantity in quantities if subjects.owner(quantity) is named]
        count = counts.requested(own, [its[key] for key in keys])
        in_passing = is_in_passing(text, named, holdings, catalogue)
        targets.append(
            Target(product_ids=named.product_ids, items=keys, quantity=count, in_passing=in_passing)
        )

    option_fits = _option_fits(subjects, earlier, holdings)
    product_fits = _product_fits(
        [] if orders_only and not reading.question else products, subjects, earlier, holdings
    )
    labels = find_labels(text, holdings.addresses)
    understood = [*subjects.understood, *labels]
    count = targets[0].quantity if len(targets) == 1 else counts.requested(quantities, items)
    found = Match(
        targets=targets,
        dated_or_numbered=picked,
        excluded=excluded,
        unknown=[
            thing
            for thing, spans in reading.things.items()
            if not any(span.overlaps(known) for span in spans for known in understood)
        ],
        everything=counts.means_everything(text) or bool(excluded and THE_REST.search(text.tight)),
        quantity=count,
        unclear_count=bool(quantities) and count is None and not any(t.quantity for t in targets),
        position=counts.find_position(text),
        latest=counts.find_latest(text),
        saved_address=destination(text, labels),
        option_fits=option_fits,
        product_fits=product_fits,
    )
    if reading.question:
        return as_a_question(found, reading, subjects, holdings, catalogue, measured)
    return found


def _picked(
    items: list[Item], numbers: list[OrderNumber], periods: list[Period]
) -> tuple[list[str] | None, set[str]]:
    """The items that numbers, or else dates, pick out, and those that either sets aside."""
    if not numbers and not periods:
        return None, set()
    picks: list[OrderNumber | Period] = [*numbers, *periods]
    aside = {i.key for pick in picks if pick.is_excluded for i in items if pick.holds(i)}
    chosen = [pick for pick in picks[: len(numbers)] if not pick.is_excluded]
    chosen = chosen or [pick for pick in picks if not pick.is_excluded]
    return [i.key for i in items if any(p.holds(i) for p in chosen)] if chosen else None, aside


def _is_picked_from(named: Named, subjects: Subjects, periods: list[Period]) -> bool:
    """In "후드티랑 어제 산 운동화" the date says nothing of the 후드티."""
    if len(subjects.targets) < 2 or subjects.numbers:
        return True
    first = min(naming.start for naming in named.namings)
    leading = [p for p in periods if p.start < subjects.namings[-1].start]
    return not leading or any(period.start < first for period in leading)


def _option_fits(
    subjects: Subjects, earlier: Subjects | None, holdings: Holdings
) -> dict[str, OptionFit]:
    fits = {}
    for item in holdings.items:
        options = holdings.options(item.product_id, item.option)
        said = subjects.said_of(item.product_id, options)
        before = earlier.said_of(item.product_id, options) if earlier else None
        if (said or before) and (
            fit := fit_item(said, before, options, holdings.listed(item.product_id), item.option)
        ):
            fits[item.key] = fit
    return fits


def _product_fits(
    products: list[Product],
    subjects: Subjects,
    earlier: Subjects | None,
    holdings: Holdings,
) -> dict[str, ProductFit]:
    fits = {}
    for product in products:
        options = holdings.options(product.product_id)
        said = [one.said_of(product.product_id, options) for one in (earlier, subjects) if one]
        fitting, unavailable = fit_product(said, options, holdings.listed(product.product_id))
        fits[product.product_id] = ProductFit(options=fitting, unavailable=unavailable)
    return fits
