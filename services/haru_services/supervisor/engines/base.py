"""The language work of one turn, as the keyless engine does it. Gemini's builds on this."""

from collections.abc import Callable
from typing import Literal

from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_services.supervisor.engines.local.text.morphemes import analyse
from haru_services.supervisor.reply.compose import Draft
from haru_services.supervisor.state.agenda import Agenda, Fact
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.workers import Workers
from haru_shared.messages.plan import Plan
from haru_shared.messages.policies import PolicyRequest
from haru_shared.messages.traces import Usage

MOST_ASKED = 600  # characters; of a longer text the end is read, which is where it asks


class Language:
    def __init__(self, local: LocalEngine, context: Context) -> None:
        self.local, self.context = local, context
        self.engine: Literal["local", "gemini"] = "local"  # the one that understood the inquiry
        self.usage = Usage()

    async def understand(self, workers: Workers) -> Plan:
        pending = self.context.conversation.pending
        awaiting = pending[0].awaiting if pending else None
        return self.local.understand(self.context.inquiry.text, awaiting)

    def prepare_search(self, request: PolicyRequest) -> PolicyRequest:
        question = request.question[-MOST_ASKED:]
        return request.model_copy(update={"question": question, "morphemes": analyse(question)})

    async def answer(
        self, agenda: Agenda, told: list[list[Fact]], workers: Workers
    ) -> list[list[Fact]]:
        """The facts of each errand. An engine may answer a question better than `told` does."""
        return told

    async def word(self, draft: Draft) -> str:
        return draft.text


LanguageFactory = Callable[[Context], Language]
