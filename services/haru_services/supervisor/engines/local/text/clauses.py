"""Cut a message into clauses."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import wraps
from itertools import pairwise
from typing import Any, TypeVar

from haru_services.supervisor.engines.local.text.morphemes import analyse
from haru_services.supervisor.engines.local.text.spelling import respell, squeeze
from haru_shared.korean.address import find_addresses, is_left_behind
from haru_shared.korean.text import Morpheme

ADDRESS_MARK = "@"  # stands for a typed address in a clause's `plain` and `flat` text

_LINK = re.compile(r".*데|지만|.*서|으?니까?|길래|더니|다가|으?려다|[고구]|으?며|으?므로|거든")
_FIRM_LINK = re.compile(r".*데|지만|어서|으?니까|고")  # trusted with no space after it
_TRAILER = re.compile(r"(?:요(?![가-힣]))?[^\w@(\[\"'“‘]*(?:[ㄱ-ㅣ]+[^\w@(\[\"'“‘]*)*")
_SENTENCE_END = re.compile(
    r"[?!]|(?<![\dA-Z])\.|\.(?!\d)|(?<=[가-힣])[ㅠㅜㅋㅎ~;^]|(?<![필중담소주수])요(?=[\s,])|"
    r"니다(?![가만])|(?<=[해꿔])줘(?= [^도야서봐])|주[세새][요여용]|(?<=[할을])[게께][요여]|"
    r"\n(?=\s*\d[.)])"
)
_RU = re.compile(
    r"(?<=\w)(?<![블가하마자시바])루(?=\s?(?:교환|바[꿔꾸꿀]|변경|해|보내|요))"
)  # for 로
_YO = re.compile(r"(?<=[\dA-Z]이)[용여욤](?!\w)")  # "240이용"
_GOES_ON = re.compile(
    r"[\"'”’ ]*(?:이?라(?:고|는|며|니|길래|던)|하(?:고|길래|던데|더니)\s|했|(?<=요)[는가를]\s|"
    r"[←<]|하면\s|하니까|시[퍼픈]|(?:(?<=싶어서 )|(?<=싶어서))(?:연락|문의)|싶|말까|하다가|"
    r"해서\s|봐요?\b|봅니다)"
)
_BOUND = re.compile(
    r"(?:(?:말|빼|제외하|[려라다자]|그리|가지|갖)[고구]|그래서|그런데|근데|[에면]서|"
    r"[액일짜트급격부]하고)$"
)
_CONJUNCTION = re.compile(
    r"(?<=\S)\s(?=(?:그리고|그리구|글고|그런데|근데|아참|추가로|참고로)\s)|"
    r"(?<=[가-힣][는은한인]데)\s(?![쓰써]|필요)|(?<=[은는] 그대로)\s(?![두둘놔하해보받])|"
    r"(?<=[하꾸]지 말고)|(?<=[하꾸]지말고)|(?<=[게건] 아니라)\s|"
    r"(?<=[말뜻]이 아니라)\s|"
    r"(?:(?<=같이 산)|(?<=같이 시킨)|(?<=같이 주문한))\s(?![거것건걸게]|[상제]품|물건)|"
    r"(?:(?<=는지랑)|(?<=는지,)|(?<=는지하고))\s"
)


_Found = TypeVar("_Found")


def once_per_clause(read: Callable[["Clause"], _Found]) -> Callable[["Clause"], _Found]:
    """Keep what `read` finds with the clause, since many steps ask. They must not change it."""

    @wraps(read)
    def remembered(clause: "Clause") -> _Found:
        if read not in clause.found:
            clause.found[read] = read(clause)
        found: _Found = clause.found[read]
        return found

    return remembered


@dataclass(slots=True)
class Clause:
    text: str  # as it stands in the message
    start: int
    masked: str  # the same length, with addresses blanked out
    morphemes: list[Morpheme]  # offsets are the clause's own
    ends_sentence: bool
    address: str | None = None
    plain: str = field(init=False)  # respelled
    flat: str = field(init=False)  # respelled, and without spaces
    found: dict[object, Any] = field(init=False, default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.plain = respell(self.masked)
        self.flat = squeeze(self.plain)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def words(self) -> str:
        """What the order worker is to match: as typed, but for particles and addresses."""
        text = _RU.sub("로", self.masked) if "루" in self.masked else self.masked
        return " ".join(_YO.sub("요", text).replace(ADDRESS_MARK, " ").split())

    def cut(self, start: int, end: int) -> "Clause":
        start, end = _stripped(self.text, start, end)
        masked = self.masked[start:end]
        return Clause(
            text=self.text[start:end],
            start=self.start + start,
            masked=masked,
            morphemes=_within(self.morphemes, start, end),
            ends_sentence=self.ends_sentence and end == len(self.text),
            address=self.address if ADDRESS_MARK in masked else None,
        )


def split(text: str) -> list[Clause]:
    """The clauses of a normalised message. A condition stays with the clause that it governs."""
    addresses = find_addresses(text)
    masked = text.replace(ADDRESS_MARK, " ")
    for start, end in addresses:
        masked = masked[:start] + ADDRESS_MARK.rjust(end - start) + masked[end:]
    # Kiwi is shown "there", which takes the particle that the address had.
    morphemes = analyse(masked.replace("  " + ADDRESS_MARK, " 그곳"))

    cuts = {len(text): True}
    for position, final in _boundaries(masked, morphemes):
        trailer = _TRAILER.match(text, position)
        end = trailer.end() if trailer else position
        if not _GOES_ON.match(masked, end) and not masked.startswith("(으)", end):
            cuts[end] = cuts.get(end, False) or final or "\n" in text[position:end]

    clauses, start = [], 0
    for end in sorted(cuts):
        address = None
        for span in addresses:
            if start < span[1] <= end and not is_left_behind(text, span):
                address = text[slice(*span)]
        left, right = _stripped(text, start, end)
        if left < right:
            own = _within(morphemes, left, right)
            clauses.append(
                Clause(text[left:right], left, masked[left:right], own, cuts[end], address)
            )
        start = end
    return clauses


def _stripped(text: str, start: int, end: int) -> tuple[int, int]:
    start = end - len(text[start:end].lstrip())
    return start, start + len(text[start:end].rstrip())


def _within(morphemes: list[Morpheme], start: int, end: int) -> list[Morpheme]:
    """Those that begin between `start` and `end`, with offsets counted from `start`."""
    inside = [part for part in morphemes if start <= part.start < end]
    if start == 0:
        return inside
    return [Morpheme(form, tag, left - start, right - start) for form, tag, left, right in inside]


def _boundaries(text: str, morphemes: list[Morpheme]) -> Iterator[tuple[int, bool]]:
    """Where a clause ends, and whether its sentence does too."""
    for found in _SENTENCE_END.finditer(text):
        if not text.endswith("면", 0, found.start()):
            yield found.end(), True
    for found in _CONJUNCTION.finditer(text):
        yield found.start(), False
    for ending, after in pairwise(morphemes):
        if ending.tag not in ("EF", "EC") or after.tag in ("VX", "JX", "JKQ", "VCP"):
            continue
        spaced = not text[ending.end : ending.end + 1].isalnum()
        if ending.tag == "EF":
            if (spaced and ending.form not in ("지", "게")) or ending.form[-1] in "요죠":
                yield ending.end, True
        elif (_LINK if spaced else _FIRM_LINK).fullmatch(ending.form) and not _BOUND.search(
            text, max(0, ending.end - 3), ending.end
        ):
            yield ending.end, False
