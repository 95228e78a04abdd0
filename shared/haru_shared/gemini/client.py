"""The SDK behind two calls, each one request with a hard deadline."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
from google import genai
from google.genai import errors, types
from pydantic import BaseModel, Field, ValidationError

from haru_shared.gemini.connections import open_session, options_for
from haru_shared.gemini.failures import Breaker, Outage
from haru_shared.gemini.generated import Generated
from haru_shared.gemini.settings import GeminiSettings

DIMENSIONS = 768
MOST_OUTPUT_TOKENS = 4096  # thinking counts towards it
_PASSING = frozenset({408, 429, 500, 502, 503, 504})
_CONSTANT = re.compile("[A-Z_]{2,64}")
_DELAY = re.compile(r"(\d+(?:\.\d+)?)s?")


class _Detail(BaseModel):
    reason: str = ""
    delay: str = Field("", alias="retryDelay")


class _Error(BaseModel):
    details: list[_Detail] = []


class _Body(BaseModel):
    error: _Error


class Gemini:
    """Check `breaker.admits()` before each call."""

    def __init__(self, settings: GeminiSettings) -> None:
        assert settings.api_key is not None
        self.settings = settings
        self.breaker = Breaker(settings.breaker_failures, settings.breaker_seconds)
        base_url = str(settings.base_url) if settings.base_url else None
        self._session = open_session(base_url)
        options = options_for(self._session, base_url)
        key = settings.api_key.get_secret_value()
        self._sdk = genai.Client(api_key=key, vertexai=False, http_options=options)

    async def aclose(self) -> None:
        await self._session.close()

    async def generate(
        self, system: str, data: str, schema: dict[str, Any], seconds: float
    ) -> Generated:
        config = _config(system, schema, self.settings.thinking_level)
        async with self._guarded(seconds):
            response = await self._sdk.aio.models.generate_content(
                model=self.settings.model, contents=data, config=config
            )
            return _generated(response)

    async def embed(self, texts: Sequence[str], seconds: float) -> list[list[float]]:
        # Bare strings would be embedded as one.
        contents: list[Any] = [types.Content(parts=[types.Part(text=text)]) for text in texts]
        async with self._guarded(seconds):
            response = await self._sdk.aio.models.embed_content(
                model=self.settings.embedding_model,
                contents=contents,
                config=types.EmbedContentConfig(output_dimensionality=DIMENSIONS),
            )
            vectors = [embedding.values or [] for embedding in response.embeddings or []]
            if [len(vector) for vector in vectors] != [DIMENSIONS] * len(texts):
                raise Outage("embeddings of the wrong number or size", code=200)
            return vectors

    @asynccontextmanager
    async def _guarded(self, seconds: float) -> AsyncIterator[None]:
        try:
            # The SDK's timeout is for each read, so a trickling answer would outlast it.
            async with asyncio.timeout(seconds):
                yield
        except Exception as error:  # a malformed body raises whatever the SDK trips over
            outage = _outage(error)
            self.breaker.failed(outage)
            raise outage from None
        self.breaker.succeeded()


def _outage(error: Exception) -> Outage:
    match error:
        case Outage():
            return error
        case TimeoutError():
            return Outage("timeout")
        case errors.APIError():
            return _refusal(error)
        case aiohttp.ClientError():
            return Outage(type(error).__name__, passing=True)
    return Outage(f"unreadable response ({type(error).__name__})")


def _refusal(error: errors.APIError) -> Outage:
    """Google names the reason (`ErrorInfo`) and the delay (`RetryInfo`) in the body's details."""
    try:
        details = _Body.model_validate(error.details).error.details
    except ValidationError:
        details = []
    names = [error.status or "", *(detail.reason for detail in details)]
    cause = " ".join([f"HTTP {error.code}", *filter(_CONSTANT.fullmatch, map(str, names))])
    delays = [getattr(error.response, "headers", {}).get("retry-after", "")]
    delays += [detail.delay for detail in details]
    wait = max((float(found[1]) for found in map(_DELAY.fullmatch, delays) if found), default=0)
    passing = error.code in _PASSING and not any(delays)
    return Outage(cause, passing=passing, code=error.code, wait=wait, words=error.message or "")


def _generated(response: types.GenerateContentResponse) -> Generated:
    text = response.text or ""
    reason = response.candidates[0].finish_reason if response.candidates else None
    flaw = None
    if reason is types.FinishReason.MAX_TOKENS:
        flaw = "cut off"
    elif not text or reason not in (types.FinishReason.STOP, None):
        flaw = "blocked"
    used = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
    output = (used.candidates_token_count or 0) + (used.thoughts_token_count or 0)
    return Generated(text, flaw, used.prompt_token_count or 0, output)


def _config(system: str, schema: dict[str, Any], level: str) -> types.GenerateContentConfig:
    thinking = types.ThinkingConfig(thinking_level=types.ThinkingLevel(level.upper()))
    return types.GenerateContentConfig(
        system_instruction=system,
        response_json_schema=schema,
        response_mime_type="application/json",
        max_output_tokens=MOST_OUTPUT_TOKENS,
        thinking_config=thinking,
        # Either would send further requests that no budget counts.
        automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        automatic_continuation=False,
    )
