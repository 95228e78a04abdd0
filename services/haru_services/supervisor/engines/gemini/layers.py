"""A prompt: instructions in layers, and the turn's data apart from them."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from haru_prompts.model import labels, text_of
from haru_prompts.replies.render import fill
from haru_prompts.topics import TOPICS
from haru_services.supervisor.state.context import Context
from haru_shared.korean.masking import redact, redact_fixed

Job = Literal["understand", "answer", "word"]

MOST_SHOP_CHARACTERS = 4000  # of a mode, SOUL.md and USER.md each
MOST_NOTES = 5
_TOPICS = "\n".join(f"- {topic}: {words.meaning}" for topic, words in TOPICS.items())


@dataclass(frozen=True)
class Prompt:
    layers: dict[str, str]
    data: dict[str, Any]  # masked

    @property
    def system(self) -> str:
        filled = ((name, text) for name, text in self.layers.items() if text)
        return "\n\n".join(f"# {labels.HEADINGS[name]}\n{text}" for name, text in filled)

    @property
    def user(self) -> str:
        """As JSON, so that no text can pass for the end of its own field."""
        return json.dumps({k: v for k, v in self.data.items() if v}, ensure_ascii=False)


def layers_for(job: Job, context: Context) -> dict[str, str]:
    """Reading a message needs no voice, and only the wording has a use for memory."""
    shop, writes = context.shop, job != "understand"
    notes = context.memory[:MOST_NOTES] if job == "word" else []
    return {
        "role": fill(text_of("role"), {"shop": shop.name, "agent": shop.agent}),
        "mode": _of_shop(context.mode.prompt),
        "principles": text_of("principles"),
        "persona": (_of_shop(shop.persona) or text_of("persona")) if writes else "",
        "preferences": _of_shop(shop.preferences) if writes else "",
        "memory": "\n".join(f"- {_quoted(note)}" for note in notes),
        "runtime": _runtime(context),
        "task": fill(text_of(job), {"topics": _TOPICS}),
    }


def _of_shop(text: str) -> str:
    return redact_fixed(text)[:MOST_SHOP_CHARACTERS]


def _quoted(text: str) -> str:
    return json.dumps(redact(text), ensure_ascii=False)


def _runtime(context: Context) -> str:
    return labels.RUNTIME.format(
        day=context.now.date().isoformat(),
        weekday=labels.WEEKDAYS[context.now.weekday()],
        channel=_quoted(context.inquiry.channel or labels.NO_CHANNEL),
        mode=context.mode.name,
    )
