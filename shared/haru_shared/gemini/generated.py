"""The little that Haru reads of a response. The SDK would convert every field of it."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic.alias_generators import to_camel


@dataclass(frozen=True)
class Generated:
    text: str
    flaw: str | None  # why the text is not a whole answer
    input_tokens: int
    output_tokens: int


class _Json(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: object) -> object:
        """A relay in front of the service may write out what the service leaves out."""
        if isinstance(fields, dict):
            return {name: value for name, value in fields.items() if value is not None}
        return fields


class _Part(_Json):
    text: str = ""
    thought: bool = False


class _Content(_Json):
    parts: list[_Part] = []


class _Candidate(_Json):
    content: _Content | None = None
    finish_reason: str = "STOP"


class _Usage(_Json):
    prompt_token_count: int = 0
    candidates_token_count: int = 0
    thoughts_token_count: int = 0


class _Response(_Json):
    candidates: list[_Candidate] = []
    usage_metadata: _Usage | None = None


def generated_in(body: str) -> Generated:
    response = _Response.model_validate_json(body)
    used = response.usage_metadata or _Usage()
    first = response.candidates[0] if response.candidates else _Candidate()
    parts = first.content.parts if first.content else []
    text = "".join(part.text for part in parts if not part.thought)
    flaw = None
    if first.finish_reason == "MAX_TOKENS":
        flaw = "cut off"
    elif not text or first.finish_reason != "STOP":
        flaw = "blocked"
    output = used.candidates_token_count + used.thoughts_token_count
    return Generated(text, flaw, used.prompt_token_count, output)
