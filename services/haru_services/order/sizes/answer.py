"""The part of one product's chart that answers a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from haru_services.order.details.charts import Entry, chart_of
from haru_services.order.details.measures import (
    ACROSS,
    FULL_LENGTH,
    LENGTH,
    OVERALL,
    PART_OF,
    STAND_INS,
    Measure,
    measure_of,
)
from haru_services.order.details.statements import SENTENCE_END, statements_of
from haru_services.order.korean.text import Span, Text, squeeze
from haru_services.order.options.relative import read_relative
from haru_services.order.options.values import size_rank
from haru_services.order.sizes.comparison import cell_of, compare, is_of_something_else
from haru_services.order.sizes.question import SizeQuestion, read_question, size_keys
from haru_shared.korean.reply_rules import forbidden_in
from haru_shared.messages.sizes import Measured, Sizing

LONGEST = 500  # characters of a message that are read
MOST_STATEMENTS = 2

_ANOTHER_MATTER = re.compile(
    "교환|반품|환불|취소|변경|바[꿔꾸꿀]|불량|수선|제작|맞춤|배송|택배|[출재]고(?!싶)|품절|재입고|입고(?:[되돼될]|예정|언제|문의)"
    "|오차|재는|측정(?:방법|기준)|기준[이은]?(?:뭐|어떻|인가)|잘못|달라|다르[네던]"
)
_RUNS = re.compile(
    r"정\s?(?:사이즈|치수)|(?:작|크|넉넉하|타이트하|여유\s?있)게\s?(?:나[오온와왔]|제작|주문)|(?:사이즈|치수|반)\s?(?:업|다운|up)",
    re.IGNORECASE,
)
_A_LENGTH = re.compile(r"\d\s?(?:[cm]?m|[x×*]|인치|센[티치])", re.IGNORECASE)
_WORN_BY = re.compile(r"모델.*\d.*착용|(?:free|프리)\W*\d\d ?[~-] ?\d\d", re.IGNORECASE)
_OWN = re.compile(
    "[제내]가(?:산|받은|주문한|구매한|시킨)|(?:받은|주문한|구매한|시킨|산)(?:거|것|건|사이즈)"
)


@dataclass(frozen=True)
class SizeInquiry:
    """A message that may ask about size, to be put to each product's chart."""

    text: Text
    names: list[Span]
    unknown: list[Span]  # things that are not the goods, such as their parts
    before: Measured | None

    @classmethod
    def read(
        cls, words: str, names: list[str], before: Measured | None, unknown: Sequence[str] = ()
    ) -> "SizeInquiry | None":
        text = Text(words[:LONGEST])
        if _ANOTHER_MATTER.search(text.tight):
            return None
        return cls(text, _spans(text, names), _spans(text, unknown), before)

    def is_plain(self) -> bool:
        """Whether it asks about size whatever the goods."""
        return read_question(self.text, self.names, ()).asks in ("measures", "advice")

    def answer(self, description: str, owned: str) -> Sizing | None:
        return _sizing(self, description, owned)


def _spans(text: Text, words: Sequence[str]) -> list[Span]:
    return [span for word in words for span in text.find(squeeze(word))]


def _sizing(inquiry: SizeInquiry, description: str, owned: str) -> Sizing | None:
    """None unless it is a question of size. `owned` is the option that the customer has."""
    text, before, chart = inquiry.text, inquiry.before, chart_of(description)
    question = read_question(text, inquiry.names, chart, inquiry.unknown)
    question.sizes = _sizes_meant(text, question, chart, owned, before)
    if before and (question.is_fragment or _is_only_a_step(text)):
        question.sizes = question.sizes or before.sizes
        question.measures = question.measures or [measure_of(each) for each in before.measures]
        question.asks = "measures" if question.measures else "chart"
    if question.asks is None:
        return None
    if question.asks == "measures":
        found = _measures(question, chart)
        # "키 160인데 M 맞을까요?" states what no chart of that product has.
        is_told = found.cells or found.comparisons or found.statements
        of_the_body = all(each.measure.part in PART_OF for each in question.stated)
        if is_told or question.measures or not (question.asks_what_fits and of_the_body):
            return found
        question.asks = "advice"
    sentences = (each for line in statements_of(description) for each in SENTENCE_END.split(line))
    statements = [each for each in sentences if not forbidden_in(each)]
    notes = [each for each in statements if _RUNS.search(each)]
    if question.asks_how_it_runs and notes:
        return Sizing(asks="advice", statements=notes[:MOST_STATEMENTS])
    notes += [each for each in statements if _WORN_BY.search(each)]
    sizes = question.sizes if question.asks == "chart" else []
    shown = _shown(question.asks, _of_sizes(chart, sizes), Measured(sizes=sizes))
    if question.asks == "chart" and chart:
        lengths = [line for line in shown.statements if _A_LENGTH.search(line)]
        return shown.model_copy(update={"statements": lengths})
    # A figure of no size, such as a weight, is no help in choosing one.
    return shown.model_copy(update={"statements": list(dict.fromkeys(notes))[:MOST_STATEMENTS]})


def _measures(question: SizeQuestion, chart: Sequence[Entry]) -> Sizing:
    entries: list[Entry] = []
    comparisons, lacking, labels = [], [], []
    for stated in question.stated:
        # A ring's chart has a 둘레, and the customer a 손가락 둘레.
        whole = Measure("", stated.measure.way)
        column = _column(stated.measure, chart) or [e for e in chart if e.measure == whole]
        column = [] if is_of_something_else(stated, column) else column
        alike = len({entry.measure for entry in column}) == 1
        compared = compare(stated, column, question.sizes) if alike else []
        comparisons += compared
        entries += [] if compared else column
        labels += [entry.label for entry in column]
    for measure in question.measures:
        column = _column(measure, chart)
        if not any(each.cell.measure == entry.label for each in comparisons for entry in column):
            entries += _of_sizes(column, question.sizes)
        lacking += [] if column else [measure.part or measure.dimension]
        labels += [entry.label for entry in column]
    measured = Measured(measures=list(dict.fromkeys(labels)), sizes=question.sizes)
    if any(entry.size for entry in entries):
        lacking += question.other_sizes
    shown = _shown("measures", list(dict.fromkeys(entries)), measured)
    return shown.model_copy(update={"comparisons": comparisons, "lacking": lacking})


def _shown(asks: str, entries: Sequence[Entry], measured: Measured) -> Sizing:
    """A figure of no size is quoted with its line, which may well qualify it."""
    lines = dict.fromkeys(entry.line for entry in entries if not entry.size)
    return Sizing.model_validate(
        {
            "asks": asks,
            "cells": [cell_of(entry) for entry in entries if entry.size],
            "statements": list(lines)[:MOST_STATEMENTS],
            "measured": measured,
        }
    )


def _column(asked: Measure, chart: Sequence[Entry]) -> list[Entry]:
    measures = list(dict.fromkeys(entry.measure for entry in chart))
    if asked.part:
        same = [each for each in measures if each.part == asked.part]
        loosely = asked.dimension in ("", LENGTH, OVERALL)
        candidates = [
            [each for each in same if each.way == asked.way],
            [each for each in same if loosely or {each.way, asked.way} <= ACROSS],
            [
                each
                for each in measures
                if asked.part == FULL_LENGTH and each == Measure("", LENGTH)
            ],
        ]
    else:
        whole = [each for each in measures if each.part in ("", FULL_LENGTH)]
        stand_ins = STAND_INS.get(asked.dimension, [])
        candidates = [
            [each for each in whole if each.way == asked.dimension],
            [each for each in measures if each.dimension == asked.dimension],
            [each for each in measures if each.way == asked.dimension != LENGTH],
            [each for each in whole if each.way in stand_ins],
            [each for each in whole if each.way == OVERALL and stand_ins],
        ]
    found = next(filter(None, candidates), [])
    return [entry for entry in chart if entry.measure in found]


def _of_sizes(entries: Sequence[Entry], sizes: list[str]) -> list[Entry]:
    return [entry for entry in entries if entry.size in sizes] or list(entries)


def _sizes_meant(
    text: Text, question: SizeQuestion, chart: Sequence[Entry], owned: str, before: Measured | None
) -> list[str]:
    listed = sorted(dict.fromkeys(e.size for e in chart if e.size), key=lambda s: size_rank(s) or 0)
    own = [size for size in listed if size_keys(size) & size_keys(owned)]
    step = read_relative(text)
    start = question.sizes or (before.sizes if before else []) or own
    if step.direction and not step.is_complaint and len(start) == 1 and start[0] in listed:
        at = listed.index(start[0]) + step.direction * (step.steps or 1)
        return [listed[at]] if 0 <= at < len(listed) else []
    return question.sizes or (own if _OWN.search(text.tight) and not step.direction else [])


def _is_only_a_step(text: Text) -> bool:
    step = read_relative(text)
    return bool(
        step.direction and not step.is_complaint and re.search("[은는건]요?\\W*$", text.tight)
    )
