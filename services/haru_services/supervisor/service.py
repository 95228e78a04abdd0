"""The supervisor: reads each inquiry once, asks the workers it needs, and replies."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import TypeAdapter

from haru_services.supervisor.desk.notices import Notices
from haru_services.supervisor.desk.requests import Desk
from haru_services.supervisor.engines.gemini.choice import chosen_language
from haru_services.supervisor.inbox.intake import Intake
from haru_services.supervisor.rehearsal import Rehearsals
from haru_services.supervisor.settings import SupervisorSettings
from haru_shared.messages.desk import DeskReport, Rehearse, SupervisorRequest
from haru_shared.public import EVENTS, INQUIRIES, Event
from haru_shared.streams.current_shop import CurrentKnowledge, CurrentShop
from haru_shared.streams.names import DESK_REQUESTS
from haru_shared.streams.worker import Worker


@asynccontextmanager
async def wire(worker: Worker) -> AsyncIterator[None]:
    settings = SupervisorSettings()
    async with chosen_language() as language:
        shop = await CurrentShop.wait_for(worker.redis)
        knowledge = CurrentKnowledge(worker.redis)
        await knowledge.refresh()
        notices = Notices(worker.redis)
        intake = Intake(worker, settings, shop, knowledge, language, notices)
        desk = Desk(worker.redis, shop, notices)
        rehearsals = Rehearsals(worker, settings, shop, knowledge, language)

        async def on_request(request: SupervisorRequest) -> DeskReport:
            if isinstance(request, Rehearse):
                return await rehearsals.on_request(request)
            return await desk.on_request(request)

        capacity = settings.conversations_in_flight
        worker.consume(INQUIRIES, intake.on_entry, group=worker.service, capacity=capacity)
        worker.follow(EVENTS, TypeAdapter(Event), notices.on_event, group=worker.service)
        worker.serve(DESK_REQUESTS, TypeAdapter(SupervisorRequest), on_request)
        worker.keep_running(intake.keep_leases)
        worker.keep_running(shop.keep_current)
        worker.keep_running(knowledge.keep_current)
        yield
