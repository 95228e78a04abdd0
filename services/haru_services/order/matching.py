"""Matches one mention against a customer's orders and the catalogue. No I/O."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from haru_services.order import picking
from haru_services.order.catalogue import Catalogue
from haru_services.order.dates import Period
from haru_services.order.descriptions import Question
from haru_services.order.naming import Naming
from haru_services.order.option_fit import Said, fit_item, fit_product
from haru_services.order.option_values import Options, options_of, word_key
from haru_services.order.option_words import Use, Value, find_values, values_for
from haru_services.order.order_numbers import OrderNumber, find_order_numbers
from haru_services.order.reading import Reading
from haru_services.order.relative_options import read_relative
from haru_services.order.saved_addresses import destination, find_labels
from haru_services.order.targets import Named, sort_namings
from haru_services.order.text import Span, squeeze
from haru_shared.orders import Item, Match, OptionFit, Product, ProductFit, SavedAddress, Target

_SAYS_NOTHING = OptionFit()


@dataclass(frozen=True)
class Holdings:
    """What the words are matched against, besides the catalogue."""

    items: list[Item]
    products: Mapping[str, Product]
    addresses: list[SavedAddress]
    focus: list[str]

    def listed(self, product_id: str) -> list[str]:
        product = self.products.get(product_id)
        return [option.name for option in product.options] if product else []

    def options(self, product_id: str, ordered: str | None = None) -> Options:
        """An option that was ordered may since have left the list."""
        listed = self.listed(product_id)
        return options_of((*listed, ordered) if ordered not in (None, *listed) else tuple(listed))


def match(reading: Reading, holdings: Holdings, catalogue: Catalogue) -> Match:
    return _Matcher(reading, holdings, catalogue).match()


class _Matcher:
    def __init__(self, reading: Reading, holdings: Holdings, catalogue: Catalogue) -> None:
        self.reading, self.text = reading, reading.text
        self.holdings, self.catalogue = holdings, catalogue
        own = {item.product_id for item in holdings.items} | {*holdings.focus}
        self.targets, self.aside = sort_namings(self.text, reading.namings, own, self._is_option)
        self.namings = sorted(
            (naming for named in (*self.targets, *self.aside) for naming in named.namings),
            key=lambda naming: naming.start,
        )
        self.numbers = find_order_numbers(
            self.text, {item.order_id for item in holdings.items}, self._other_words()
        )
        taken = [*self.numbers, *reading.periods]
        found = find_values(self.text, catalogue.aliases)
        self.values = [value for value in found if not any(map(value.overlaps, taken))]
        self.relative = read_relative(self.text)
        self.understood: list[Span] = [*self.namings, *taken]

    def match(self) -> Match:
        items, text = self.holdings.items, self.text
        picked, passed_over = self._picked()
        option_fits = self._option_fits()
        excluded = passed_over + [
            item.key
            for named in self.aside
            for item in items
            if item.product_id in named.product_ids and self._is_described(item, named)
        ]
        quantities = picking.find_quantities(text, list(self.namings), self._names_in_play())
        counts = {quantity.count for quantity in quantities}
        targets = [
            Target(
                product_ids=named.product_ids,
                items=[
                    item.key
                    for item in items
                    if item.product_id in named.product_ids
                    and item.key not in excluded
                    and (picked is None or item.key in picked or not self._is_dated(named))
                ],
                quantity=next((q.count for q in quantities if self._owner(q) is named), None),
            )
            for named in self.targets
        ]
        product_fits = self._product_fits()
        labels = find_labels(text, self.holdings.addresses)
        self.understood += [span for span, _ in labels]
        return Match(
            targets=targets,
            dated_or_numbered=picked,
            excluded=list(dict.fromkeys(excluded)),
            unknown=[thing for thing in self.reading.things if not self._is_understood(thing)],
            everything=picking.means_everything(text),
            quantity=counts.pop() if len(counts) == 1 else None,
            position=picking.find_position(text),
            latest=picking.find_latest(text),
            saved_address=destination(text, labels),
            option_fits=option_fits,
            product_fits=product_fits,
        )

    def _picked(self) -> tuple[list[str] | None, list[str]]:
        """The items that numbers and dates pick out, and those that they set aside."""
        items = self.holdings.items
        picks: list[tuple[OrderNumber | Period, list[str]]] = [
            *((n, [i.key for i in items if i.order_id == n.order_id]) for n in self.numbers),
            *((p, [i.key for i in items if p.holds(i)]) for p in self.reading.periods),
        ]
        aside = [key for pick, keys in picks if pick.is_excluded for key in keys]
        chosen = [keys for pick, keys in picks[: len(self.numbers)] if not pick.is_excluded]
        chosen = chosen or [keys for pick, keys in picks if not pick.is_excluded]
        if not chosen:
            return None, aside
        return [i.key for i in items if any(i.key in keys for keys in chosen)], aside

    def _is_dated(self, named: Named) -> bool:
        """In "후드티랑 어제 산 운동화" the date says nothing of the 후드티."""
        if len(self.targets) < 2 or self.numbers:
            return True
        return any(p.start < n.start for p in self.reading.periods for n in named.namings)

    def _owner(self, span: Span, *, leads: bool = False) -> Named | None:
        """The product that a count or an option word goes with."""
        places = [(n, named) for named in (*self.targets, *self.aside) for n in named.namings]
        places.sort(key=lambda place: place[0].start)
        following = [named for n, named in places if n.end > span.start]
        before = [named for n, named in places if n.end <= span.start]
        if leads and following:
            return following[0]
        return before[-1] if before else following[0] if following else None

    def _values_of(self, product_id: str, options: Options) -> list[Value]:
        values = values_for(self.text, self.values, self.namings, options)
        self.understood += [value for value in values if options.named_by(value.key)]
        name = listing.tight_name if (listing := self.catalogue.listings.get(product_id)) else ""
        mine = []
        for at, value in enumerate(values):
            words = self.text.tight[value.start : value.end]
            in_name = words in name and not options.named_by(value.key) and len(words) > 1
            ends = [value.end, *(v.end for v in values[at + 1 : at + 2] if v.start - value.end < 2)]
            leads = any(n.start <= end < n.end for n in self.namings for end in ends)
            owner = self._owner(value, leads=leads)
            is_named = any(product_id in n.product_ids for n in (*self.targets, *self.aside))
            if not in_name and (not is_named or not owner or product_id in owner.product_ids):
                mine.append(value)
        return mine

    def _said(self, product_id: str, options: Options) -> tuple[Said, Said | None]:
        said = Said(self.text, self._values_of(product_id, options), self.relative)
        if not (earlier := self._earlier):
            return said, None
        return said, Said(earlier.text, earlier._values_of(product_id, options), earlier.relative)

    @cached_property
    def _earlier(self) -> "_Matcher | None":
        earlier = self.reading.earlier
        return _Matcher(earlier, self.holdings, self.catalogue) if earlier else None

    def _option_fits(self) -> dict[str, OptionFit]:
        fits: dict[tuple[str, str], OptionFit] = {}
        for product_id, option in {(item.product_id, item.option) for item in self.holdings.items}:
            options = self.holdings.options(product_id, option)
            said, earlier = self._said(product_id, options)
            if said.values or said.relative or earlier:
                fit = fit_item(said, earlier, options, self.holdings.listed(product_id), option)
                fits |= {(product_id, option): fit} if fit != _SAYS_NOTHING else {}
        items = self.holdings.items
        return {
            i.key: fits[i.product_id, i.option] for i in items if (i.product_id, i.option) in fits
        }

    def _product_fits(self) -> dict[str, ProductFit]:
        named = [p for target in self.targets for p in target.product_ids] + self.holdings.focus
        products = [self.holdings.products[p] for p in named if p in self.holdings.products]
        if not products:
            return {}
        question = Question(self.text, list(self.namings))
        fits = {}
        for product in products:
            options = self.holdings.options(product.product_id)
            said, earlier = self._said(product.product_id, options)
            listed = self.holdings.listed(product.product_id)
            fitting, unavailable = fit_product(filter(None, (earlier, said)), options, listed)
            sentences = question.answers(product.name, product.description)
            fits[product.product_id] = ProductFit(
                options=fitting, unavailable=unavailable, sentences=sentences
            )
        return fits

    def _is_described(self, item: Item, named: Named) -> bool:
        """ "흰색 운동화 빼고" sets aside only the white pair."""
        options = self.holdings.options(item.product_id, item.option)
        values = self._values_of(item.product_id, options)
        leading = [value for value in values if value.end <= named.namings[0].end]
        choices = Said(self.text, leading, self.relative).choices(options, Use.REJECTED)
        own = options.values[item.option]
        return all(
            own.get(name) in choice.values for name, choice in choices.items() if choice.values
        )

    def _is_option(self, naming: Naming, product_ids: list[str]) -> bool:
        key = word_key(self.text.tight[naming.start : naming.end])
        return any(self.holdings.options(product_id).named_by(key) for product_id in product_ids)

    def _is_understood(self, thing: str) -> bool:
        spans = self.reading.things[thing]
        return any(span.overlaps(known) for span in spans for known in self.understood)

    def _names_in_play(self) -> str:
        named = {p for target in self.targets for p in target.product_ids} | {*self.holdings.focus}
        products = [self.holdings.products[p] for p in named if p in self.holdings.products]
        return squeeze(
            "|".join(w for p in products for w in (p.name, *(o.name for o in p.options)))
        )

    def _other_words(self) -> list[str]:
        products = self.holdings.products.values()
        return [
            *(word for word in self.text.spaced.split() if word in self.catalogue.terms),
            *(self.text.tight[t.start : t.end] for n in self.reading.namings for t in n.terms),
            *(item.tracking_no for item in self.holdings.items),
            *(option.name for product in products for option in product.options),
        ]
