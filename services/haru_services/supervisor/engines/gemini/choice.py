"""Which engine a supervisor runs: Gemini when a key is set."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import partial

from haru_services.supervisor.engines.base import Language, LanguageFactory
from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_shared.gemini.settings import GeminiSettings


@asynccontextmanager
async def chosen_language() -> AsyncIterator[LanguageFactory]:
    settings = GeminiSettings()
    if settings.api_key is None:
        yield partial(Language, LocalEngine())
        return
    # The SDK takes a second or two to import.
    from haru_services.supervisor.engines.gemini.language import GeminiLanguage
    from haru_shared.gemini.client import Gemini

    async with aclosing(Gemini(settings)) as gemini:
        yield partial(GeminiLanguage, gemini, LocalEngine())
