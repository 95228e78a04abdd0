"""Read each clause by itself, then in the light of its neighbours."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from haru_services.supervisor.engines.local.requests.mentions import find_mentions
from haru_services.supervisor.engines.local.requests.neighbours import RETRACTION, reconsider
from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.senses import what_changes
from haru_services.supervisor.engines.local.requests.stance import Stance, stance_of
from haru_services.supervisor.engines.local.text import short_replies
from haru_services.supervisor.engines.local.text.clauses import ADDRESS_MARK, Clause
from haru_services.supervisor.engines.local.text.lexicon import OPTION, PLACE
from haru_services.supervisor.engines.local.text.things import things_in
from haru_services.supervisor.engines.local.topics.cues import cues_in
from haru_shared.messages.topics import MONEY_BACK, Topic

_NAMES_A_CHANGE = re.compile(r"(?:교환|반품|환불|취소|변경)(?:이?요|하고|해주고)?[,/\s]+")
_NEAR = 120  # characters read on each side of a cut, so that time grows only with length
_TO = re.compile(r"로,?\s")
_TO_A_CHOICE = re.compile(f"(?:{OPTION}|{PLACE}|{ADDRESS_MARK})으?로$")
_AND = re.compile(r"(?:랑|하고|[과와]|및|,)\s")


def read_parts(clauses: list[Clause]) -> list[Part]:
    parts = [
        part
        for clause in clauses
        if not short_replies.is_filler(clause) or RETRACTION.search(clause.flat)
        for piece in _one_change_each(clause)
        for part in _sharing_a_verb(_read(piece))
    ]
    for index in reversed(range(len(parts))):
        if parts[index].mention:
            reconsider(parts[index], parts[max(0, index - 8) : index], parts[index + 1 :][:8])
    return parts


def _one_change_each(clause: Clause) -> list[Clause]:
    """Cut "후드티는 교환 운동화는 반품이요" after each change but the last."""
    if len(find_mentions(clause)) < 2:
        return [clause]
    pieces, start = [], 0
    for word in _NAMES_A_CHANGE.finditer(clause.masked):
        joint = word.end()
        if not things_in(clause.cut(max(start, joint - _NEAR), joint)):
            continue
        rest = clause.cut(joint, min(joint + _NEAR, len(clause.text)))
        if things_in(rest) and (changes := find_mentions(rest)):
            pieces.append(clause.cut(start, joint))
            start = joint
            if len(changes) < 2 and rest.end == clause.end:
                break
    return [*pieces, clause.cut(start, len(clause.text))] if pieces else [clause]


def _sharing_a_verb(whole: Part) -> list[Part]:
    if whole.mention:
        return _two_changes(whole.clause) or [whole]
    return (whole.asks and _two_questions(whole.clause)) or [whole]


def _two_changes(clause: Clause) -> list[Part]:
    """ "색은 블랙으로 주소는 회사로 바꿔 주세요"."""
    if not _has_a_topic(clause):
        return []
    for first, rest in _halves(clause, _TO):
        if not (_has_a_topic(first) and _has_a_topic(rest) and _TO_A_CHOICE.search(first.flat)):
            continue
        last, topic = _read(rest), what_changes(first.flat)
        if not topic or not last.mention or last.change in MONEY_BACK or find_mentions(first):
            continue
        if topic is not last.change or (things_in(first) and last.things):
            shared = replace(last.mention, topic=topic, before=first.flat)
            return [Part(first, shared, last.stance), last]
    return []


def _two_questions(clause: Clause) -> list[Part]:
    """ "도착일이랑 포인트 알려 주세요"."""
    for first, rest in _halves(clause, _AND):
        ours, theirs = set(cues_in(first.flat)), set(cues_in(rest.flat))
        if ours and theirs and not ours & theirs and (last := _read(rest)).asks:
            return [Part(first, shares_a_question=True), last]
    return []


def _halves(clause: Clause, joint: re.Pattern[str]) -> Iterator[tuple[Clause, Clause]]:
    for found in islice(joint.finditer(clause.masked), 4):
        yield clause.cut(0, found.end()), clause.cut(found.end(), len(clause.text))


def _has_a_topic(clause: Clause) -> bool:
    return any(part.tag == "JX" for part in clause.morphemes)


def _read(clause: Clause) -> Part:
    mentions = find_mentions(clause)
    if not mentions:
        return Part(clause)
    mention = mentions[-1]
    stance = stance_of(mention, clause)
    if mention.implied and stance in (Stance.PAST, Stance.INCIDENTAL):
        return Part(clause)  # "다른 집으로 배송된 것 같아요" tells what happened
    asked = stance in (Stance.QUESTION, Stance.FOLLOW_UP)
    if asked and mention.topic in (Topic.REFUND, mentions[0].topic):
        mention = mentions[0]  # "취소하면 환불 언제 돼요?" asks about the cancellation
    if stance is Stance.TERSE and not clause.ends_sentence and not mention.after:
        stance = Stance.LINKED
    return Part(clause, mention, stance, list(mention.either))
