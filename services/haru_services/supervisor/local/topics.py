"""The topic of text that names no change."""

from haru_services.supervisor.local.clauses import Clause
from haru_services.supervisor.local.cues import cues_in
from haru_shared.plan import Topic


def topic_of(clauses: list[Clause], *, asks: bool, has_things: bool) -> Topic:
    cues = cues_in("".join(clause.flat for clause in clauses))
    if cues:
        return cues[0]
    if asks:
        return Topic.PRODUCT if has_things else Topic.POLICY
    return Topic.UNCLEAR
