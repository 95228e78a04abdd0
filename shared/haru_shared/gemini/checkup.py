"""One call of each kind to Gemini, for an operator: what is wrong, and what to do about it."""

import time
from collections.abc import Awaitable
from contextlib import aclosing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from haru_shared.gemini.failures import Outage
from haru_shared.gemini.prefixes import as_question
from haru_shared.gemini.settings import GeminiSettings

if TYPE_CHECKING:
    from haru_shared.gemini.client import Gemini

PATIENCE = 30  # seconds, so that a slow answer is told from none

_KEY = "Set GEMINI_API_KEY to a key from Google AI Studio whose project may use the Gemini API."
_BILLING = "Turn on billing for the key's project, and check its limits in Google AI Studio."
_THINKING = "Set HARU_GEMINI_THINKING_LEVEL to low, or to another level that this model takes."
_NETWORK = "Check the network, HTTPS_PROXY, SSL_CERT_FILE and HARU_GEMINI_BASE_URL."
_LATER = "The fault is at Google. Try again later; the local engine answers meanwhile."


@dataclass(frozen=True)
class Finding:
    call: str  # "generation" or "embedding"
    model: str
    seconds: float
    problem: str = ""  # empty when all is well
    advice: str = ""


@dataclass(frozen=True)
class _Kind:
    call: str
    model: str
    model_variable: str
    deadline: float
    if_slow: str


class _Sum(BaseModel):
    total: int


async def check_up(settings: GeminiSettings) -> list[Finding]:
    """A finding for each kind of call, and none without a key. Nothing of the shop's is sent."""
    if settings.api_key is None:
        return []
    from haru_shared.gemini.client import Gemini

    generation = _Kind(
        "generation",
        settings.model,
        "HARU_GEMINI_MODEL",
        settings.call_seconds,
        "Set HARU_GEMINI_THINKING_LEVEL to low, choose a faster model, "
        "or raise HARU_GEMINI_CALL_SECONDS and HARU_GEMINI_TURN_SECONDS.",
    )
    embedding = _Kind(
        "embedding",
        settings.embedding_model,
        "HARU_GEMINI_EMBEDDING_MODEL",
        settings.embedding_seconds,
        "Raise HARU_GEMINI_EMBEDDING_SECONDS.",
    )
    async with aclosing(Gemini(settings)) as gemini:
        return [
            await _try(generation, _generate(gemini)),
            await _try(embedding, gemini.embed([as_question("1 + 1")], PATIENCE)),
        ]


async def _generate(gemini: "Gemini") -> None:
    schema = {"type": "object", "properties": {"total": {"type": "integer"}}, "required": ["total"]}
    generated = await gemini.generate("Add the numbers.", "[1, 1]", schema, PATIENCE)
    try:
        _Sum.model_validate_json(generated.text)
    except ValidationError:
        raise Outage(generated.flaw or "not the JSON that was asked for", code=200) from None


async def _try(kind: _Kind, call: Awaitable[object]) -> Finding:
    started, problem, advice = time.monotonic(), "", ""
    try:
        await call
    except Outage as outage:
        problem = f"{outage}: {outage.words}" if outage.words else str(outage)
        advice = _advice(outage, kind)
    seconds = time.monotonic() - started
    if not problem and seconds > kind.deadline:
        problem = f"answered in {seconds:.1f} s, and Haru waits only {kind.deadline:g} s"
        advice = kind.if_slow
    return Finding(kind.call, kind.model, seconds, problem, advice)


def _advice(outage: Outage, kind: _Kind) -> str:
    if outage.code in (401, 403) or "API_KEY" in str(outage):
        return _KEY
    if outage.code in (402, 429) or "FAILED_PRECONDITION" in str(outage):
        return _BILLING
    if outage.code == 400 and "thinking" in outage.words.casefold():
        return _THINKING
    if outage.code in (200, 400, 404):
        return f"Set {kind.model_variable} to a model that Google lists for {kind.call}."
    return _LATER if outage.code >= 500 else _NETWORK
