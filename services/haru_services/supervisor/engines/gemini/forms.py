"""What the model may return."""

from functools import cache
from typing import Any

from pydantic import BaseModel, Field

from haru_shared.messages.plan import Act, Aspect, Hedge, Reason
from haru_shared.messages.topics import Topic


class Unusable(Exception):
    """The model's work fails a check. The cause quotes none of it."""


class ReadNeed(BaseModel):
    # There is no address: the only ones that can be written are those that code finds.
    span: str
    topic: Topic
    act: Act
    about: list[str] = []
    things: list[str] = []
    hedge: Hedge | None = None
    alternatives: list[Topic] = []
    aspects: list[Aspect] = []
    reason: Reason | None = None
    fault: str | None = None
    by_tier: bool = False


class Reading(BaseModel):
    needs: list[ReadNeed] = Field(min_length=1, max_length=12)


class Answer(BaseModel):
    used: list[int]
    answer: str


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
