"""The size chart in a description, as cells: whichever way round, in a table or in lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from haru_services.order.details.measures import OVERALL, PART_OF, WEIGHT, Measure, measure_of
from haru_services.order.details.statements import Line, lines_of
from haru_services.order.korean.vocabulary import SIZE_OF

LONGEST_LABEL = 12

_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_UNIT = r"(?:cm|mm|kg|ml|inch|인치|[gml](?![a-z])|㎝|㎜)"
_AMOUNT = rf"{_NUMBER}(?: ?{_UNIT})?"
_TOKEN = re.compile(
    rf"(?P<block>(?:{_AMOUNT} ?[x×*] ?)+{_AMOUNT})"
    r"|(?P<word>\d[a-z]?x[ls]\b|\d+(?:~\d+)?(?:호|인용|인|단|구|세|개월)(?![가-힣]))"
    rf"|(?P<figure>{_NUMBER}(?:(?:cm|mm|kg)?(?: ?~ ?|-){_NUMBER})?(?:{_UNIT}| (?:cm|mm|kg)\b)?)"
    r"(?P<glued>%|(?!이하|이상|미만|까지|내외)[가-힣])?(?P<bound> ?(?:이하|이상|미만|까지|내외))?"
    r"|(?P<name>[a-z]+|[가-힣]+)|(?P<mark>[:/,;])",
    re.IGNORECASE,
)
# "S(55)" and "가슴(단면)" are one name each.
_ALSO_CALLED = re.compile(r"(?<=[\w)]) ?\((?:[\d~.-]+|[a-z]{1,3}|[가-힣 ]{1,6})\)", re.IGNORECASE)
_NO_CHART = re.compile(r"모델|착용|피팅|오차|model|[다요]\W*$", re.IGNORECASE)
# A line that only says what the lines below it measure: "손둘레(엄지 제외) cm".
_COLUMN = re.compile(r"([가-힣]{2,8}) ?(?:\([^)\d]*\))? ?(?:cm|mm)?")
_FILLER = re.compile("x|약|사이즈|size|실측|cm|mm|단위", re.IGNORECASE)
_STATED_UNIT = re.compile(r"(?:단위|실측|사이즈|size)\W*(cm|mm)|\((cm|mm)\)", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    size: str
    label: str
    figure: str
    line: str

    @property
    def measure(self) -> Measure:
        return measure_of(self.label)

    @property
    def numbers(self) -> list[float]:
        return [float(number.replace(",", "")) for number in re.findall(_NUMBER, self.figure)]

    @property
    def unit(self) -> str:
        units = re.findall(_UNIT, self.figure.lower())
        return units[-1] if units else ""


@dataclass(frozen=True)
class _Token:
    kind: str
    text: str


@lru_cache(maxsize=1024)
def chart_of(description: str) -> tuple[Entry, ...]:
    lines = lines_of(description)
    entries: dict[tuple[str, Measure], Entry] = {}
    above = column = ""
    for line in lines:
        if _is_size(line.text.removesuffix("사이즈").strip()):
            above = line.text
        elif (titled := _COLUMN.fullmatch(line.text)) and measure_of(titled[1]).is_known:
            column = titled[1]
        elif not _NO_CHART.search(line.text):
            found = list(_entries(line, above, column))
            above, column = (above, column) if found else ("", "")
            for entry in found:
                # A set has a chart for each piece: "상의 총장" and "하의 총장".
                twice = (entry.size, entry.measure) in entries
                size = f"{line.heading} {entry.size}".strip() if twice else entry.size
                entries.setdefault((size, entry.measure), replace(entry, size=size))
    stated = _STATED_UNIT.search(" ".join(f"{line.heading} {line.text}" for line in lines))
    unit = (stated[1] or stated[2]).lower() if stated else ""
    return tuple(_with_unit(entry, unit) for entry in entries.values())


def _with_unit(entry: Entry, unit: str) -> Entry:
    own = re.search(rf"\(({_UNIT})\)", entry.label, re.IGNORECASE)
    if own:
        entry = replace(entry, label=entry.label.replace(own[0], "").strip())
    is_length = entry.measure.way not in (WEIGHT, "용량")
    unit = own[1] if own else unit * is_length
    return replace(entry, figure=entry.figure + unit) if entry.figure[-1].isdigit() else entry


def _is_size(word: str) -> bool:
    bare = _ALSO_CALLED.sub("", word).lower()
    return bare in SIZE_OF or bool(re.fullmatch(r"\d\S*[가-힣]", bare))


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    at = 0
    while found := _TOKEN.search(text, at):
        at = found.end()
        kind = next(k for k in ("block", "word", "figure", "name", "mark") if found[k])
        written = found[0]
        if kind != "mark" and (also := _ALSO_CALLED.match(text, at)):
            written, at = written + also[0] * (kind != "block"), also.end()
        if found["glued"]:
            tokens.append(_Token("other", written))  # a share, a count, or part of a sentence
        elif not _FILLER.fullmatch(found[0]):
            tokens.append(_Token("name" if kind == "word" else kind, written))
    return tokens


def _entries(line: Line, above: str, column: str) -> Iterator[Entry]:
    """Each figure belongs to the size and the measure that were last named before it."""
    tokens = _tokens(line.text)
    heading = line.heading.removesuffix("사이즈").strip() if line.is_headed else ""
    size = heading if _is_size(heading) else above
    row = heading if heading and measure_of(heading).is_known else column
    names: list[str] = []
    is_new_size = False
    for at, token in enumerate(tokens):
        ahead = [each for each in tokens[at + 1 : at + 4] if each.text != ":"]
        next_is_figure = bool(ahead) and ahead[0].kind in ("figure", "block")
        label = " ".join(names)
        if token.kind == "name":
            # In "W 120 / L 200" the L is a length; in "총장 : M 68 / L 70" it is a size.
            is_length = next_is_figure and not row and ahead[0].kind == "figure"
            if _is_size(token.text) and not (
                is_length and measure_of(token.text).is_known and not names
            ):
                row = label if names and measure_of(label).is_known else row
                lead = "" if row == label else label
                size, names, is_new_size = f"{lead} {token.text}".strip(), [], True
            else:
                names.append(token.text)
        elif token.text == ":" and names:
            if measure_of(label).is_known:
                row, names = label, []
            elif len(ahead) > 1 or (ahead and ahead[0].kind == "block"):
                size, names, is_new_size = label, [], True
        elif (
            token.kind == "figure"
            and ahead
            and not names
            and _heads(token, ahead, row, is_new_size)
        ):
            size, is_new_size = token.text, True
        elif token.kind in ("figure", "block"):
            if entry := _entry(size, row, label, token, line, is_new_size):
                yield entry
            names, is_new_size = [], False
        elif token.text != ":":
            names = []


def _heads(number: _Token, ahead: list[_Token], row: str, is_new_size: bool) -> bool:
    """Whether a number with no label is a size: "26 허리 33", "총장 : 26 98 / 27 99"."""
    if is_new_size:
        return False
    # In "925 실버, 체인 42cm" the name leads to no figure.
    is_label = ahead[0].kind == "name" and len(ahead) > 1 and ahead[1].kind != "mark"
    return ahead[0].kind in ("figure", "block") or (is_label and not row)


def _entry(
    size: str, row: str, label: str, figure: _Token, line: Line, is_new_size: bool
) -> Entry | None:
    if len(label) > LONGEST_LABEL:
        return None
    if label and measure_of(label).is_known:
        is_bare = not size and label in PART_OF and len(label) == 1 and figure.text.isdigit()
        return None if is_bare else Entry(size, label, figure.text, line.text)
    if row:
        return Entry(label or size, row, figure.text, line.text)  # "숏 94" under "총장"
    if figure.kind == "block":
        return Entry(size if is_new_size or not label else label, OVERALL, figure.text, line.text)
    if size and label:
        return Entry(size, label, figure.text, line.text)
    has_unit = re.search(_UNIT, figure.text, re.IGNORECASE)
    return Entry(size, OVERALL, figure.text, line.text) if is_new_size and has_unit else None
