"""What the judge's weights were fitted to, so that a test can tell when they are stale."""

from haru_services.policy.judge import meeting, signals
from training.digests import digest_of
from training.facets.digest import digest as facets_digest
from training.judge.pairs import SHOPS


def digest() -> str:
    return digest_of([meeting, signals], [facets_digest()], SHOPS)
