"""What the facets' weights were fitted to, so that a test can tell when they are stale."""

import ast
import hashlib
from pathlib import Path

from haru_services.policy.lexical.concepts import read_entries
from haru_services.policy.lexical.facets import features
from haru_services.policy.lexical.lexicon import lexicon_lines
from training.facets.labelled import FILES


def digest() -> str:
    # Parsed and written out again, so that comments and layout do not count.
    code = ast.unparse(ast.parse(Path(str(features.__file__)).read_text("utf-8")))
    parts = [code, *lexicon_lines(), repr(read_entries()), *(p.read_text("utf-8") for p in FILES)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
