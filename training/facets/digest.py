"""What the facets' weights were fitted to, so that a test can tell when they are stale."""

from haru_services.policy.lexical.concepts import read_entries
from haru_services.policy.lexical.facets import features
from haru_services.policy.lexical.lexicon import lexicon_lines
from training.digests import digest_of
from training.facets.labelled import FILES


def digest() -> str:
    return digest_of([features], [*lexicon_lines(), repr(read_entries())], FILES)
