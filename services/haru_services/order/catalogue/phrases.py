"""Reads noun phrases as the products that they name."""

import re
from collections.abc import Set
from dataclasses import dataclass, replace

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.catalogue.names import is_code, is_measure
from haru_services.order.catalogue.terms import NOUNS, Role, Term, find_terms
from haru_services.order.korean import vocabulary
from haru_services.order.korean.text import PARTICLE, Span, Text

MOST_SHOWN = 8
MOST_NAMINGS = 12
FEW_LISTINGS = 3

_NONE: frozenset[str] = frozenset()
_AS_GOODS = re.compile(
    "(?:거|것|건|꺼|제품|상품)(?!같)|(?:은|는|을|를|도|만|이|가)?(?:주문|반품|교환|취소|환불|재고|언제)"
)
_ON_ITS_OWN = re.compile(
    "[은는을를도만]?(?:주문|취소|반품|환불|재고|언제|얼마예|가격|배송|샀|시켰|있[나어]|[파팔]|\\d)|이?랑|하고"
    "|[은는도]교환"
)
_FAULTY = re.compile(
    "[이가]?(?:빨리|금방|너무|자꾸)?(?:고장|닳|깨|불량|없|안[되돼와들닫]|뜯|끊|망가|빠[져졌])"
)
_BOTH = re.compile("[은는을를]?(?:둘다|전부|모두|다(?:취소|반품|환불))")
_AS_THAT_ONE = re.compile("거(?!주|든|리)|것|건|꺼")
_ALONE = re.compile(r"(?:이?요|입니다)?\W*$")
_PARTICLE = re.compile(PARTICLE)
_TOWARDS = re.compile("(?:색상?)?으?로")
_JOINS = re.compile("(?:이?랑|하고|와|과|,|및|그리고|도)+")


@dataclass(slots=True)
class Naming(Span):
    """A phrase and its products. `near` are those that fit it less exactly."""

    terms: tuple[Term, ...]
    best: Set[str]
    near: Set[str]
    is_firm: bool  # by a name or a kind, as opposed to one stray word
    shown: tuple[str, ...] = ()

    @property
    def proper_terms(self) -> list[Term]:
        """Those that cannot be option words: no modifier, and nothing after the noun."""
        last = max((term.start for term in self.terms if _is_noun(term)), default=self.end)
        return [t for t in self.terms if t.role is not Role.MODIFIER and t.start <= last]

    @property
    def fitting(self) -> Set[str]:
        return self.best or self.near

    def products(self, own: Set[str]) -> list[str]:
        """The best few, and every one of the customer's own that the phrase may mean."""
        mine = sorted(own & self.best or own & self.near)
        return list(dict.fromkeys([*mine, *self.shown]))


def are_joined(text: Text, one: Span, other: Span) -> bool:
    return bool(_JOINS.fullmatch(text.tight, one.end, other.start))


def find_namings(text: Text, things: list[Span], catalogue: Catalogue) -> list[Naming]:
    """Phrases that name goods, those that the shop does not sell included."""
    if not (terms := find_terms(text, things, catalogue)):
        return []
    phrases = _phrases(text, terms, catalogue)[: MOST_NAMINGS * 4]
    namings = [n for phrase in phrases if (n := _read(text, phrase, things, catalogue))]
    if firm := [naming for naming in namings if naming.is_firm and naming.best]:
        namings = [
            naming
            for naming in namings
            if naming.is_firm
            or any(are_joined(text, naming, f) or are_joined(text, f, naming) for f in firm)
        ]
    del namings[MOST_NAMINGS:]
    for naming in namings:
        naming.shown = tuple(catalogue.first_of(naming.best, MOST_SHOWN))
    return namings


def with_rare_words(namings: list[Naming], things: list[Span]) -> list[Naming]:
    """A question with no other subject is about the few listings whose name has one of its nouns.

    Each trade has words for its goods that the general lists lack: 빕숏, 전조등.
    """
    if any(naming.best for naming in namings):
        return namings

    def is_rare(naming: Naming) -> bool:
        is_a_noun = not naming.is_firm and any(map(naming.overlaps, things))
        is_a_part = naming.terms[-1].key in vocabulary.PARTS
        return is_a_noun and not is_a_part and len(naming.near) <= FEW_LISTINGS

    return [
        replace(n, best=n.near, shown=tuple(sorted(n.near))) if is_rare(n) else n for n in namings
    ]


def find_other_colours(text: Text, product_id: str, catalogue: Catalogue) -> list[Naming]:
    """On the page of the grey one, "블랙은요?" names the black one's listing."""
    for term in find_terms(text, [], catalogue):
        twins = (
            catalogue.in_colour(product_id, term.key) if term.key in vocabulary.COLOUR_OF else _NONE
        )
        if twins and product_id not in twins:
            shown = tuple(catalogue.first_of(twins, MOST_SHOWN))
            return [Naming(term.start, term.end, (term,), twins, twins, is_firm=True, shown=shown)]
    return []


def _is_noun(term: Term) -> bool:
    return term.role in NOUNS


def _having(term: Term, catalogue: Catalogue) -> Set[str]:
    if term.role is Role.NAME:
        return catalogue.by_name[term.key]
    kinds, words = catalogue.by_kind.get(term.key, _NONE), catalogue.by_word.get(term.key, _NONE)
    return kinds | words if kinds and words else kinds or words


def _phrases(text: Text, terms: list[Term], catalogue: Catalogue) -> list[list[Term]]:
    """Terms that touch make one phrase, unless they are a list: "후드티 운동화 둘 다"."""
    phrases: list[list[Term]] = []
    for term in terms:
        last = phrases[-1] if phrases else []
        if not last or text.tight[last[-1].end : term.start] not in ("", " ", "용"):
            phrases.append([term])
            continue
        noun = next(filter(_is_noun, reversed(last)), None)
        is_piece = term.key in vocabulary.ACCESSORIES or term.key in vocabulary.PARTS
        is_list = False
        if noun and _is_noun(term) and (not is_piece or _BOTH.match(text.tight, term.end)):
            apart = _having(noun, catalogue).isdisjoint(_having(term, catalogue))
            is_list = apart and term.start in text.gaps and bool(_having(noun, catalogue))
        if is_list:
            phrases.append([term])
        else:
            last.append(term)
    return phrases


def _read(text: Text, phrase: list[Term], things: list[Span], shop: Catalogue) -> Naming | None:
    nouns = [term for term in phrase if _is_noun(term)]
    if not nouns:
        return _read_stray(text, phrase, things, shop)
    head = nouns[-1]
    whole = _having(nouns[-2], shop) if len(nouns) > 1 else _NONE
    near = _of_kind(head, shop)
    may_be_piece = head.key in vocabulary.PARTS and not _ON_ITS_OWN.match(text.tight, head.end)
    if may_be_piece and whole and _of_kind(nouns[-2], shop):
        # "이어폰 케이스가 깨졌어요" is of the 이어폰, or of a 케이스 sold for it.
        naming = _read(text, phrase[: phrase.index(head)], things, shop)
        return naming and replace(
            naming, best=naming.best | (near & whole), near=naming.near | near
        )
    if may_be_piece and len(phrase) == 1 and not _ALONE.match(text.tight, head.end):
        # "배터리가 닳아요" is of what the customer has, even where the shop sells 배터리 too.
        best = _NONE if _FAULTY.match(text.tight, head.end) else near
        return Naming(head.start, head.end, (head,), best, near, is_firm=False)
    # The 사과 of 사과 주스 names it only if the shop sells no 사과.
    best = near = near or shop.by_lesser_kind.get(head.key, _NONE)
    used = [head]
    for term in phrase:
        if term is head or (term.start > head.start and _TOWARDS.match(text.tight, term.end)):
            continue
        having = _having(term, shop)
        if term.start < head.start:
            rivals = [shop.by_word.get(r, _NONE) for r in vocabulary.RIVALS.get(term.key, ())]
            ruled_out = _NONE.union(*(near & rival for rival in rivals)) - having
            best, near = best - ruled_out, near - ruled_out
        if narrowed := best & having:
            best = narrowed
            used.append(term)
            near = near if term.role is Role.MODIFIER and not is_measure(term.key) else best
        elif term.start < head.start and _is_another_product(term, head, shop):
            best = near = _NONE
    if head.role is Role.NAME and best:
        near = shop.longer_names(head.key)
    used.sort(key=lambda term: term.start)
    return Naming(used[0].start, used[-1].end, tuple(used), best, near, is_firm=True)


def _is_another_product(term: Term, head: Term, catalogue: Catalogue) -> bool:
    """Another maker's, or of another stuff: "나이키 운동화", "포도 주스"."""
    if term.role is Role.KIND:
        return head.key not in vocabulary.ACCESSORIES and term.key not in vocabulary.COLOUR_OF
    return term.role is Role.WORD and term.key in catalogue.brands


def _of_kind(head: Term, catalogue: Catalogue) -> Set[str]:
    if head.role is Role.NAME:
        return catalogue.by_name[head.key]
    return catalogue.of_kind(head.key)


def _read_stray(
    text: Text, phrase: list[Term], things: list[Span], shop: Catalogue
) -> Naming | None:
    """Words of a name without its noun: "에어런 반품", "무선 거"."""
    used: list[Term] = []
    products: Set[str] = _NONE
    for term in sorted(phrase, key=lambda term: term.role is not Role.WORD):
        if narrowed := (products & _having(term, shop) if used else _having(term, shop)):
            products = narrowed
            used.append(term)
    if all(t.key in vocabulary.COLOUR_OF or t.key in vocabulary.SIZE_OF for t in used):
        return None
    start, end = min(term.start for term in used), max(term.end for term in used)
    if any(is_code(term.key) for term in used):
        return Naming(start, end, tuple(used), products, _NONE, is_firm=True)
    if used[0].role is Role.WORD:
        modifies = any(thing.start == end for thing in things) and end == phrase[-1].end
        asked_about = any(asks.match(text.tight, end) for asks in vocabulary.ATTRIBUTES)
        names = not modifies or asked_about or bool(_PARTICLE.match(text.tight, end))
        is_cued = _AS_GOODS.match(text.tight, end) or (start == 0 and _ALONE.match(text.tight, end))
        is_thing = any(thing.overlaps(used[0]) for thing in things)
        if names and not (is_cued or len(used) > 1 or used[0].key in shop.brands):
            # Long names hold all sorts of words: a bare one names only what the customer has.
            near = products if is_thing or asked_about or start == 0 else _NONE
            return Naming(start, end, tuple(used), _NONE, near, is_firm=False)
    elif all(is_measure(term.key) for term in used):
        names = False
    else:
        cue = _AS_THAT_ONE if used[0].key in vocabulary.PLACES else _AS_GOODS
        is_fragment = start == 0 and _ALONE.match(text.tight, end)
        names = bool(is_fragment or cue.match(text.tight, end))
    return Naming(start, end, tuple(used), products, _NONE, is_firm=False) if names else None
