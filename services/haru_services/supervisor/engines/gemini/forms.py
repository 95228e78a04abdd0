"""What the model may return."""

from enum import StrEnum
from functools import cache
from typing import Any

from pydantic import BaseModel, Field

from haru_shared.messages.plan import Act, Aspect, Hedge, Reason
from haru_shared.messages.topics import Topic


class Unusable(Exception):
    """The model's work fails a check. The cause quotes none of it."""


class ReadNeed(BaseModel):
    # There is no address: the only ones that can be written are those that code finds.
    span: str = ""  # left out, the whole message
    topic: Topic
    act: Act
    about: list[str] = []
    goods: list[str] = []  # ids, of those that were shown
    things: list[str] = []
    option: str | None = None
    look_up: str | None = None  # the question, if the shop's texts may answer it
    hedge: Hedge | None = None
    obstacle: str | None = None
    alternatives: list[Topic] = []
    aspects: list[Aspect] = []
    reason: Reason | None = None
    fault: str | None = None
    by_tier: bool = False


class Reading(BaseModel):
    needs: list[ReadNeed] = Field(min_length=1, max_length=12)


class Passage(BaseModel):
    lines: list[str]
    text: str = ""


class Ending(StrEnum):
    ANSWERED = "answered"
    WHICH_PRODUCT = "which_product"
    CLOSEST = "closest"
    UNKNOWN = "unknown"


class Verdict(BaseModel):
    number: int
    keep_draft: bool = False
    passages: list[Passage] = Field([], max_length=4)
    ending: Ending
    closest: list[str] = []


class Answer(BaseModel):
    verdicts: list[Verdict]


class Sentence(BaseModel):
    fact: int
    text: str


class Wording(BaseModel):
    sentences: list[Sentence]


@cache
def schema_of(form: type[BaseModel]) -> dict[str, Any]:
    """Flat, and in the few keywords that the SDK lists as supported."""
    schema = form.model_json_schema()

    def flat(node: dict[str, Any]) -> dict[str, Any]:
        if "$ref" in node:
            return flat(schema["$defs"][node["$ref"].rpartition("/")[2]])
        if "anyOf" in node:  # an optional field is simply left out
            return flat(node["anyOf"][0])
        kept: dict[str, Any] = {
            key: node[key] for key in ("type", "enum", "required") if key in node
        }
        if "items" in node:
            kept["items"] = flat(node["items"])
        if "properties" in node:
            kept["properties"] = {name: flat(each) for name, each in node["properties"].items()}
        return kept

    return flat(schema)
