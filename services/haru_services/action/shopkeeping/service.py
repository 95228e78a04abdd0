"""Serving the rules page and the first-run guide."""

import asyncio

import sqlalchemy as sa
from pydantic import TypeAdapter

from haru_services.action.imports.state import remember
from haru_services.action.shopkeeping.demo import leave_demo
from haru_services.action.shopkeeping.settings import edit_shop, review_rules
from haru_shared.db import postgres
from haru_shared.messages.shopkeeping import (
    GUIDE_CLOSED,
    CloseGuide,
    EditShop,
    LeaveDemo,
    ReviewRules,
    RuleSheet,
    ShopEdited,
    ShopRequest,
)
from haru_shared.streams.names import SHOP_REQUESTS
from haru_shared.streams.worker import Worker


def register(worker: Worker) -> None:
    engine = postgres.connect_blocking(worker.settings.database_url)
    requests: TypeAdapter[ShopRequest] = TypeAdapter(ShopRequest)
    worker.serve(
        SHOP_REQUESTS,
        requests,
        lambda request: asyncio.to_thread(carry_out, engine, request),
        is_outage=postgres.is_outage,
        capacity=1,
    )


def carry_out(engine: sa.Engine, request: ShopRequest) -> RuleSheet | ShopEdited:
    with engine.begin() as connection:
        match request:
            case ReviewRules():
                return review_rules(connection)
            case EditShop():
                return edit_shop(connection, request)
            case LeaveDemo():
                return leave_demo(connection, request)
            case CloseGuide():
                remember(connection, GUIDE_CLOSED, True)
                return ShopEdited()
