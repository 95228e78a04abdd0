"""What staff ask the action worker on KNOWLEDGE_REQUESTS, and its reports.

A request that has already taken effect is reported as saved, so each can be repeated.
"""

from typing import Annotated, Literal

from pydantic import Field

from haru_shared.message import Message
from haru_shared.messages.knowledge import Fault, Notice, TaughtAnswer
from haru_shared.public import Id

MAX_TITLE_LENGTH = 60
MAX_TYPED_DOCUMENT = 50_000  # characters; a longer document comes as a file


class _Edit(Message):
    actor: Id
    id: int | None = None  # None adds one
    revision: int = 0  # the one that staff saw


class EditAnswer(_Edit):
    type: Literal["answer"] = "answer"
    entry: TaughtAnswer | None  # None removes it


class EditNotice(_Edit):
    type: Literal["notice"] = "notice"
    entry: Notice | None


class EditDocument(Message):
    type: Literal["document"] = "document"
    actor: Id
    title: str = Field(min_length=1)
    version: str | None = None  # the one that staff saw; None adds a document
    body: str | None  # None removes it


KnowledgeRequest = Annotated[EditAnswer | EditNotice | EditDocument, Field(discriminator="type")]


class Edited(Message):
    """With any refusal, nothing was stored."""

    id: int | None = None
    refusals: list[Fault] = []
    doubts: list[Fault] = []
