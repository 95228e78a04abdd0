"""The catalogue, indexed by every word that may name a product."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cache, cached_property

from haru_services.order.catalogue.labels import labels_of
from haru_services.order.catalogue.names import (
    core_of,
    index_words,
    is_modifier,
    model_of,
    own_kinds,
    shelved_as,
    without_colours,
    words_of,
)
from haru_services.order.korean import vocabulary
from haru_services.order.korean.text import Span, fold, squeeze
from haru_services.order.korean.typos import Speller
from haru_services.order.korean.vocabulary import COMMON, KIND_OF, MODIFIER_OF, PLACES
from haru_shared.korean.listings import everyday_name

MOST_DESCRIPTIONS = 200

_NONE: frozenset[str] = frozenset()

Postings = defaultdict[str, set[str]]


@dataclass(frozen=True, eq=False)
class Listing:
    product_id: str
    name: str
    category: str = ""
    description: str = ""

    @cached_property
    def tight_name(self) -> str:
        return squeeze(self.name)


class Catalogue:
    def __init__(self, listings: Iterable[Listing], shop_words: Mapping[str, list[str]]) -> None:
        self.listings = {listing.product_id: listing for listing in listings}
        self.labels = labels_of({p: listing.name for p, listing in self.listings.items()})
        self.by_name: Postings = defaultdict(set)  # whole names and the shop's nicknames
        self.by_kind: Postings = defaultdict(set)  # what a product is, and everything broader
        self.by_word: Postings = defaultdict(set)  # any word of a name or category
        self.by_lesser_kind: Postings = defaultdict(set)  # the 사과 of 사과 주스
        self._by_model: Postings = defaultdict(set)
        self.brands: set[str] = set()
        for listing in self.listings.values():
            self._add(listing)
        # A nickname of anything but a whole name stands for that word, wherever it is used.
        self.aliases: dict[str, str] = {}
        for word, nicknames in shop_words.items():
            named = self.by_name.get(squeeze(word)) or {word} & self.listings.keys()
            for nickname in filter(None, map(squeeze, nicknames)):
                self.aliases[nickname] = squeeze(word)
                if named:
                    self.by_name[nickname] |= named
        nouns = {*self.by_name, *self.by_kind, *self.by_word, *KIND_OF}
        self.aliases_of_goods = {a: w for a, w in self.aliases.items() if w in nouns}
        self.terms = nouns | {*MODIFIER_OF, *PLACES, *self.aliases_of_goods}
        lengths = defaultdict(set)
        for term in self.terms:
            lengths[term[:2]].add(len(term))
        self._lengths = {start: sorted(found) for start, found in lengths.items()}
        self._first_letters = {term[:1] for term in self.terms}
        self.speller = Speller(t for t in nouns if not is_modifier(t) and t not in COMMON)
        self.of_kind, self.longer_names = cache(self._of_kind), cache(self._longer_names)
        self._rank = {
            listing.product_id: rank
            for rank, listing in enumerate(
                sorted(self.listings.values(), key=lambda p: (len(p.name), p.product_id))
            )
        }

    def terms_in(self, tight: str) -> list[Span]:
        """Every place where a term is spelt, be it inside another word."""
        found = []
        for start, letter in enumerate(tight):
            if letter not in self._first_letters:
                continue
            if letter in self.terms:
                found.append(Span(start, start + 1))
            for length in self._lengths.get(tight[start : start + 2], ()):
                end = start + length
                if length > 1 and end <= len(tight) and tight[start:end] in self.terms:
                    found.append(Span(start, end))
        return found

    def first_of(self, product_ids: Set[str], count: int) -> list[str]:
        """Among equal matches, the name with least else in it comes first."""
        return heapq.nsmallest(count, product_ids, key=self._rank.__getitem__)

    def in_colour(self, product_id: str, colour: str) -> Set[str]:
        """Where a seller lists each colour apart, the same goods in this one."""
        if not (listing := self.listings.get(product_id)):
            return _NONE
        return self._by_model[model_of(listing.name)] & self.by_word.get(colour, _NONE)

    def _of_kind(self, kind: str) -> Set[str]:
        products = self.by_kind.get(kind, _NONE)
        for word, head in vocabulary.COMPOUNDS.get(kind, ()):
            if spelt_apart := self.by_word.get(word, _NONE) & self.by_kind.get(head, _NONE):
                products = products | spelt_apart
        if products:
            return products
        # A 운동화 is a 러닝화 only if its description says so.
        broader = (self.by_kind.get(k, _NONE) for k in vocabulary.PARENTS.get(kind, ()))
        says = re.compile(f"{re.escape(kind)}(?:입니다|이에요|예요|이며|로,)")
        return {
            product_id
            for of_kind in broader
            if len(of_kind) <= MOST_DESCRIPTIONS
            for product_id in of_kind
            if says.search(self.listings[product_id].description)
        }

    def _longer_names(self, name: str) -> Set[str]:
        """Products with every word of this name and more: a customer may cut a name short."""
        if name in self.aliases:
            return _NONE
        product = self.listings[min(self.by_name[name])]
        keys = [vocabulary.index_key(squeeze(word)) for word in product.name.split()]
        fewest = min(filter(None, map(self.by_word.get, keys)), key=len, default=_NONE)
        made_for_it = [self.by_lesser_kind.get(key, _NONE) for key in keys]
        return {
            product_id
            for product_id in fewest
            if name in self.listings[product_id].tight_name
            and not any(product_id in p and product.product_id not in p for p in made_for_it)
        }

    def _add(self, listing: Listing) -> None:
        product_id, name = listing.product_id, fold(listing.name)
        core = core_of(fold(everyday_name(listing.name)))
        wholes = {name, core, self.labels[product_id]}
        for whole in set(map(squeeze, wholes)) - COMMON - {""}:
            index = self.by_word if whole in KIND_OF or len(whole) < 2 else self.by_name
            index[whole].add(product_id)
        core_words = without_colours(words_of(core))
        self._by_model[model_of(listing.name)].add(product_id)
        category = words_of(fold(listing.category))
        for word in (index_words(name) | {w for w in category if w not in KIND_OF}) - COMMON:
            self.by_word[vocabulary.index_key(word)].add(product_id)
        if core_words and not is_modifier(core_words[0]):
            self.brands.add(core_words[0])
        if len(core_words) > 1 and core_words[-1][-1] in KIND_OF:
            # Shoppers shorten a 라탄 토트백 to 라탄백.
            for word in core_words[:-1]:
                if len(word) > 1 and (short := word + core_words[-1][-1]) not in KIND_OF:
                    self.by_name[short].add(product_id)
        kinds = own_kinds(core_words)
        if len(category) == 1 and category[0] in core_words and category[0] in KIND_OF:
            kinds = kinds | {KIND_OF[category[0]]}  # the 헬멧 of "헬멧 킥보드 겸용", shelved as one
        for kind in {KIND_OF[word] for word in core_words if word in KIND_OF} - kinds:
            self.by_lesser_kind[kind].add(product_id)
        for kind in kinds | shelved_as(kinds & KIND_OF.keys(), category):
            for broader in vocabulary.lineage(kind):
                self.by_kind[broader].add(product_id)
