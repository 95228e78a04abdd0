"""The conversation file."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from haru_shared.public import MAX_TEXT_LENGTH, Id, Kind, Outcome


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


OneOrMore = BeforeValidator(_listed)
Strings = Annotated[list[str], OneOrMore]


class Write(BaseModel):
    """Other keys are compared with the event's `detail`."""

    model_config = ConfigDict(extra="allow")

    kind: Kind | None = None


class Turn(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt key would check nothing

    say: str = Field(max_length=MAX_TEXT_LENGTH)
    product: Id | None = None
    order: Id | None = None
    writes: Annotated[list[Write], OneOrMore] = []
    says: Annotated[list[Strings], OneOrMore] = []
    never: Strings = []
    cites: Strings = []
    uncited: bool = False
    consulted: Annotated[list[Literal["order", "policy", "action"]], OneOrMore] | None = None
    outcome: Annotated[list[Outcome], OneOrMore] | None = None


class Conversation(BaseModel):
    id: str
    group: str = "all"
    customer: Id
    turns: list[Turn] = Field(min_length=1)


class BadFile(Exception):
    pass


class _AsWritten(yaml.SafeLoader):
    """Plain YAML would make a truth value of `no`, and an octal number of `0123`."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in found if tag.endswith((":null", ":merge"))]
        for first, found in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def read_conversations(path: Path) -> list[Conversation]:
    try:
        with path.open("rb") as file:
            items = yaml.load(file, _AsWritten)
    except (yaml.YAMLError, RecursionError) as error:
        raise BadFile(f"{path} is not YAML in UTF-8: {error}") from None
    if not isinstance(items, list) or not items:
        raise BadFile(f"{path} must hold a list of conversations.")
    conversations = [_read(item, number, path) for number, item in enumerate(items, 1)]
    name, count = Counter(conversation.id for conversation in conversations).most_common(1)[0]
    if count > 1:
        raise BadFile(f"{path}: {count} conversations have the id {name}.")
    return conversations


def _read(item: Any, number: int, path: Path) -> Conversation:
    try:
        return Conversation.model_validate(item)
    except ValidationError as error:
        fault = error.errors()[0]
        name = item.get("id", number) if isinstance(item, dict) else number
        steps = (f"#{step + 1}" if isinstance(step, int) else step for step in fault["loc"])
        raise BadFile(f"{path}: conversation {name}: {' '.join(steps)}: {fault['msg']}") from None
