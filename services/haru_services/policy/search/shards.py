"""Narrows a search in Qdrant's local mode, which walks every point of a collection in Python."""

import math

from haru_services.policy.lexical.corpus import Corpus
from haru_services.policy.lexical.question import Need

SHARD_SIZE = 24
SHARD_ABOVE = 48  # articles; fewer are quicker to search whole


def shard_key(needs: list[Need], corpus: Corpus) -> tuple[str, ...]:
    """The terms of the rarest need that a citation must meet. Empty means search everything."""
    if len(corpus.entries) <= SHARD_ABOVE:
        return ()
    keys = [
        tuple(term for term, _ in need.credits if term in corpus.rarity)
        for need in needs
        if need.required and need.kind != "cue"
    ]
    if not any(keys):
        return ()
    return max(filter(None, keys), key=lambda key: min(corpus.rarity[term] for term in key))


def shard_members(key: tuple[str, ...], corpus: Corpus) -> list[int]:
    """Every article that could be cited, then those most like them, as further excerpts."""
    holders = {at for at, entry in enumerate(corpus.entries) if entry.floors.keys() & key}
    theirs = frozenset().union(*(corpus.entries[at].body for at in holders))

    def likeness(at: int) -> float:
        body = corpus.entries[at].body
        return sum(corpus.rarity[term] for term in sorted(body & theirs)) / math.sqrt(len(body) + 1)

    others = sorted(set(range(len(corpus.entries))) - holders, key=likeness, reverse=True)
    return sorted([*holders, *others[: max(SHARD_SIZE - len(holders), 0)]])
