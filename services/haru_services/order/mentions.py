"""Words for goods that are not what a question is about. A question on a page is full of them."""

import re

from haru_services.order.catalogue.index import Catalogue
from haru_services.order.catalogue.phrases import Naming
from haru_services.order.catalogue.targets import Named
from haru_services.order.catalogue.terms import Role
from haru_services.order.details.statements import statements_of
from haru_services.order.holdings import Holdings
from haru_services.order.korean.text import Span, Text
from haru_services.order.korean.vocabulary import KIND_OF, PARTS
from haru_services.order.reading import Description

_GOES_WITH = re.compile(
    r"(?:\d+인치)?(?:[은는이가도을를만]|까지)*(?:같이|함께|포함|세트|셋트|들어[가갈있]|수납|넣|담|호환|연결|따로|별도|처럼|대신|[오와]는|달[려린])"
    "|에|이?랑|하고|[와과]|까지|용|보다|위에|안에|으?로"
)
_IS_THE_TOPIC = re.compile("[은는도]|거|건|제품|상품|모델|재고|가격|얼마|이?요\\W*$|\\W*$")
_TURNS_AWAY = re.compile("(?:이거|이건|그거|상품|제품)말고")
_ASKED_FOR = re.compile(
    "(?:종류|제품|상품|같은[거건])?[은는이가도을를]?(?:혹시|아직|지금|따로|안|좀)?"
    "(?:재고|재?입고|품절|[파팔][나아시는세셔]|판매|취급|(?:뭐|어떤[거게])가?있|(?P<price>가격|얼마[예에인죠]|추천)|(?P<weakly>있|없))"
)


def is_in_passing(text: Text, named: Named, holdings: Holdings, catalogue: Catalogue) -> bool:
    if not holdings.focus or not set(holdings.focus).isdisjoint(named.product_ids):
        return False
    naming = named.namings[0]
    if _TURNS_AWAY.search(text.tight) or any(term.role is Role.NAME for term in naming.terms):
        return False
    asked = _ASKED_FOR.match(text.tight, naming.end)
    if asked and not asked["weakly"]:
        return False
    if _GOES_WITH.match(text.tight, naming.end):
        return True
    if len(naming.terms) == 1 and _is_part_of_the_focus(text, naming, holdings, catalogue):
        return True
    is_a_name = naming.is_firm or len(naming.terms) > 1
    return not (is_a_name or _IS_THE_TOPIC.match(text.tight, naming.end))


def unsold_goods(reading: Description, holdings: Holdings, catalogue: Catalogue) -> list[Span]:
    """Only what is asked for as goods. With goods under discussion, only a known kind."""
    text = reading.text
    kinds = [
        naming
        for naming in reading.namings
        if naming.is_firm
        and not naming.fitting
        and naming.terms[-1].key not in PARTS
        and _ASKED_FOR.match(text.tight, naming.end)
    ]
    if holdings.focus:
        return [n for n in kinds if not _is_part_of_the_focus(text, n, holdings, catalogue)]
    others = [
        span
        for spans in reading.things.values()
        for span in spans[:1]
        if (asked := _ASKED_FOR.match(text.tight, span.end)) and not asked.lastgroup
    ]
    return [*kinds] or others


def _is_part_of_the_focus(
    text: Text, naming: Naming, holdings: Holdings, catalogue: Catalogue
) -> bool:
    key = naming.terms[-1].key
    if key in PARTS:
        return True
    spellings = {text.tight[naming.start : naming.end], key}
    spellings |= {word for word, kind in KIND_OF.items() if kind == key and len(word) > 1}
    listings = [catalogue.listings[p] for p in holdings.focus if p in catalogue.listings]
    written = " ".join(" ".join([each.name, *statements_of(each.description)]) for each in listings)
    return any(word in written.lower() for word in spellings)
