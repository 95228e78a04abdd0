"""Whether clauses tell of harm that has happened or is happening, and do not only name it."""

import re
from itertools import chain, islice

from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.lexicon import any_of, word_list
from haru_shared.korean.despair import DESPAIR, voices_despair

_WORDS = any_of(frozenset(" ?".join(word) for word in word_list("harm")))
_ANY_HARM = re.compile(f"(?<![가-힣]){_WORDS}")
_MOST_PASSAGES = 3
_HARM = re.compile(
    "(?<![가-힣])(?:[가-힣]{1,6}?(?:[이가을를에고서도]|보니))??"
    + _WORDS
    + r"|(?:배터리|밧데리|갑자기).{0,8}(?:부풀|터[졌져])"
    r"|(?:이마|입술|손가락|손등|손바닥|잇몸|입안|눈썹|턱|이빨|치아)[이가을를]? ?"
    r"(?:찢|부러|까[져졌]|깨[져졌]|끼)"
)
_NOT_SO = word_list("no_harm")
_SUPPOSING = re.compile(".*(?:면|까|까요|까봐|는지|은지|나요|가요|도록|어도|려고)")
_ANOTHER_TIME = re.compile("예전|옛날|평소|원래|타사|다른(?:제품|거|데|곳|브랜드)|마음|맘이|가슴이")
_BEFORE_BUYING = re.compile(
    "사려|살까|(?:구매|구입|주문)(?:하려|할까|전)|(?:써|발라|먹어|먹여|입어|껴|사용해)도[되돼될괜]"
)
_LONG_AGO = re.compile("[었았였왔났했]었|적이?있")
_STILL_A_FACT = ("같", "뻔", "냄새", "중", "데")
_AN_ALLERGY = re.compile("알 ?[레러]")
_ONSET = {"생기", "나", "오", "올라오", "오르", "일어나", "돋", "일으키"}
_PAST = ("었", "였", "았")


def tells_of_harm(clauses: list[Clause]) -> bool:
    flat = "".join(clause.flat for clause in clauses)
    if any(voices_despair(clause.text) for clause in clauses):
        return True
    if _BEFORE_BUYING.search(flat) and not re.search("계속|그냥|더", flat):
        return False
    if _LONG_AGO.search(flat) and mood.is_question(clauses[-1]):
        return False
    return any(
        _is_told_as_fact(found, clause)
        for clause in clauses
        if not _ANOTHER_TIME.search(clause.flat)
        for found in _HARM.finditer(clause.masked)
    )


def passages_of_harm(text: str) -> list[str]:
    """Where an unread text may tell of harm. Only the first few, since each must then be read."""
    hits = islice(chain(DESPAIR.finditer(text), _ANY_HARM.finditer(text)), _MOST_PASSAGES)
    return [text[max(0, hit.start() - 20) : hit.end() + 20].strip() for hit in hits]


def _is_told_as_fact(found: re.Match[str], clause: Clause) -> bool:
    """Read from the word for the harm to the end of its predicate."""
    word, onward = found[0], [part for part in clause.morphemes if part.end >= found.end()]
    verbs = [part.form for part in onward if part.tag in ("VV", "VA", "VX", "VCP")]
    has_it = bool(onward) and onward[0].tag[0] == "N" and verbs[:1] == ["있"]
    if has_it or (_AN_ALLERGY.search(word) and not _ONSET & set(verbs[:2])):
        return False  # "알러지가 있어서" is how someone is, not what befell them
    asked = "?" in clause.text
    for at, part in enumerate(onward):
        following = onward[at + 1 : at + 3]
        if part.form in _NOT_SO:
            return False
        if part.tag == "EP" and part.form in _PAST:
            return True
        if part.tag == "ETM":  # "삼킨 것 같아요" and "타는 냄새", but not "두드러기 나는 아이"
            return any(other.form in _STILL_A_FACT for other in following)
        goes_on = part.form == "게" or (following and following[0].tag == "VX")
        if part.tag in ("EC", "EF") and not goes_on:
            return not _SUPPOSING.fullmatch(part.form) and not (asked and part.tag == "EF")
    return not mood.is_question(clause)
