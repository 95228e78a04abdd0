"""Evidence for a model to judge: all that a small shop knows, and of a large one the likeliest."""

from collections.abc import Sequence
from itertools import zip_longest

from haru_services.policy.evidence import Evidence
from haru_services.policy.excerpts import excerpt_of
from haru_services.policy.search.index import PolicyIndex
from haru_shared.messages.policies import PolicyReport, PolicyRequest

MOST_BY_TERMS = 40  # taught answers


def fits_whole(index: PolicyIndex, request: PolicyRequest) -> bool:
    wholes = index.corpus.wholes
    return sum(_size(wholes[at]) for at in _applying(index, request)) <= request.room


async def survey(index: PolicyIndex, request: PolicyRequest, fused: Sequence[int]) -> PolicyReport:
    """In the corpus's order. `fused` are the positions that embeddings and terms put first."""
    corpus, question, applying = index.corpus, index.read(request), _applying(index, request)
    wanted = applying
    if not fits_whole(index, request):
        terms, subjects = corpus.weighted(question.terms), [s.product_id for s in request.subjects]
        taught = [corpus.position_of[e] for e in corpus.taught_like(terms, subjects, MOST_BY_TERMS)]
        own = [at for at in applying if corpus.wholes[at].excerpt.product_id]
        ranks = zip_longest(own, fused, await index.vectors.search(terms), taught)
        allowed = set(applying)
        wanted = [at for rank in ranks for at in rank if at is not None and at in allowed]
    chosen: list[int] = []
    room = request.room
    for at in dict.fromkeys(wanted):
        if _size(corpus.wholes[at]) <= room or not chosen:
            chosen.append(at)
            room -= _size(corpus.wholes[at])
    wholes = [corpus.wholes[at] for at in sorted(chosen)]
    return PolicyReport(excerpts=[excerpt_of(whole, 0, question, None) for whole in wholes])


def _applying(index: PolicyIndex, request: PolicyRequest) -> list[int]:
    """What was taught for another product is no evidence."""
    subjects = {None, *(subject.product_id for subject in request.subjects)}
    return [at for at, e in enumerate(index.corpus.wholes) if e.excerpt.product_id in subjects]


def _size(whole: Evidence) -> int:
    return len(whole.excerpt.title) + len(whole.excerpt.text)
