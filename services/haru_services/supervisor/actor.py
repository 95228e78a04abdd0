"""Carrying out an agenda: commands in order, searches beside them, and every report into facts."""

import asyncio
from dataclasses import dataclass

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.base import Language
from haru_services.supervisor.reply.claim_status import standing_of
from haru_services.supervisor.reply.excerpts import tell_answer, tell_near
from haru_services.supervisor.reply.offers import hand_over_instead, offer, offer_ticket, ticket_for
from haru_services.supervisor.reply.refusals import tell_refusal
from haru_services.supervisor.reply.replacement import offer_to_switch
from haru_services.supervisor.reply.terms import tell_filed, tell_quote, tell_ticket
from haru_services.supervisor.state.agenda import Agenda, Change, Fact, Search, Step, say
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Offered
from haru_services.supervisor.workers import Workers
from haru_shared.messages.actions import (
    AlreadyFiled,
    Claim,
    Execute,
    Filed,
    ForStaff,
    Quote,
    Quoted,
    Refused,
    ReportFault,
)
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.plan import FAULTS, Act, Aspect, Reason
from haru_shared.public import Kind


@dataclass
class Actor:
    context: Context
    workers: Workers
    language: Language
    may_write: bool = True

    async def carry_out(self, agenda: Agenda) -> list[list[Fact]]:
        """The facts of each errand."""
        steps = [step for errand in agenda.errands for step in errand.steps]
        searches = [step for step in steps if isinstance(step, Search)]
        if not searches:
            return await self._in_order(agenda, {})
        found = {id(step): asyncio.create_task(self._search(step)) for step in searches}
        try:
            return await self._in_order(agenda, found)
        finally:
            for search in found.values():
                search.cancel()

    async def _in_order(
        self, agenda: Agenda, found: dict[int, "asyncio.Task[list[Fact]]"]
    ) -> list[list[Fact]]:
        async def run(step: Step, key: str) -> list[Fact]:
            if isinstance(step, Change):
                return await self._change(step, key)
            return await found[id(step)] if isinstance(step, Search) else [step]

        told: list[list[Fact]] = []
        written = 0
        for errand in agenda.errands:
            told.append([])
            for step in errand.steps:
                written += isinstance(step, Change) and step.how == "do"
                facts = await run(step, f"{self.context.inquiry.inquiry_id}#{written}")
                told[-1] += facts
                if facts and isinstance(step, Search) and step.replaces:
                    break
        return told

    async def _search(self, step: Search) -> list[Fact]:
        if step.also:
            requests = map(self.language.prepare_search, (step.request, step.also))
            first, second = map(
                tell_answer, await asyncio.gather(*map(self.workers.policy, requests))
            )
            return [*first, *(map(Fact.useful, second) if first else second)] or step.otherwise
        report = await self.workers.policy(self.language.prepare_search(step.request))
        if step.sources:
            best = report.answer
            overrides = best and best.source in step.sources and best.chance >= step.at_least
            return tell_answer(report) if overrides else []
        if answer := tell_answer(report):
            by_tier = any(fact.citations for fact in answer)
            return [*(step.lead_in if by_tier else []), *answer]
        return tell_near(report, step.otherwise) if step.suggests else step.otherwise

    async def _change(self, step: Change, key: str) -> list[Fact]:
        context, command = self.context, step.offered.command
        report = await self.workers.action(self._request(step, key))
        match report:
            case Filed(claim=claim) | AlreadyFiled(claim=claim) if isinstance(command, OpenTicket):
                new = isinstance(report, Filed)
                return tell_ticket(claim, command, context.shop, context.now, new=new)
            case Filed(claim=claim):
                return tell_filed(claim, step.task, context.shop)
            case AlreadyFiled(claim=claim):
                return await self._flag_fault(step, key, claim) or self._already_filed(step, claim)
            case Quoted() if step.caveat:
                return [*await self._search(step.caveat), *step.then_ask]
            case Quoted():
                return self._quoted(step, report)
            case Refused(refusal=refusal):
                return [*tell_refusal(refusal, step), *step.if_refused]
            case ForStaff() if not isinstance(command, OpenTicket):
                return await self._for_staff(step, key)
        raise ValueError(f"a {report.type} report does not answer a {command.kind} command")

    def _request(self, step: Change, key: str) -> Execute | Quote:
        inquiry, command = self.context.inquiry, step.offered.command
        if step.how != "do":
            return Quote(customer_id=inquiry.customer_id, command=command)
        return Execute(
            key=key,
            inquiry_id=inquiry.inquiry_id,
            conversation_id=inquiry.conversation_id,
            customer_id=inquiry.customer_id,
            command=command,
            words=step.task.said or inquiry.text,
            confirmed=step.confirmed,
            offered_fee=step.offered.fee,
            draft=self.context.mode.requests == "draft",
        )

    async def _flag_fault(self, step: Change, key: str, claim: Claim) -> list[Fact]:
        """Too late to withdraw the claim and file it again, so staff correct it."""
        inquiry, need = self.context.inquiry, step.task.need
        is_news = need.reason in FAULTS and claim.terms.reason is Reason.CHANGE_OF_MIND
        if not (need.reason and is_news) or claim.withdrawable or not self.may_write:
            return []
        await self.workers.action(
            ReportFault(
                key=key,
                inquiry_id=inquiry.inquiry_id,
                customer_id=inquiry.customer_id,
                claim_id=claim.id,
                reason=need.reason,
                words=step.task.said or inquiry.text,
            )
        )
        flagged = say(S.FAULT_FLAGGED, reason=nouns.REASONS[need.reason])
        return [say(S.SORRY).extra(), standing_of(claim, self.context.now.date())[0], flagged]

    def _already_filed(self, step: Change, claim: Claim) -> list[Fact]:
        context, requested = self.context, step.task.need.act is Act.REQUEST
        facts = standing_of(claim, context.now.date(), S.ALREADY_FILED if requested else S.CLAIM)
        if switch := offer_to_switch(claim, step, context.shop, context.now.date()):
            return [facts[0], switch] if context.mode.requests in ("do", "draft") else facts
        if requested and claim.terms.kind != step.offered.command.kind:
            return [*facts, offer_ticket(step.task, "request", claim.terms.order_id)]
        return [*facts, *step.if_refused]

    def _quoted(self, step: Change, report: Quoted) -> list[Fact]:
        task, terms = step.task, report.terms
        facts = tell_quote(terms, task, self.context.shop)
        requested = task.need.act is Act.REQUEST or task.accepted
        if step.how == "tell":
            # One who only has an option left to choose needs the fee, not the whole terms.
            recent = self.context.conversation.recent[-1:]
            told_before = any(S.WHICH_OPTION in said.situations for said in recent)
            lead = [facts[0].useful()] * (not told_before) if requested else facts
            no_way = any(fact.situation is S.NO_OTHER_OPTION for fact in step.then_ask)
            keep = not no_way or Aspect.COST in task.need.aspects
            return [*(lead if keep else []), *step.then_ask]
        if self.context.mode.requests in ("look", "ticket"):
            ticket = ticket_for(task, "request", terms.order_id)
            return [*facts, offer(task, ticket, firm=requested, situation=S.LOOK_ONLY)]
        offered = Offered(command=step.offered.command, fee=terms.fee)
        situation = S.OFFER_WITHDRAWAL if terms.kind is Kind.WITHDRAW else S.OFFER
        return [*facts, offer(task, offered, firm=requested, situation=situation)]

    async def _for_staff(self, step: Change, key: str) -> list[Fact]:
        """A request that can be neither done nor refused becomes a ticket."""
        told = say(S.STAFF_MUST_DO)
        ticket = hand_over_instead(step)
        if step.how != "do":
            return [told, offer(step.task, ticket.offered, situation=S.OFFER_TICKET)]
        return [told, *await self._change(ticket, f"{key}:ticket")]
