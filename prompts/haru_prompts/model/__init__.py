"""What the model is told. The Markdown files are the fixed parts of its prompts."""

from functools import cache
from importlib.resources import files


@cache
def text_of(name: str) -> str:
    return files(__name__).joinpath(f"{name}.md").read_text(encoding="utf-8").strip()
