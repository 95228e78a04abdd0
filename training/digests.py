"""A digest of the code, words and labelled files that some weights were fitted to."""

import ast
import hashlib
from pathlib import Path
from types import ModuleType


def digest_of(modules: list[ModuleType], texts: list[str], files: list[Path]) -> str:
    sources = (Path(str(module.__file__)).read_text("utf-8") for module in modules)
    # Parsed and written out again, so that comments and layout do not count.
    code = (ast.unparse(ast.parse(source)) for source in sources)
    parts = [*code, *texts, *(path.read_text("utf-8") for path in files)]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
