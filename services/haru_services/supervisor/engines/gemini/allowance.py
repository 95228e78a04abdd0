"""One turn's calls to the model: at most three, within one deadline, and all of them counted."""

import asyncio
import random
import time
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from haru_services.supervisor.engines.gemini.forms import Unusable, schema_of
from haru_services.supervisor.engines.gemini.layers import Prompt
from haru_shared.gemini.client import Gemini
from haru_shared.gemini.failures import Outage
from haru_shared.gemini.generated import Generated
from haru_shared.messages.traces import Usage

Form = TypeVar("Form", bound=BaseModel)

MOST_CALLS = 3
RETRY_SECONDS = 0.2


class Allowance:
    def __init__(self, gemini: Gemini) -> None:
        self._gemini = gemini
        self._deadline = time.monotonic() + gemini.settings.turn_seconds
        self._calls = self._input_tokens = self._output_tokens = 0
        self._fallbacks: list[str] = []
        self.is_down = False  # the service has failed this turn, and is not asked again

    @property
    def usage(self) -> Usage:
        return Usage(
            calls=self._calls,
            input_tokens=self._input_tokens,
            output_tokens=self._output_tokens,
            fallbacks=self._fallbacks,
        )

    def note(self, fallback: str) -> None:
        self._fallbacks.append(fallback)

    async def ask(self, prompt: Prompt, form: type[Form]) -> Form:
        try:
            generated = await self._send_twice(prompt, form)
        except Outage as outage:
            self.is_down = True
            raise Unusable(str(outage)) from None
        self._input_tokens += generated.input_tokens
        self._output_tokens += generated.output_tokens
        if generated.flaw:
            raise Unusable(generated.flaw)
        try:
            return form.model_validate_json(generated.text)
        except ValidationError:
            raise Unusable("not the JSON that was asked for") from None

    async def _send_twice(self, prompt: Prompt, form: type[BaseModel]) -> Generated:
        """Retries are made here and not by the SDK, so that each is counted."""
        try:
            return await self._send(prompt, form)
        except Outage as outage:
            if not outage.passing or self._gemini.breaker.is_open or self._refusal():
                raise
        await asyncio.sleep(RETRY_SECONDS * random.uniform(0.5, 1.5))
        return await self._send(prompt, form)

    async def _send(self, prompt: Prompt, form: type[BaseModel]) -> Generated:
        if refusal := self._refusal():
            raise Unusable(refusal)
        if not self._gemini.breaker.admits():
            raise Outage("the breaker is open")
        self._calls += 1
        seconds = min(self._gemini.settings.call_seconds, self._deadline - time.monotonic())
        return await self._gemini.generate(prompt.system, prompt.user, schema_of(form), seconds)

    def _refusal(self) -> str | None:
        if self._calls >= MOST_CALLS:
            return "no calls left"
        # A call that has next to no time would be paid for, and count against the service.
        least = min(self._gemini.settings.call_seconds, self._gemini.settings.turn_seconds) / 4
        return "no time left" if self._deadline - time.monotonic() < least else None
