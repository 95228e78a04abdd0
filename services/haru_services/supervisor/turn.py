"""One turn, top to bottom: understand, look up, act, compose."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from haru_prompts.replies.situations import UNANSWERED
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.actor import Actor
from haru_services.supervisor.decisions import decide
from haru_services.supervisor.decisions.routes import take_on
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue.memory import next_state, notes_on
from haru_services.supervisor.dialogue.pages import focus_on, newly_opened
from haru_services.supervisor.dialogue.shop_notices import sentences_needed, with_notices
from haru_services.supervisor.dialogue.suggestions import picked
from haru_services.supervisor.dialogue.tasks import tasks_of
from haru_services.supervisor.engines.base import Language
from haru_services.supervisor.lookup import look_up
from haru_services.supervisor.reply.compose import Draft, compose
from haru_services.supervisor.reply.excerpts import tell_excerpt
from haru_services.supervisor.reply.guests import as_told_to, needs_identity
from haru_services.supervisor.reply.open_questions import settle
from haru_services.supervisor.state.agenda import Agenda, Change, Errand, Step, say
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation, Focus
from haru_services.supervisor.workers import Workers
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.orders import BEFORE_DISPATCH, order_id_of
from haru_shared.messages.plan import Act, Need
from haru_shared.messages.topics import Topic
from haru_shared.messages.traces import Trace
from haru_shared.public import Outcome, Reply

log = logging.getLogger(__name__)

SUGGESTION_SECONDS = 4.0


@dataclass(frozen=True)
class Result:
    trace: Trace  # holds the reply
    conversation: Conversation
    notes: list[str]


class Stopwatch:
    def __init__(self) -> None:
        self.laps: dict[str, float] = {}
        self._since = time.perf_counter()

    def lap(self, name: str) -> None:
        now = time.perf_counter()
        self.laps[name], self._since = round((now - self._since) * 10_000) / 10, now


async def take_turn(
    context: Context,
    language: Language,
    workers: Workers,
    stored: Agenda | None,
    store: Callable[[Agenda], Awaitable[None]],
) -> Result:
    """`stored` is the agenda of an earlier attempt, which may already have written."""
    watch = Stopwatch()
    agenda = stored or await _plan(context, language, workers, watch)
    if stored is None and agenda.writes:
        await store(agenda)

    told = await Actor(context, workers, language).carry_out(agenda)
    told = await language.answer(agenda, told, workers)
    watch.lap("act")

    facts, pending = settle([fact for each in told for fact in each], context.mode.max_questions)
    facts = with_notices(as_told_to(context.inquiry.customer_id, facts), agenda, context)
    length = max(context.mode.max_sentences, sentences_needed(facts))
    draft = compose(facts, context.now.date(), length)
    text = await language.word(draft)
    watch.lap("compose")

    conversation = next_state(context, agenda, told, pending, draft, text)
    reply = _reply(
        context,
        draft,
        text,
        consulted=list(dict.fromkeys(agenda.consulted + workers.consulted)),
        engine=agenda.engine,
        needs_identity=needs_identity(context.inquiry.customer_id, agenda, draft.facts),
        model_calls=language.usage.calls,
    )
    orders = [order_id_of(key) for key in agenda.focus.items if "order" in reply.consulted]
    orders += [c.order_id for c in reply.confirmations if c.order_id]
    trace = _trace(
        context,
        draft,
        reply,
        needs=[errand.need for errand in agenda.errands],
        calls=workers.calls,
        order_ids=list(dict.fromkeys(orders)),
        checklist=conversation.checklist,
        usage=language.usage,
        timings=watch.laps,
    )
    return Result(trace, conversation, notes_on(context, draft))


async def _plan(context: Context, language: Language, workers: Workers, watch: Stopwatch) -> Agenda:
    inquiry, conversation = context.inquiry, context.conversation
    if choice := picked(inquiry.text, conversation):
        need = Need(topic=Topic.POLICY, act=Act.ANSWER, span=inquiry.text)
        errand = Errand(need=need, steps=[tell_excerpt(choice)])
        return Agenda(errands=[errand], focus=conversation.focus)
    plan = await language.understand(workers)
    lapsed = time.time() - conversation.at > context.offer_seconds
    tasks = tasks_of(plan, inquiry.text, conversation, lapsed=lapsed)
    tasks, rest = take_on(tasks, inquiry, context.mode)
    watch.lap("understand")

    page = newly_opened(inquiry, conversation)
    found = await look_up(tasks, inquiry.customer_id, conversation, page, context.shop, workers)
    scene = Scene(
        inquiry=inquiry,
        shop=context.shop,
        today=context.now.date(),
        clock=context.now.time(),
        mode=context.mode,
        conversation=conversation,
        report=found.report,
        claims=found.claims,
        has_taught=context.has_taught,
        has_delivery_notice=context.has_delivery_notice,
        is_taught=context.is_taught,
        focus=focus_on(page, found.report) or conversation.focus,
    )
    agenda = decide(tasks, found.matches, scene, context.turn_budget)
    watch.lap("look_up")
    unsent = [item for item in scene.items(agenda.focus.items) if item.stage in BEFORE_DISPATCH]
    return agenda.model_copy(
        update={
            "errands": agenda.errands + rest,
            "unsent": bool(unsent),
            "ordered_on": max((item.ordered_on for item in unsent), default=None),
            "engine": language.engine,
            "consulted": workers.consulted,
        }
    )


async def stand_aside(context: Context, language: Language, workers: Workers) -> Result:
    """Staff hold the conversation: nothing is written, and only they see what Haru would say."""
    before = context.conversation
    suggestion, focus = "", Focus()
    try:
        async with asyncio.timeout(SUGGESTION_SECONDS):
            agenda = _without_writes(await _plan(context, language, workers, Stopwatch()))
            told = await Actor(context, workers, language, may_write=False).carry_out(agenda)
        facts, _ = settle([fact for each in told for fact in each], context.mode.max_questions)
        suggestion = compose(facts, context.now.date(), context.mode.max_sentences).text
        focus = agenda.focus
    except Exception as error:  # staff must get the message even so
        log.warning("No suggestion for a held message (%s)", type(error).__name__)
    draft = compose([say(S.HELD).ending_in(Outcome.HELD)], context.now.date(), 1)
    reply = _reply(
        context, draft, draft.text, silent=before.told_held, model_calls=language.usage.calls
    )
    trace = _trace(context, draft, reply, suggestion=suggestion, usage=language.usage)
    after = before.model_copy(update={"pending": [], "focus": focus, "told_held": True})
    return Result(trace, after, [])


def _without_writes(agenda: Agenda) -> Agenda:
    """A command is only quoted, and a ticket would go to those who are reading already."""

    def steps_of(errand: Errand) -> Iterator[Step]:
        for step in errand.steps:
            if not isinstance(step, Change):
                yield step
            elif not isinstance(step.offered.command, OpenTicket):
                yield step.model_copy(update={"how": "offer"}) if step.how == "do" else step

    errands = [Errand(need=each.need, steps=list(steps_of(each))) for each in agenda.errands]
    return agenda.model_copy(update={"errands": errands})


def _reply(context: Context, draft: Draft, text: str, **more: Any) -> Reply:
    return Reply(
        inquiry_id=context.inquiry.inquiry_id,
        conversation_id=context.inquiry.conversation_id,
        customer_id=context.inquiry.customer_id,
        text=text,
        outcome=draft.outcome,
        confirmations=draft.confirmations,
        citations=draft.citations,
        choices=next((fact.choices for fact in draft.facts if fact.choices), []),
        ticket_id=next((fact.ticket_id for fact in draft.facts if fact.ticket_id), None),
        needs_checking=any(fact.situation in UNANSWERED for fact in draft.facts),
        **more,
    )


def _trace(context: Context, draft: Draft, reply: Reply, **more: Any) -> Trace:
    return Trace(
        at=datetime.now(UTC),
        inquiry=context.inquiry,
        reply=reply,
        mode=context.mode.name,
        situations=[fact.situation for fact in draft.facts],
        mark=draft.mark,
        **more,
    )
