"""What Haru would say to a shopper with no orders: a whole turn, of which nothing is kept."""

import secrets
from dataclasses import dataclass
from datetime import date

from haru_prompts.modes import find_mode
from haru_services.supervisor.engines.base import LanguageFactory
from haru_services.supervisor.settings import SupervisorSettings
from haru_services.supervisor.state.agenda import Agenda
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation
from haru_services.supervisor.turn import take_turn
from haru_services.supervisor.workers import Workers
from haru_shared.messages.actions import (
    ActionReport,
    ActionRequest,
    Claim,
    Execute,
    Filed,
    History,
    Quote,
    Terms,
)
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.desk import DeskReport, Rehearse
from haru_shared.public import Inquiry, Kind, Status
from haru_shared.streams.calls import Caller
from haru_shared.streams.current_shop import CurrentKnowledge, CurrentShop
from haru_shared.streams.worker import Worker

UNFILED_TICKET = "T-0000"


@dataclass(frozen=True)
class Rehearsals:
    worker: Worker
    settings: SupervisorSettings
    shop: CurrentShop
    knowledge: CurrentKnowledge
    language: LanguageFactory

    async def on_request(self, request: Rehearse) -> DeskReport:
        await self.knowledge.refresh()
        shop, name = self.shop.value, f"rehearsal-{secrets.token_hex(8)}"
        ids = dict.fromkeys(("inquiry_id", "conversation_id", "customer_id"), name)
        context = Context(
            inquiry=Inquiry.model_validate(ids | request.model_dump(exclude={"type"})),
            shop=shop,
            now=shop.now(self.worker.settings.today),
            mode=find_mode(shop.mode, shop.modes),
            conversation=Conversation(),
            memory=[],
            turn_budget=self.settings.turn_budget,
            offer_seconds=self.settings.offer_seconds,
            knowledge=self.knowledge.value,
        )
        workers = _ReadingWorkers(self.worker.caller, context.now.date())
        result = await take_turn(context, self.language(context), workers, None, _keep_nothing)
        return DeskReport(rehearsed=result.trace)


class _ReadingWorkers(Workers):
    """With no orders, a ticket is all that could be written, and it is only imagined."""

    def __init__(self, caller: Caller, today: date) -> None:
        super().__init__(caller)
        self._today = today

    async def action(self, request: ActionRequest) -> ActionReport:
        match request:
            case Quote() | History():
                return await super().action(request)
            case Execute(command=OpenTicket(category=category)):
                terms = Terms(kind=Kind.TICKET, category=category)
                return Filed(
                    claim=Claim(
                        id=UNFILED_TICKET, status=Status.OPEN, terms=terms, filed_on=self._today
                    )
                )
        raise ValueError(f"a rehearsal sends no {request.type} request")


async def _keep_nothing(_: Agenda) -> None:
    pass
