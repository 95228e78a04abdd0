"""Words a passage as a quotation of one or two sentences, with its list folded in."""

import re
from collections.abc import Sequence

from haru_prompts.replies import quoting
from haru_services.policy.lexical.passages import Passage
from haru_services.policy.polish import as_first_half, as_sentence, final_of, may_be_shown, polish
from haru_shared.documents.clauses import split_label, split_sentences
from haru_shared.documents.lines import ends_sentence

LONGEST_QUOTE = 600
LIST_LENGTH = 160  # no item is added past this

_LISTED_CASES = re.compile(
    r"(?:다음|아래)(?:[과와] 같은|의)? ?(?:각 ?호)?(?:의)? ?"
    r"(?:어느 하나|1|사유)?(?:에 해당(?:하|되)는)? ?경우"
)
_PROVISO = re.compile(
    r"(?P<rule>.+?)(?: ?\((?P<aside>(?:다만|단),[^()]*)\)|[.,] (?P<rest>(?:다만|단),? .+))"
)
_NOT_A_TIER = re.compile(r"^\S+ (?:배송|택배|상품|결제|후기|리뷰|지역)$")  # 일반 배송
_OPENING_EXCEPTION = re.compile(r"^(?:다만|단|또한|그러나|하지만),? ")


def quote(passage: Passage, tier: str | None) -> str:
    """Empty when none of the passage may be shown."""
    sentences = [text for sentence in passage.sentences if (text := polish(sentence))]
    if passage.items:
        sentences = _with_list(sentences[0] if sentences else "", passage, tier)
    elif not any(polish(own) for own in passage.sentences if own in passage.text):
        return ""
    parts = [part for text in sentences for part in split_sentences(f"{as_sentence(text)}.")]
    text = _OPENING_EXCEPTION.sub("", " ".join(parts[:2]))
    return text if len(text) <= LONGEST_QUOTE and may_be_shown(text) else ""


def _with_list(lead: str, passage: Passage, tier: str | None) -> list[str]:
    of_tier = [item for item in passage.siblings if tier and _is_for(item, tier)]
    items = [text for item in of_tier or passage.items if (text := polish(item))]
    if not items:
        return []
    if all(split_label(item) for item in items) or not any(map(_is_phrase, items)):
        statements = [_stated(item, is_tier=bool(of_tier)) for item in items]
        return [lead, _chain(statements)] if ends_sentence(lead) else [_captioned(lead, statements)]

    rules, provisos = zip(*map(_apart_from_proviso, items), strict=True)
    if len(items) == 1:
        listed, exception = rules[0], [text for text in provisos if text]
    else:
        pairs = zip(rules, provisos, strict=True)
        listed, exception = _fold([f"{r}({p})" if p else r for r, p in pairs]), []
    if (cases := _LISTED_CASES.search(lead)) and all(rule.endswith("경우") for rule in rules):
        listed += quoting.SUCH_CASES if listed.endswith(quoting.AND_MORE) else ""
        return [lead[: cases.start()] + listed + lead[cases.end() :], *exception]
    is_whole = len(items) == len(passage.siblings)
    if not ends_sentence(lead):
        form = quoting.AMONG_THEM if lead and not is_whole else ""
        text = form.format(lead=lead, items=listed) if form else _topic(lead, listed)
        return [text, *exception]
    if exception:
        return [f"{lead}({listed})", *exception]
    return [lead, listed if is_whole else quoting.ONE_OF_THEM.format(items=listed)]


def _is_phrase(item: str) -> bool:
    return not split_label(item) and not ends_sentence(_apart_from_proviso(item)[0])


def _apart_from_proviso(item: str) -> tuple[str, str]:
    found = _PROVISO.fullmatch(item)
    return (found["rule"], polish(found["aside"] or found["rest"])) if found else (item, "")


def _captioned(caption: str, statements: list[str]) -> str:
    chained = _chain(statements)
    is_condition = caption.endswith(("경우", " 시", " 때"))
    return f"{caption}, {chained}" if is_condition else chained


def _chain(statements: list[str]) -> str:
    if len(statements) == 1:
        return statements[0]
    firsts = [split_sentences(statement)[0].rstrip(".") for statement in statements]
    kept = _within_length(firsts)
    if len(kept) < len(firsts) and not ends_sentence(kept[-1]):
        kept[-1] += quoting.AND_MORE
    return ", ".join([*map(as_first_half, kept[:-1]), kept[-1]])


def _fold(items: Sequence[str]) -> str:
    kept = _within_length([split_sentences(item)[0].rstrip(".") for item in items])
    text = ", ".join(kept)
    return (
        text if len(kept) == len(items) else text.removesuffix(quoting.AND_MORE) + quoting.AND_MORE
    )


def _within_length(items: list[str]) -> list[str]:
    kept = items[:1]
    for item in items[1:]:
        if sum(map(len, kept)) >= LIST_LENGTH:
            break
        kept.append(item)
    return kept


def _stated(item: str, *, is_tier: bool) -> str:
    if not (labelled := split_label(item)):
        return item
    label, value = labelled
    if is_tier and not re.search(r"등급|회원|[ )]", label):
        label = quoting.TIER.format(label=label)
    return _topic(label, value)


def _topic(label: str, value: str) -> str:
    if not label:
        return value
    final = final_of(label[-1])
    form = "" if final is None else "closed" if final else "open"
    return quoting.LABEL[form].format(label=label, value=value)


def _is_for(item: str, tier: str) -> bool:
    """VVIP's line is not VIP's."""
    label = (split_label(item) or (item.partition(" ")[0],))[0]
    if _NOT_A_TIER.search(label):
        return False
    return bool(re.search(rf"(?<![A-Z가-힣]){re.escape(tier)}(?![A-Z+])", label, re.I))
