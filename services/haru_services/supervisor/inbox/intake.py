"""From haru:inquiries to turns: in order within a conversation, and once each."""

import asyncio
import logging
from functools import partial

from haru_services.supervisor.desk.notices import Notices
from haru_services.supervisor.engines.base import LanguageFactory
from haru_services.supervisor.inbox.admission import Inadmissible, dead_entry, inquiry_in, mode_for
from haru_services.supervisor.inbox.apology import apology_for
from haru_services.supervisor.inbox.mailbox import SCRIPT, Lease, Letter, Overtaken, renew
from haru_services.supervisor.settings import SupervisorSettings
from haru_services.supervisor.state.agenda import Agenda
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation
from haru_services.supervisor.turn import Result, stand_aside, take_turn
from haru_services.supervisor.workers import Workers
from haru_shared import tracing
from haru_shared.logs import current_inquiry
from haru_shared.public import DEAD, INQUIRIES, REPLIES, Inquiry
from haru_shared.streams.current_shop import CurrentKnowledge, CurrentShop
from haru_shared.streams.entries import Entry
from haru_shared.streams.worker import Worker

log = logging.getLogger(__name__)

MOST_FAILURES = 3
# Starts include those cut short by a crash, so that an entry that kills its process is set aside.
MOST_STARTS = 25
RETRY_SECONDS = 0.3


class Intake:
    def __init__(
        self,
        worker: Worker,
        settings: SupervisorSettings,
        shop: CurrentShop,
        knowledge: CurrentKnowledge,
        language: LanguageFactory,
        notices: Notices,
    ) -> None:
        self._worker, self._settings, self._shop = worker, settings, shop
        self._knowledge = knowledge
        self._language, self._notices, self._caller = language, notices, worker.caller
        self._mailbox = worker.redis.register_script(SCRIPT)
        self._leases: set[Lease] = set()
        # Shorter than the time to reclaim, so that whoever reclaims an entry finds its lease free.
        self._lease_ms = int(worker.settings.reclaim_seconds * 750)

    async def on_entry(self, entry: Entry) -> None:
        worker = self._worker
        lease = Lease(self._mailbox, worker.name, entry.id, self._lease_ms, self._settings)
        letter = await lease.admit(entry)
        self._leases.add(lease)
        try:
            while letter is not None:
                letter = await self._serve(letter, lease)
                if letter is not None and self._worker.stopping.is_set():
                    await lease.release()
                    return
        finally:
            self._leases.discard(lease)

    async def keep_leases(self) -> None:
        script = self._worker.upkeep.register_script(SCRIPT)
        while True:
            await asyncio.sleep(self._worker.settings.reclaim_seconds / 4)
            await renew(script, self._leases, self._lease_ms)

    async def _serve(self, first: Letter, lease: Lease) -> Letter | None:
        letter: Letter | None = first
        failures = 0
        while letter is not None and letter.id == first.id:
            current_inquiry.set("")
            try:
                inquiry = inquiry_in(letter)
                current_inquiry.set(inquiry.inquiry_id)
                if reply := letter.record.get(b"reply"):
                    return await lease.pass_on(letter, REPLIES, reply)
                if failures >= MOST_FAILURES or letter.starts > MOST_STARTS:
                    facts = await apology_for(inquiry, Workers(self._caller))
                    await self._notices.send(inquiry, f"failed:{inquiry.inquiry_id}", facts)
                    raise Inadmissible("failed too often; the supervisor's log has the cause")
                with tracing.span(INQUIRIES, letter.fields):
                    result = await self._turn(self._context(inquiry, letter), letter, lease)
                    following = await lease.answer(letter, result)
                self._worker.meter.answered(result.trace, letter.id)
                log.debug("Answered: %s", result.trace.reply.outcome)
                return following
            except Inadmissible as fault:
                log.warning("Entry %s goes to %s", letter.id.decode(), DEAD)
                self._worker.meter.set_aside()
                return await lease.pass_on(letter, DEAD, dead_entry(letter, str(fault)))
            except Overtaken:
                pass
            except Exception:
                log.exception("A turn failed")
                failures += 1
                await asyncio.sleep(RETRY_SECONDS * failures)
            letter = await lease.reread()
        return letter

    async def _turn(self, context: Context, letter: Letter, lease: Lease) -> Result:
        inquiry, agenda = context.inquiry, letter.record.get(b"agenda")
        if b"held_by" in letter.conversation and agenda is None:
            return await stand_aside(context, self._language(context), Workers(self._caller))
        late = asyncio.get_running_loop().call_later(
            self._settings.notice_seconds, self._notices.say_late, inquiry
        )
        try:
            return await take_turn(
                context,
                self._language(context),
                Workers(self._caller),
                Agenda.model_validate_json(agenda) if agenda else None,
                partial(lease.store, letter, inquiry),
            )
        finally:
            late.cancel()

    def _context(self, inquiry: Inquiry, letter: Letter) -> Context:
        shop = self._shop.value
        conversation = Conversation.model_validate_json(letter.conversation.get(b"state", b"{}"))
        takeovers = int(letter.conversation.get(b"takeovers", 0))
        if takeovers != conversation.takeovers or inquiry.after_staff:
            # A yes that follows staff's words is no answer to what Haru asked before them.
            afresh = {"pending": [], "takeovers": takeovers, "told_held": False}
            conversation = conversation.model_copy(update=afresh)
        return Context(
            inquiry=inquiry,
            shop=shop,
            now=shop.now(self._worker.settings.today),
            mode=mode_for(inquiry, letter, shop),
            conversation=conversation,
            memory=[note.decode() for note in letter.memory],
            turn_budget=self._settings.turn_budget,
            offer_seconds=self._settings.offer_seconds,
            knowledge=self._knowledge.value,
        )
