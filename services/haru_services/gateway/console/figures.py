"""The figures of the daily report."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from haru_services.gateway.console.visit import Visit
from haru_services.gateway.records.rows import ANYTHING

DAY = timedelta(days=1)

_WITHIN = "at >= :start AND at < :end AND ending <> 'trial'"
_LATER = """
    SELECT FROM turns later WHERE later.customer_id = t.customer_id
        AND later.at > t.at AND later.at <= t.at + INTERVAL '1 day'
"""
_NEXT_TOPICS = """
    SELECT topics FROM turns later WHERE later.conversation_id = t.conversation_id
        AND later.at > t.at AND later.at <= t.at + INTERVAL '30 minutes' AND later.ending <> 'talk'
    ORDER BY later.at LIMIT 1
"""
# A question or an offer that the customer takes up is one inquiry, counted where it ends.
_RESOLUTIONS = f"""
    SELECT CASE
        WHEN ending = 'person' THEN 'person'
        WHEN ending = 'unanswered' THEN 'unanswered'
        WHEN CASE ending
            WHEN 'asked' THEN ({_NEXT_TOPICS}) IS NOT NULL
            WHEN 'offered' THEN ({_NEXT_TOPICS}) && topics END THEN 'continued'
        WHEN EXISTS ({_LATER} AND later.subjects && (t.subjects || CAST(:anything AS text)))
            THEN 'came_back'
        WHEN at > :day_ago THEN 'watching'
        WHEN ending = 'asked' THEN 'left'
        ELSE 'resolved' END AS resolution, count(*) AS n
    FROM turns t WHERE {_WITHIN} AND ending <> 'talk' GROUP BY 1
"""
# Buckets by their first moments: cheaper than a time zone's arithmetic on every row.
_OUTCOMES = f"""
    SELECT width_bucket(at, CAST(:starts AS timestamptz[])) - 1 AS bucket, outcome, count(*) AS n
    FROM turns WHERE {_WITHIN} GROUP BY 1, 2
"""
_TOPICS = f"""
    SELECT topic, count(*) AS n FROM turns, unnest(topics) topic
    WHERE {_WITHIN} AND ending <> 'talk' GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 8
"""
_NO_ARTICLE = f"""
    SELECT said, count(*) AS n, max(inquiry_id) AS inquiry_id FROM turns
    WHERE {_WITHIN} AND no_article GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT :most
"""
_OVERDUE = """
    SELECT id, kind, status, order_id, customer_id, CAST(terms ->> 'amount' AS bigint) AS amount,
        refund_due
    FROM claims WHERE is_open AND deadline < :today ORDER BY deadline, number LIMIT :most
"""


def days_until(last: date, count: int) -> list[date]:
    return [last - DAY * back for back in reversed(range(count))]


async def outcomes_by_day(visit: Visit, days: list[date]) -> list[Counter[str]]:
    return await _outcomes(visit, [visit.clock.start_of(day) for day in (*days, days[-1] + DAY)])


async def outcomes_by_hour(visit: Visit, day: date) -> list[Counter[str]]:
    span = _span(visit, day)
    hours = [span["start"] + timedelta(hours=hour) for hour in range(24)]
    return await _outcomes(visit, [*hours, span["end"]])


async def resolutions(visit: Visit, day: date) -> Counter[str]:
    day_ago = datetime.now(UTC) - DAY
    rows = await visit.rows(_RESOLUTIONS, **_span(visit, day), anything=ANYTHING, day_ago=day_ago)
    return Counter({row.resolution: row.n for row in rows if row.resolution != "continued"})


async def topics(visit: Visit, day: date) -> list[sa.RowMapping]:
    return await visit.rows(_TOPICS, **_span(visit, day))


async def without_article(visit: Visit, day: date, most: int) -> list[sa.RowMapping]:
    return await visit.rows(_NO_ARTICLE, **_span(visit, day), most=most)


async def overdue_refunds(visit: Visit, most: int) -> list[sa.RowMapping]:
    return await visit.rows(_OVERDUE, today=visit.clock.today, most=most)


async def overdue_count(visit: Visit) -> int:
    sql = "SELECT count(*) AS n FROM claims WHERE is_open AND deadline < :today"
    return int((await visit.row(sql, today=visit.clock.today)).n)


async def _outcomes(visit: Visit, edges: list[datetime]) -> list[Counter[str]]:
    counts: list[Counter[str]] = [Counter() for _ in edges[1:]]
    for row in await visit.rows(_OUTCOMES, starts=edges[:-1], start=edges[0], end=edges[-1]):
        counts[row.bucket][row.outcome] = row.n
    return counts


def _span(visit: Visit, day: date) -> dict[str, Any]:
    return {"start": visit.clock.start_of(day), "end": visit.clock.start_of(day + DAY)}
