"""Working modes. Each is a Markdown file: limits that code enforces, then words for the model."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

# From the most trusting to the strictest: carried out, filed for staff to decide, only looked
# into, passed to a person.
Requests = Literal["do", "draft", "look", "ticket"]


class ModeError(ValueError):
    pass


class Mode(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    prompt: str = ""
    requests: Requests = "do"
    one_route: bool = False
    checklist: bool = False
    max_sentences: int = Field(5, ge=2, le=5)
    max_questions: int = Field(2, ge=1, le=3)

    def tightened_by(self, other: "Mode") -> "Mode":
        """The one that is stricter about requests, with the tighter route and length of the two."""
        order = get_args(Requests)
        stricter = other if order.index(other.requests) > order.index(self.requests) else self
        limits = {
            "one_route": self.one_route or other.one_route,
            "max_sentences": min(self.max_sentences, other.max_sentences),
        }
        return stricter.model_copy(update=limits)


@cache
def parse_mode(name: str, text: str) -> Mode:
    """`text` may open with TOML between two `+++` lines."""
    head, prompt = "", text.strip()
    if prompt.startswith("+++"):
        head, _, prompt = prompt[3:].partition("+++")
    try:
        return Mode.model_validate({**tomllib.loads(head), "name": name, "prompt": prompt.strip()})
    except tomllib.TOMLDecodeError as error:
        raise ModeError(f"modes/{name}.md: {error}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise ModeError(f"modes/{name}.md: {fault['loc'][0]}: {fault['msg']}") from error


@cache
def _built_in() -> dict[str, str]:
    found = [file for file in files(__name__).iterdir() if file.name.endswith(".md")]
    return {file.name.removesuffix(".md"): file.read_text(encoding="utf-8") for file in found}


def mode_names(own: Mapping[str, str]) -> list[str]:
    return sorted({*_built_in(), *own})


def find_mode(name: str, own: Mapping[str, str]) -> Mode:
    """`own` holds the shop's files, which come before the built-in ones."""
    text = own.get(name, _built_in().get(name))
    if text is None:
        raise ModeError(f"unknown mode {name!r}; this shop has {', '.join(mode_names(own))}")
    return parse_mode(name, text)
