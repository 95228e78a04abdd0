"""The products that one message speaks of, and the option words that go with each."""

from collections.abc import Iterator

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.catalogue.phrases import Naming
from haru_services.order.catalogue.targets import Named, sort_namings
from haru_services.order.holdings import Holdings
from haru_services.order.korean.text import WORD, Span, longest_first
from haru_services.order.options.choices import Said
from haru_services.order.options.relative import read_relative
from haru_services.order.options.uses import own_values, with_uses
from haru_services.order.options.values import COLOUR, OTHER, Options, options_of, word_key
from haru_services.order.options.words import Use, Value, find_values
from haru_services.order.reading import Description
from haru_services.order.references.order_numbers import find_order_numbers
from haru_shared.messages.orders import Item


class Subjects:
    def __init__(self, reading: Description, holdings: Holdings, catalogue: Catalogue) -> None:
        self._text, self._holdings, self._catalogue = reading.text, holdings, catalogue
        self.targets, self.aside = sort_namings(
            self._text, reading.namings, holdings.own, self._is_option
        )
        self._places = sorted(
            ((naming, named) for named in (*self.targets, *self.aside) for naming in named.namings),
            key=lambda place: place[0].start,
        )
        self.namings = [naming for naming, _ in self._places]
        self._names = [term for naming in self.namings for term in naming.proper_terms]
        self.numbers = find_order_numbers(self._text, holdings.items, self._other_codes())
        taken = [*self.numbers, *reading.periods]
        found = find_values(self._text, catalogue.aliases)
        self.values = [value for value in found if not any(map(value.overlaps, taken))]
        self._relative = read_relative(self._text)
        # Goods that the shop does not sell may be meant as a flavour: "망고 450g으로".
        unsold = (naming for naming in reading.namings if not naming.fitting)
        self._flavours = [Value(n.start, n.end, "", OTHER, is_doubtful=True) for n in unsold]
        # Grows as option words turn out to be some product's.
        self.understood: list[Span] = [*self.namings, *taken]
        self.understood += [naming for naming in reading.namings if naming.best]
        self._no_values = Said(self._text, [], self._relative, options_of(()))
        self._said: dict[tuple[str, Options], Said] = {}
        self._used: dict[tuple[tuple[int, int, str, str, bool], ...], list[Value]] = {}

    def owner(self, span: Span, *, leads: bool = False) -> Named | None:
        """The product that a count or an option word goes with: as a rule, the one before it."""
        following = [named for naming, named in self._places if naming.end > span.start]
        before = [named for naming, named in self._places if naming.end <= span.start]
        if following and (leads or not before):
            return following[0]
        return before[-1] if before else None

    def said_of(self, product_id: str, options: Options) -> Said:
        general = self.values + self._flavours if OTHER in options.dimensions else self.values
        own = own_values(self._text, general, options)
        if not (own or general):
            return self._no_values
        if (product_id, options) not in self._said:
            known = [value for value in general if options.named_by(value.key)]
            values = self._with_uses(known + own + general)
            mine = self._of_product(values, product_id, options) if values else []
            self._said[product_id, options] = Said(self._text, mine, self._relative, options)
        return self._said[product_id, options]

    def _with_uses(self, values: list[Value]) -> list[Value]:
        """Most of a customer's products leave the same values, which are then read once."""
        values = longest_first([v for v in values if not any(map(v.overlaps, self._names))])
        key = tuple([(v.start, v.end, v.key, v.sort, v.is_doubtful) for v in values])
        if key not in self._used:
            self._used[key] = with_uses(self._text, values, self.namings)
        return self._used[key]

    def _of_product(self, values: list[Value], product_id: str, options: Options) -> list[Value]:
        self.understood += [value for value in values if options.named_by(value.key)]
        listing = self._catalogue.listings.get(product_id)
        is_named = any(product_id in named.product_ids for _, named in self._places)
        mine = []
        for at, value in enumerate(values):
            words = self._text.tight[value.start : value.end]
            if (
                listing
                and len(words) > 1
                and (words in listing.tight_name or self._is_its_colour(value, product_id))
                and not self._text.tight.startswith(("로", "으로"), value.end)
                and not options.named_by(value.key)
            ):
                continue  # a word of the product's name, and not asked for
            if is_named:
                after = [v.end for v in values[at + 1 : at + 2] if v.start - value.end < 2]
                leads = any(n.start <= e < n.end for n in self.namings for e in (value.end, *after))
                owner = self.owner(value, leads=leads)
                if owner and product_id not in owner.product_ids:
                    continue
            mine.append(value)
        return mine

    def _is_its_colour(self, value: Value, product_id: str) -> bool:
        """A listing of one colour has it in its name, perhaps in English."""
        return value.sort == COLOUR and product_id in self._catalogue.by_word.get(value.key, ())

    def sets_aside(self, item: Item) -> bool:
        """In "흰색 운동화 빼고" only the white pair is set aside."""
        named = next((named for named in self.aside if item.product_id in named.product_ids), None)
        if named is None:
            return False
        options = self._holdings.options(item.product_id, item.option)
        said = self.said_of(item.product_id, options)
        leading = [value for value in said.values if value.end <= named.namings[0].end]
        choices = Said(self._text, leading, self._relative, options).choices(Use.REJECTED)
        own = options.values[item.option]
        return all(own.get(name) in c.values for name, c in choices.items() if c.values)

    def _is_option(self, naming: Naming, product_ids: list[str]) -> bool:
        key = word_key(self._text.tight[naming.start : naming.end])
        return any(self._holdings.options(product_id).named_by(key) for product_id in product_ids)

    def _other_codes(self) -> Iterator[str]:
        yield from (
            word for word in WORD.findall(self._text.spaced) if word in self._catalogue.terms
        )
        yield from (item.tracking_no for item in self._holdings.items)
        for product in self._holdings.products.values():
            yield from (product.name, *(option.name for option in product.options))
