"""The nouns of a clause that may name the goods."""

import re
from collections.abc import Iterator

from haru_services.supervisor.engines.local.text.clauses import Clause, once_per_clause
from haru_services.supervisor.engines.local.text.lexicon import NO_GOODS, OPTION, word_list
from haru_services.supervisor.engines.local.text.spelling import respell
from haru_shared.korean.text import Morpheme

_NOUNS = ("NNG", "NNP", "SL")
_IN_A_NOUN = {*_NOUNS, "NNB", "XPN", "XSN", "XR", "MM", "NR", "NP"}
_MAKES_A_VERB = ("XSV", "XSA", "XSM")
_OBLIQUE = re.compile(
    r"으?로(?!션)|에(?![요어])|한테|께서?|보다|(?:이?랑|[과와])\s?(?:잘\s?)?안\s?(?:어울|맞)|"
    r"처럼|때문|\s?(?:말고|빼고|제외)|[은는]\s?(?:말고|빼고)"
)
_NO_NAME = re.compile(
    rf"{OPTION}(?:으?[로루])?|이[용요]|.*(?:교환|반품|환불|취소|변경|주세요|부탁|[@(]).*|(?:[한두세네]|\d+)(?:팩|봉|박스|세트|병|통|롤|볼)|"
    r"으|으?로|[A-Za-z]{1,2}"
)
_PLAIN = frozenset(word_list("plain"))
_POLITE = re.compile(r"(?<=..)이?요$")
_CLIPPED = re.compile(r"(?<=..)(?:이?[요여용]|도|쯤)$|들$")


@once_per_clause
def things_in(clause: Clause) -> list[str]:
    found = []
    for run, following in _noun_runs(clause):
        if following and following.tag in _MAKES_A_VERB:
            run = run[:-1]
        elif _OBLIQUE.match(clause.masked, run[-1].end):
            # "후드티라지로": what stands before the option is still a name.
            run = run if _trimmed(clause, run) != run else []
        run = _trimmed(clause, run)
        if any(part.tag in _NOUNS for part in run) and _may_name_goods(name := _text(clause, run)):
            found.append(_POLITE.sub("", name))
    if clause.flat.endswith("바람") and re.search("교환|반품|환불|취소|변경|처리", clause.flat):
        found = [thing for thing in found if thing != "바람"]  # of 바라다
    return list(dict.fromkeys(found))


def specifics_in(clause: Clause) -> list[str]:
    forms = (part.form.lower() for part in clause.morphemes if part.tag in (*_NOUNS, "VV", "VA"))
    return [form for form in forms if len(form) > 1 and form not in _PLAIN]


def _noun_runs(clause: Clause) -> Iterator[tuple[list[Morpheme], Morpheme | None]]:
    """Nouns written together, since Kiwi cuts a name that it does not know into pieces."""
    run: list[Morpheme] = []
    for part in clause.morphemes:
        if run and (part.tag not in _IN_A_NOUN or part.start != run[-1].end or len(run) > 9):
            yield run, part if part.start == run[-1].end else None
            run = []
        if part.tag in _IN_A_NOUN:
            run.append(part)
    if run:
        yield run, None


def _trimmed(clause: Clause, run: list[Morpheme]) -> list[Morpheme]:
    """Less the general words at either end: of 무드등주문취소, 무드등."""
    for size in range(len(run), 0, -1):
        if _is_general(_text(clause, run[-size:])):
            return _trimmed(clause, run[:-size])
        if size < len(run) and _is_general(_text(clause, run[:size])):
            return _trimmed(clause, run[size:])
    return run


def _text(clause: Clause, run: list[Morpheme]) -> str:
    return clause.masked[run[0].start : run[-1].end]


def _is_general(word: str) -> bool:
    return word in ("거", "것", "제") or (len(word) > 1 and _CLIPPED.sub("", word) in NO_GOODS)


def _may_name_goods(name: str) -> bool:
    if not name.strip() or name.lower() in NO_GOODS or _CLIPPED.sub("", name) in NO_GOODS:
        return False
    spelled = respell(name)
    return bool(spelled) and spelled not in NO_GOODS and not _NO_NAME.fullmatch(spelled)
