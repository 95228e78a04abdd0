"""What the jobs and the requests are given to work with."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.connector.accounts import Accounts
from haru_services.connector.core.ledger import Ledger
from haru_services.connector.core.schedule import Schedule
from haru_services.connector.core.settings import ConnectorSettings
from haru_shared.db.postgres import transaction
from haru_shared.streams.current_shop import CurrentShop


@dataclass(frozen=True)
class Connector:
    settings: ConnectorSettings
    redis: Redis
    engine: AsyncEngine
    shop: CurrentShop
    ledger: Ledger
    accounts: Accounts
    schedule: Schedule

    async def run(self, statement: sa.Executable) -> "sa.CursorResult[*tuple[Any, ...]]":
        async with transaction(self.engine) as connection:
            return await connection.execute(statement)
