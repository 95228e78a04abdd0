"""The language work of one turn, with Gemini. Whatever fails is done by the local engine."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.base import Language
from haru_services.supervisor.engines.gemini import prompts
from haru_services.supervisor.engines.gemini.allowance import Allowance
from haru_services.supervisor.engines.gemini.answers import answer_facts
from haru_services.supervisor.engines.gemini.forms import Answer, Reading, Unusable, Wording
from haru_services.supervisor.engines.gemini.grounding import grounded
from haru_services.supervisor.engines.gemini.layers import Job
from haru_services.supervisor.engines.gemini.stages import Turn
from haru_services.supervisor.engines.gemini.verifier import verified
from haru_services.supervisor.engines.gemini.veto import Veto
from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_services.supervisor.reply.compose import Draft
from haru_services.supervisor.state.agenda import Fact
from haru_services.supervisor.state.context import Context
from haru_shared.gemini.client import Gemini
from haru_shared.korean.masking import Masker, redact
from haru_shared.korean.reply_rules import count_sentences
from haru_shared.korean.text import normalize
from haru_shared.messages.plan import Need, Plan
from haru_shared.messages.policies import PolicyReport, PolicyRequest
from haru_shared.messages.topics import Topic

log = logging.getLogger(__name__)

# A reply with any of these is the same whoever words it, or is better not left to a model.
_NOT_WORDED = frozenset(
    {S.GREETING, S.ABOUT_AGENT, S.OVERRIDE, S.NO_INPUT, S.NO_INPUT_AGAIN, S.CARE}
)


class GeminiLanguage(Language):
    def __init__(self, gemini: Gemini, local: LocalEngine, context: Context) -> None:
        super().__init__(local, context)
        self._gemini, self._allowance, self._masker = gemini, Allowance(gemini), Masker()
        self._needs: list[Need] = []

    async def understand(self) -> Plan:
        self._needs = (await super().understand()).needs
        text = normalize(self.context.inquiry.text)
        veto = Veto(self.local, text, self.context.conversation, self._needs)
        prompt = prompts.understanding_prompt(self.context, self._masker)
        if prompt.data["message"] and all(n.topic is not Topic.OVERRIDE for n in self._needs):
            with self._falling_back("understand"):
                reading = await self._allowance.ask(prompt, Reading)
                self._needs = veto.settle(grounded(reading, text, self._masker))
                self.engine = "gemini"
        return Plan(needs=veto.without_unseen_faults(self._needs))

    def prepare_search(self, request: PolicyRequest) -> PolicyRequest:
        if self._allowance.is_down:
            return super().prepare_search(request)
        masked = request.model_copy(update={"question": redact(request.question), "embed": True})
        return super().prepare_search(masked)

    async def answer_from(self, request: PolicyRequest, report: PolicyReport) -> list[Fact]:
        # An excerpt with no quote has nothing in it that a customer may be shown.
        excerpts = [excerpt for excerpt in report.excerpts if excerpt.quote]
        if excerpts and not self._allowance.is_down:
            with self._falling_back("answer"):
                prompt = prompts.answering_prompt(self.context, request, excerpts, self._masker)
                answer = await self._allowance.ask(prompt, Answer)
                return answer_facts(answer, request, excerpts, self._masker)
        return await super().answer_from(request, report)

    async def word(self, draft: Draft) -> str:
        points = prompts.points_of(draft, self.context.now.date())
        if _is_worth_wording(points, draft) and not self._allowance.is_down:
            with self._falling_back("word"):
                turn = Turn(self.context, self._needs, draft)
                prompt = prompts.wording_prompt(turn, points, self._masker)
                wording = await self._allowance.ask(prompt, Wording)
                return verified(wording, points, draft, self._masker)
        return draft.text

    @contextmanager
    def _falling_back(self, job: Job) -> Iterator[None]:
        try:
            yield
        except Unusable as fault:
            self._allowance.note(f"{job}: {fault}")
        except Exception as error:  # nothing that a model returns may cost a customer their reply
            log.exception("Checking the model's work failed")
            self._allowance.note(f"{job}: {type(error).__name__}")
        finally:
            self.usage = self._allowance.usage


def _is_worth_wording(points: list[prompts.Point], draft: Draft) -> bool:
    if any(fact.situation in _NOT_WORDED or fact.ticket_id for fact in draft.facts):
        return False
    # Facts that fit only when run together cannot have a sentence each.
    fits = sum(count_sentences(point.reference) for point in points) <= draft.max_sentences
    return fits and not all(point.is_fixed for point in points)
