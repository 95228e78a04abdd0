"""The pieces of an article that can answer a question, and how each is quoted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from haru_prompts import quoting
from haru_services.policy.polish import as_first_half, as_sentence, final_of, may_be_shown, polish
from haru_shared.documents.clauses import (
    Clause,
    announces_list,
    split_clauses,
    split_label,
    split_sentences,
)
from haru_shared.documents.lines import ends_sentence

COMFORTABLE_LENGTH = 170  # a second sentence is added only while the quote stays within this
LIST_LENGTH = 200
BARE_ANSWER_LENGTH = 14  # "가능합니다"

_LEANS_BACK = re.compile(
    r"(?:다만|단[, ]|그러나|하지만|이 ?경우|이 ?때|그 ?경우|전항의|위의? 경우|이 비용)"
)
_EXCEPTS = re.compile(r"다만|단[, ]|그러나|하지만")
_LISTED_CASES = re.compile(
    r"(?:다음|아래)(?:[과와] 같은|의)? ?(?:각 ?호)?(?:의)? ?"
    r"(?:어느 하나|1|사유)?(?:에 해당(?:하|되)는)? ?경우"
)


@dataclass(frozen=True)
class Passage:
    text: str  # what a question is matched against
    clause: int
    sentences: tuple[str, ...]  # to quote, or to lead into the items
    items: tuple[str, ...] = ()
    siblings: tuple[str, ...] = ()  # the whole list, of which `items` may be one


def split_passages(text: str) -> list[Passage]:
    passages: list[Passage] = []
    earlier = ""
    for number, clause in enumerate(split_clauses(text)):
        passages += _of_sentences(number, clause.sentences, earlier, _lead_of(clause))
        passages += _of_list(number, clause)
        earlier = clause.sentences[0] if clause.sentences and not clause.items else ""
    return passages


def _lead_of(clause: Clause) -> str:
    if not (clause.items and clause.sentences):
        return ""
    return next(filter(announces_list, clause.sentences), clause.sentences[-1])


def _of_sentences(number: int, sentences: list[str], earlier: str, lead: str) -> Iterator[Passage]:
    for at, sentence in enumerate(sentences):
        if sentence == lead:
            continue
        before = sentences[at - 1] if at else earlier
        after = sentences[at + 1] if at + 1 < len(sentences) else ""
        fits = len(sentence) + len(after) <= COMFORTABLE_LENGTH
        if _LEANS_BACK.match(sentence) and before and before != lead:
            yield Passage(sentence, number, (before, sentence))
        elif after and len(sentence) <= BARE_ANSWER_LENGTH:
            yield Passage(f"{sentence} {after}", number, tuple(sentences[at : at + 3]))
        elif after and after != lead and (fits or _EXCEPTS.match(after)):
            yield Passage(sentence, number, (sentence, after))
        else:
            yield Passage(sentence, number, (sentence,))


def _of_list(number: int, clause: Clause) -> Iterator[Passage]:
    lead, items = _lead_of(clause), tuple(clause.items)
    leads = (lead,) if lead else ()
    if len(items) > 1:
        yield Passage(lead or " ".join(items), number, leads, items, items)
    for item in items:
        yield Passage(f"{lead} {item}", number, leads, (item,), items)


def quote(passage: Passage, question: str, tier: str | None) -> str:
    """One or two sentences; empty when none of the passage may be shown."""
    sentences = [text for sentence in passage.sentences if (text := polish(sentence))]
    if passage.items:
        sentences = _with_list(sentences[0] if sentences else "", passage, question, tier)
    elif not any(polish(own) for own in passage.sentences if own in passage.text):
        return ""
    parts = [part for text in sentences for part in split_sentences(f"{as_sentence(text)}.")]
    text = " ".join(parts[:2])
    return text if may_be_shown(text) else ""


def _with_list(lead: str, passage: Passage, question: str, tier: str | None) -> list[str]:
    by_tier = bool(tier) and any(_is_labelled(item, tier or "") for item in passage.siblings)
    items: Sequence[str] = passage.items
    if by_tier:
        # A tier that the question names is answered too, beside the customer's own.
        items = [
            item
            for item in passage.siblings
            if _is_labelled(item, tier or "") or _names(question, (split_label(item) or ("",))[0])
        ]
    shown = [text for item in items if (text := polish(item))]
    if not shown:
        return []
    if all(split_label(item) or ends_sentence(item) for item in shown):
        folded = _fold([as_first_half(_stated(item, by_tier)) for item in shown[:-1]])
        last = _stated(shown[-1], by_tier)
        if len(folded) >= LIST_LENGTH:
            return [*filter(None, [lead]), _fold([_stated(item, by_tier) for item in shown])]
        return [*filter(None, [lead]), f"{folded}, {last}" if folded else last]
    folded = _fold(shown)
    cases = _LISTED_CASES.search(lead)
    if cases and re.search(r"경우(?:\([^()]*\))?(?: 등)?$", folded):
        return [lead[: cases.start()] + folded + lead[cases.end() :]]
    return [f"{as_sentence(lead)}({folded})"] if lead else [folded]


def _fold(items: list[str]) -> str:
    kept = items[:1]
    for item in items[1:]:
        if len(", ".join(kept)) >= LIST_LENGTH:
            return quoting.AND_MORE.format(items=", ".join(kept).removesuffix(" 등"))
        kept.append(item)
    return ", ".join(split_sentences(item)[0].rstrip(".") for item in kept)


def _stated(item: str, by_tier: bool) -> str:
    if not (labelled := split_label(item)):
        return item
    label, value = labelled
    if by_tier and not re.search(r"등급|회원|\)$", label):
        label = quoting.TIER.format(label=label)
    final = final_of(label[-1])
    form = "" if final is None else "closed" if final else "open"
    return quoting.LABEL[form].format(label=label, value=value)


def _is_labelled(item: str, tier: str) -> bool:
    labelled = split_label(item)
    return labelled is not None and _names(labelled[0], tier)


def _names(text: str, name: str) -> bool:
    """VVIP does not name VIP."""
    return bool(name and re.search(rf"(?<![A-Z가-힣]){re.escape(name)}(?![A-Z+])", text, re.I))
