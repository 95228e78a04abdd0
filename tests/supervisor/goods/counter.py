"""Whole turns with the local engine and the order worker's matching, and no server.

The evidence is left empty, so a question that goes there ends in "needs checking".
"""

from datetime import datetime, time
from functools import cache

from haru_prompts.modes import find_mode
from haru_services.order.catalogue.index import Catalogue, Listing
from haru_services.order.reading import read
from haru_services.order.reports import report_on
from haru_services.order.store import Snapshot
from haru_services.supervisor.engines.base import Language
from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation
from haru_services.supervisor.turn import take_turn
from haru_services.supervisor.workers import Workers
from haru_shared.messages.orders import Customer, OrderRequest
from haru_shared.messages.policies import PolicyReport, PolicyRequest
from haru_shared.public import Inquiry
from tests.supervisor.decisions.scenes import SHOP, TODAY

_engine = cache(LocalEngine)


class Counter:
    """`goods` maps a product id to its name, options and description."""

    def __init__(self, goods):
        listings = [Listing(id, name, "", text) for id, (name, _, text) in goods.items()]
        self.catalogue = Catalogue(listings, {})
        self.stock = [
            (id, option, 39_000, 11 + place, None)
            for id, (_, options, _) in goods.items()
            for place, option in enumerate(options)
        ]
        self.items = []

    async def ask(self, _stream, request, _type):
        if isinstance(request, PolicyRequest):
            return PolicyReport()
        assert isinstance(request, OrderRequest), request
        focus = [request.page_product_id] if request.page_product_id else request.focus_product_ids
        readings = [read(mention, self.catalogue, TODAY, focus) for mention in request.mentions]
        rows = Snapshot(versions=None, customer=Customer(), items=self.items, stock=self.stock)
        return report_on(request, readings, rows, self.catalogue, TODAY)

    async def last_reply(self, turns, page=None, items=()):
        self.items, conversation = list(items), Conversation()
        for text in turns:
            context = Context(
                inquiry=Inquiry(
                    inquiry_id="1", conversation_id="1", customer_id="c", text=text, product_id=page
                ),
                shop=SHOP,
                now=datetime.combine(TODAY, time(11)),
                mode=find_mode("delegate", {}),
                conversation=conversation,
                memory=[],
                turn_budget=5,
                offer_seconds=600,
            )
            language = Language(_engine(), context)
            result = await take_turn(context, language, Workers(self), None, _forget)
            conversation = result.conversation
        return result.trace


async def _forget(_agenda):
    pass
