"""Sorts the phrases that name products into those meant, those set aside, and the rest."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass

from haru_services.order.naming import Naming, are_joined
from haru_services.order.text import BOUGHT, CAME, Text

_SET_ASIDE = re.compile(
    "(?:주문|거|것|건)?[은는만을를이가]?(?:빼고|빼구|말고|말구|제외|아니라|아니고|(?:그냥|그대로)?(?:놔?두고|냅두고|남기고|남겨))"
)
# These set a product aside only when another is named.
_KEPT = re.compile(
    "[은는](?:그냥|그대로|잘|계속)*(?:괜찮|됐|쓸|쓰고|입을|입고|신을|먹을|받을|둘게|마음에들|맘에들|(?:취소|반품|교환|환불)(?:하지|안))"
)
_ORDERED = re.compile(f"[을를]?(?:{BOUGHT})|대신|[이가]아니라")
_CAME = re.compile(f"(?:[이가]|으?로){CAME}")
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
    found = [Named([naming], naming.products(own)) for naming in namings if naming.best]
    for one in list(found):
        naming = one.namings[0]
        others = [p for other in found if other is not one for p in other.product_ids]
        if not others and (_TOWARDS.match(tight, naming.end) or own.isdisjoint(one.product_ids)):
            others = [p for p in own if p not in one.product_ids]
        came_instead = _CAME.match(tight, naming.end) and any(
            other.end <= naming.start and _ORDERED.match(tight, other.end) for other in namings
        )
        if (came_instead and len(found) > 1) or is_option(naming, others):
            found.remove(one)
    meant: list[Named] = []
    aside: list[Named] = []
    for one in reversed(found):
        naming = one.namings[0]
        kept = len(found) > 1 and _KEPT.match(tight, naming.end)
        listed = aside and are_joined(text, naming, aside[0].namings[0])
        is_aside = kept or listed or _SET_ASIDE.match(tight, naming.end)
        (aside if is_aside else meant).insert(0, one)
    targets = _merged(meant)
    # In "흰색 운동화 말고 검정 운동화" it is a colour that is set aside.
    return targets, [a for a in aside if all(a.product_ids != t.product_ids for t in targets)]


def _merged(named: list[Named]) -> list[Named]:
    merged: list[Named] = []
    for one in named:
        for other in merged:
            ours, theirs = one.namings[0].best, other.namings[0].best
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
