"""The language work of one turn, with Gemini. Whatever fails is done by the local engine."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.dialogue.pages import newly_opened
from haru_services.supervisor.engines.base import Language
from haru_services.supervisor.engines.gemini import prompts
from haru_services.supervisor.engines.gemini.allowance import Allowance
from haru_services.supervisor.engines.gemini.answers import Answering
from haru_services.supervisor.engines.gemini.forms import Answer, Reading, Unusable, Wording
from haru_services.supervisor.engines.gemini.glance import Glance
from haru_services.supervisor.engines.gemini.grounding import gist_of, grounded
from haru_services.supervisor.engines.gemini.layers import Job
from haru_services.supervisor.engines.gemini.questions import Question, questions_of
from haru_services.supervisor.engines.gemini.sources import Sources
from haru_services.supervisor.engines.gemini.stages import Turn
from haru_services.supervisor.engines.gemini.verifier import verified
from haru_services.supervisor.engines.gemini.veto import Veto
from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_services.supervisor.engines.local.text.short_replies import short_turn
from haru_services.supervisor.reply.compose import Draft
from haru_services.supervisor.state.agenda import Agenda, Fact
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.workers import Workers
from haru_shared.gemini.client import Gemini
from haru_shared.korean.masking import Masker
from haru_shared.korean.reply_rules import count_sentences
from haru_shared.korean.text import normalize
from haru_shared.messages.orders import Mention, OrderReport, OrderRequest
from haru_shared.messages.plan import Need, Plan
from haru_shared.messages.policies import PolicyRequest, Subject
from haru_shared.messages.topics import Topic

log = logging.getLogger(__name__)

MOST_DESCRIBED = 5  # products, in one prompt
# A reply with any of these is the same whoever words it, or is better not left to a model.
_NOT_WORDED = frozenset(
    {S.GREETING, S.ABOUT_AGENT, S.OVERRIDE, S.NO_INPUT, S.NO_INPUT_AGAIN, S.CARE}
)


class GeminiLanguage(Language):
    def __init__(self, gemini: Gemini, local: LocalEngine, context: Context) -> None:
        super().__init__(local, context)
        self._gemini, self._allowance, self._masker = gemini, Allowance(gemini), Masker()
        self._text = normalize(context.inquiry.text)
        self._needs: list[Need] = []
        self._glance, self._has_looked = Glance(OrderReport(), []), False
        self._reading: Reading | None = None

    async def understand(self, workers: Workers) -> Plan:
        self._needs = (await super().understand(workers)).needs
        veto = Veto(self.local, self._text, self.context.conversation, self._needs)
        if self._text and all(need.topic is not Topic.OVERRIDE for need in self._needs):
            glance = await self._look_at_the_goods(workers)
            self._glance, self._has_looked = glance, True
            prompt = prompts.understanding_prompt(self.context, glance, self._masker)
            if prompt.data["message"]:
                with self._falling_back("understand"):
                    reading = await self._allowance.ask(prompt, Reading)
                    self._needs = veto.settle(grounded(reading, self._text, self._masker, glance))
                    self._reading, self.engine = reading, "gemini"
        return Plan(needs=veto.without_unseen_faults(self._needs))

    async def answer(
        self, agenda: Agenda, told: list[list[Fact]], workers: Workers
    ) -> list[list[Fact]]:
        gists = [self._gist(errand.need) for errand in agenda.errands]
        questions = questions_of(agenda, told, gists, self.context.conversation)
        as_taught = self.context.is_taught and any(f.situation is S.TAUGHT for t in told for f in t)
        if as_taught or not (questions and self._is_ready):
            return told
        customer = self._glance.report.customer
        tier = customer.tier if customer else None
        sources = await self._sources_for(questions, workers)
        answering = Answering(self.context, sources, tier, self._masker, self._note_on_answer)
        verdicts = {}
        with self._falling_back("answer"):
            prompt = prompts.answering_prompt(self.context, questions, sources, tier, self._masker)
            verdicts = {v.number: v for v in (await self._allowance.ask(prompt, Answer)).verdicts}
        told = list(told)
        for number, question in enumerate(questions, 1):
            if number in verdicts:
                with self._falling_back("answer"):
                    told[question.at] = answering.facts(verdicts[number], question)
        return told

    async def word(self, draft: Draft) -> str:
        points = prompts.points_of(draft.facts, self.context.now.date())
        if self._is_ready and _is_worth_wording(points, draft, self.context):
            with self._falling_back("word"):
                turn = Turn(self.context, self._needs, draft)
                prompt = prompts.wording_prompt(turn, points, self._masker)
                wording = await self._allowance.ask(prompt, Wording)
                goods = [p.name for p in self._glance.report.products.values()]
                return verified(wording, points, draft, self._masker, goods)
        return draft.text

    @property
    def _is_ready(self) -> bool:
        """A turn that was not read, as when it is replayed, does not know what name to mask."""
        return self._has_looked and not self._allowance.is_down

    async def _look_at_the_goods(self, workers: Workers) -> Glance:
        inquiry, conversation = self.context.inquiry, self.context.conversation
        if short_turn(self._text):
            return self._glance
        page = newly_opened(inquiry, conversation)
        things = list(dict.fromkeys(thing for need in self._needs for thing in need.things))
        request = OrderRequest(
            customer_id=inquiry.customer_id,
            mentions=[Mention(words=self._text, things=things)],
            focus_product_ids=conversation.focus.products,
            page_product_id=page.product_id if page else None,
            page_order_id=page.order_id if page else None,
        )
        report = await workers.glance(request)
        self._masker.know_name(report.customer.name if report.customer else "")
        return Glance(report, report.page_products or conversation.focus.products)

    def _gist(self, need: Need) -> str:
        return gist_of(need, self._reading, self._text, self._masker) if self._reading else ""

    async def _sources_for(self, questions: list[Question], workers: Workers) -> Sources:
        ids = list(dict.fromkeys(i for each in questions for i in each.product_ids))
        del ids[MOST_DESCRIBED:]
        request = OrderRequest(customer_id=self.context.inquiry.customer_id, focus_product_ids=ids)
        known = (await workers.glance(request)).products if ids else {}
        products = [known[i] for i in ids if i in known]
        searches = [
            PolicyRequest(
                question=self._masker.redact(f"{each.words}\n{each.gist}"),
                subjects=[Subject(product_id=p.product_id, name=p.name) for p in products],
                room=self._gemini.settings.evidence_characters,
            )
            for each in questions
        ]
        reports = await asyncio.gather(*(workers.survey(self.prepare_search(s)) for s in searches))
        found = {(e.title, e.text, e.product_id): e for report in reports for e in report.excerpts}
        return Sources(list(found.values()), products, self.context)

    def _note_on_answer(self, cause: str) -> None:
        self._allowance.note(f"answer: {cause}")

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


def _is_worth_wording(points: list[prompts.Point], draft: Draft, context: Context) -> bool:
    """The templates serve, unless the shop has a voice of its own or they have just been said."""
    has_a_voice = context.shop.persona or context.shop.preferences
    if not (has_a_voice or any(said.agent == draft.text for said in context.conversation.recent)):
        return False
    if any(fact.situation in _NOT_WORDED or fact.ticket_id for fact in draft.facts):
        return False
    # Facts that fit only when run together cannot have a sentence each.
    fits = sum(count_sentences(point.reference) for point in points) <= draft.max_sentences
    return fits and not all(point.is_fixed for point in points)
