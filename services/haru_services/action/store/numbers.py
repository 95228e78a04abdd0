"""Redis remembers the highest confirmation number, which a Postgres that was restored forgets."""

import sqlalchemy as sa
from redis.asyncio import Redis
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_shared.db.postgres import transaction
from haru_shared.db.tables import claim_numbers, claims
from haru_shared.streams import rewinds

KEY, MEMBER = "haru:numbers", "highest"  # a sorted set, since its scores can be made only to rise
SKIPPED = 1000  # more than the transactions under way can draw meanwhile

_TURN = sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext("haru numbers")))
_DRAWN = sa.table(claim_numbers.name, sa.column("last_value"))
_STANDING = sa.select(
    sa.select(sa.func.coalesce(sa.func.max(claims.c.number), 0)).scalar_subquery(),
    _DRAWN.c.last_value,
)


class Numbers:
    def __init__(self, engine: AsyncEngine, redis: Redis) -> None:
        self._engine, self._redis = engine, redis

    async def highest(self) -> int:
        """Any number that is drawn from now on is above it, unless Postgres has gone back."""
        return int(await self._redis.zscore(KEY, MEMBER) or 0)

    async def note(self, number: int) -> None:
        await self._redis.zadd(KEY, {MEMBER: number}, gt=True)

    async def compare(self) -> None:
        """Brings the store that is behind up to the other."""
        given = await self.highest()
        async with transaction(self._engine) as connection:
            stored, drawn = (await connection.execute(_STANDING)).one()
            if stored < given and drawn < given + SKIPPED:
                await connection.execute(_TURN)
                stored, drawn = (await connection.execute(_STANDING)).one()
            if went_back := stored < given and drawn < given + SKIPPED:
                skip = sa.func.setval(claim_numbers.name, given + SKIPPED)
                await connection.execute(sa.select(skip))
        if went_back:
            await rewinds.note(
                self._redis,
                f"Postgres had lost the claims and tickets numbered above {stored}, up to {given}."
                " Customers were told of them: enter them again from haru:events.",
            )
        elif stored > given:
            await self.note(stored)
