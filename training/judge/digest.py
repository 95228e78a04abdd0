"""What the judge's weights were fitted to, so that a test can tell when they are stale."""

import ast
import hashlib
from pathlib import Path

from haru_services.policy.judge import meeting, signals
from training.facets.digest import digest as facets_digest
from training.judge.pairs import SHOPS


def digest() -> str:
    # Parsed and written out again, so that comments and layout do not count.
    code = [Path(str(module.__file__)).read_text("utf-8") for module in (meeting, signals)]
    parts = [ast.unparse(ast.parse(source)) for source in code]
    parts += [facets_digest(), *(path.read_text("utf-8") for path in SHOPS)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
