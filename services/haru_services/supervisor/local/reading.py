"""Read each clause by itself, then in the light of its neighbours."""

import re

from haru_services.supervisor.local import replies
from haru_services.supervisor.local.clauses import Clause
from haru_services.supervisor.local.mentions import find_mentions
from haru_services.supervisor.local.neighbours import RETRACTION, reconsider
from haru_services.supervisor.local.parts import Part
from haru_services.supervisor.local.stance import Stance, stance_of
from haru_services.supervisor.local.things import things_in
from haru_shared.plan import Topic

_NAMES_A_CHANGE = re.compile(r"(?:교환|반품|환불|취소|변경)(?:이?요|하고|해주고)?[,/\s]+")


def read_parts(clauses: list[Clause]) -> list[Part]:
    parts = [
        _read(piece)
        for clause in clauses
        if not replies.is_filler(clause) or RETRACTION.search(clause.flat)
        for piece in _one_change_each(clause)
    ]
    for index in reversed(range(len(parts))):
        if parts[index].mention:
            reconsider(parts[index], parts[max(0, index - 8) : index], parts[index + 1 :][:8])
    return parts


def _one_change_each(clause: Clause) -> list[Clause]:
    """Cut "후드티는 교환 운동화는 반품이요" after its first change."""
    if len(find_mentions(clause)) < 2:
        return [clause]
    for word in _NAMES_A_CHANGE.finditer(clause.masked):
        first, rest = clause.cut(0, word.end()), clause.cut(word.end(), len(clause.text))
        if things_in(first) and things_in(rest) and find_mentions(rest):
            return [first, *_one_change_each(rest)]
    return [clause]


def _read(clause: Clause) -> Part:
    mentions = find_mentions(clause)
    if not mentions:
        return Part(clause)
    mention = mentions[-1]
    stance = stance_of(mention, clause)
    asked = stance in (Stance.QUESTION, Stance.FOLLOW_UP)
    if asked and mention.topic in (Topic.REFUND, mentions[0].topic):
        mention = mentions[0]  # "취소하면 환불 언제 돼요?" asks about the cancellation
    if stance is Stance.TERSE and not clause.ends_sentence and not mention.after:
        stance = Stance.LINKED
    return Part(clause, mention, stance, list(mention.either))
