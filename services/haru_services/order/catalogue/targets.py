"""Sorts the phrases that name products into those meant, those set aside, and the rest."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass

from haru_services.order.catalogue.phrases import Naming, are_joined
from haru_services.order.korean.text import BOUGHT, CAME, Text

_SET_ASIDE = re.compile(
    "(?:주문|거|것|건)?[은는만을를이가]?(?:빼고|빼구|말고|말구|제외|이?외에|아니라|아니고|(?:그냥|그대로)?(?:놔?두고|냅두고|남기고|남겨))"
)
# These set a product aside only when another is named.
_KEPT = re.compile(
    "[은는](?:그냥|그대로|잘|계속)*(?:괜찮|됐|쓸|쓰고|입을|입고|신을|먹을|받을|둘게|(?:마음|맘)에[들드]|(?:취소|반품|교환|환불)(?:하지|안))"
)
THE_REST = re.compile("나머지|다른(?:거|건|것)")
_ORDERED = re.compile(f"[을를]?(?:{BOUGHT})|대신|[이가]아니라")
_CAME = re.compile(f"(?:[이가]|으?로){CAME}")
_SPOILT = re.compile(
    "(?:[이가도]|까지)?(?:다|전부|온통)?(?:젖|물들|물이들|더러워|망가졌|망쳤|이염|엉망)"
)
_PLACE = re.compile("(?:안|속|위)?에(?!서|어|대해)")
_USED_WITH = re.compile(
    "보다|처럼|(?:안|속|위)?에다?가?(?:넣|담|안들어|연결|입|신|맞|쓰|어울)|[을를]?(?:신|입|넣|담)(?:으면|고|었더니)"
    "|(?:이?랑|하고|와|과)(?:안어울|어울|안맞|연결|호환|(?:같이|함께)(?:입|신|쓰|산|샀|시킨|주문한|온))"
)
_ACTED_ON = re.compile("[을를만]?(?:취소|반품|환불)")
_TOWARDS = re.compile("맛?향?으?로")


@dataclass
class Named:
    """One thing, however many times the words name it."""

    namings: list[Naming]
    product_ids: list[str]


def sort_namings(
    text: Text, namings: list[Naming], own: Set[str], is_option: Callable[[Naming, list[str]], bool]
) -> tuple[list[Named], list[Named]]:
    """The targets and the excluded. `is_option` tells a 딸기 that is only a flavour."""
    tight = text.tight
    found = [Named([naming], ids) for naming in namings if (ids := naming.products(own))]
    for one in reversed(found.copy()):
        naming = one.namings[0]
        rest = [other for other in found if other is not one]
        beside = [other.namings[0] for other in rest]
        if any(are_joined(text, naming, n) or are_joined(text, n, naming) for n in beside):
            continue
        others = [p for other in rest for p in other.product_ids]
        may_be_option = _TOWARDS.match(tight, naming.end) or own.isdisjoint(one.product_ids)
        others = others or [*own - {*one.product_ids}]
        if (may_be_option and is_option(naming, others)) or _is_incidental(tight, naming, beside):
            found.remove(one)
    meant: list[Named] = []
    aside: list[Named] = []
    for one in reversed(found):
        naming = one.namings[0]
        has_other = len(namings) > 1 or THE_REST.search(tight, naming.end)
        kept = has_other and _KEPT.match(tight, naming.end)
        if meant and tight.startswith("대신", naming.end):
            kept = kept or _ACTED_ON.match(tight, meant[0].namings[0].end)
        listed = aside and are_joined(text, naming, aside[0].namings[0])
        is_aside = kept or listed or _SET_ASIDE.match(tight, naming.end)
        (aside if is_aside else meant).insert(0, one)
    targets = _merged(meant)
    # In "흰색 운동화 말고 검정 운동화" it is a colour that is set aside.
    return targets, [a for a in aside if all(a.product_ids != t.product_ids for t in targets)]


def _is_incidental(tight: str, naming: Naming, others: list[Naming]) -> bool:
    """What came by mistake, was spoilt by the product or is used with it is not the subject."""
    before = [other for other in others if other.end <= naming.start]
    if _CAME.match(tight, naming.end):
        return any(_ORDERED.match(tight, other.end) for other in before)
    if before and (_SPOILT.match(tight, naming.end) or _PLACE.match(tight, naming.end)):
        return True
    return bool(others and _USED_WITH.match(tight, naming.end))


def _merged(named: list[Named]) -> list[Named]:
    merged: list[Named] = []
    for one in named:
        for other in merged:
            ours, theirs = one.namings[0].fitting, other.namings[0].fitting
            if ours <= theirs or theirs <= ours:
                if len(ours) < len(theirs):
                    other.product_ids = one.product_ids
                    other.namings.insert(0, one.namings[0])
                else:
                    other.namings.append(one.namings[0])
                break
        else:
            merged.append(one)
    return merged
