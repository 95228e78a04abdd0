"""The record of one turn, which the supervisor publishes for staff. Not public."""

from datetime import datetime
from typing import Any, Literal

from haru_shared.message import Message
from haru_shared.messages.plan import Need
from haru_shared.messages.topics import Topic
from haru_shared.public import Inquiry, Reply


class Call(Message):
    worker: str
    request: dict[str, Any]
    report: dict[str, Any]
    ms: float


class ChecklistItem(Message):
    topic: Topic
    words: str
    state: Literal["done", "asked", "with_staff", "refused"]
    number: str | None = None


class Usage(Message):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    fallbacks: list[str] = []  # why the model's work was not used, where it was not


class Trace(Message):
    at: datetime
    inquiry: Inquiry
    reply: Reply
    mode: str
    needs: list[Need] = []
    calls: list[Call] = []
    situations: list[str] = []  # of the reply's facts; "no_article" is a question left unanswered
    mark: str = ""  # the system's own line on what was written
    suggestion: str = ""  # what Haru would have said, had staff not held the conversation
    order_ids: list[str] = []
    checklist: list[ChecklistItem] = []  # the whole conversation's, in a mode that keeps one
    usage: Usage = Usage()
    timings: dict[str, float] = {}  # milliseconds by step
