"""Clauses that only name or choose something: "검정이요", "두 번째 걸로 할게요"."""

import re
from itertools import pairwise

from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.lexicon import OPTION_WORDS

_CHOICE = re.compile(
    rf"(?:으?로|걸로|만|도)?(?:좀|같이|함께)?(?:(?:해|진행해|접수해|보내)?{mood.PLEASE}|{mood.BEG}|"
    rf"{mood.WILL}|하고싶어요)$|(?:말하는|말한|얘기한)거.*$|맞아요$"
)
_CHOOSING = re.compile("하|주|드리|시|겠|보내|싶|맞|바라|원하|받|좋|었|부탁드리")


def is_choice(clause: Clause) -> bool:
    """ "흰색으로 해 주세요", "두 번째 걸로 할게요"."""
    return bool(_CHOICE.search(clause.flat))


def is_fragment(clause: Clause) -> bool:
    """Whether the clause only names something: it has no verb but "be", "make it" or "not"."""
    choice = _CHOICE.search(clause.flat)
    if choice and choice.group().startswith(("해", "할", "하")):
        return not re.search("[가-힣]{2}$", clause.flat[: choice.start()]) or any(
            clause.flat.endswith(word, 0, choice.start()) for word in OPTION_WORDS
        )  # in 할인해 주세요 the noun is part of the verb
    verbs = [
        stem
        for stem, ending in pairwise(clause.morphemes)
        if ending.tag in ("EF", "EC")
        and stem.tag in ("VV", "VA", "VX", "XSV", "XSA", "EP", "VCN")
        and not (stem.form in ("말", "빼", "아니") and ending.form in ("고", "구", "라"))
    ]
    return all(_CHOOSING.fullmatch(verb.form) for verb in verbs) if choice else not verbs
