"""The figures of the report."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from haru_services.gateway.console.visit import Visit
from haru_services.gateway.records.rows import ANYTHING

DAY = timedelta(days=1)
WEEK = 7 * DAY

_WITHIN = "at >= :start AND at < :end AND ending <> 'trial'"
_LATER = """
    SELECT FROM turns later WHERE later.customer_id = t.customer_id
        AND later.at > t.at AND later.at <= t.at + INTERVAL '1 day'
"""
# Buckets by their first moments: cheaper than a time zone's arithmetic on every row.
_BUCKET = "width_bucket(at, CAST(:starts AS timestamptz[])) - 1 AS bucket"
_WITH_NEIGHBOURS = """
    SELECT customer_id, at, ending, outcome, topics, subjects,
        lag(ending) OVER talk = 'person'
            AND at - lag(at) OVER talk <= INTERVAL '1 day' AS with_staff,
        lead(at) OVER talk - at <= INTERVAL '30 minutes' AS goes_on,
        lead(topics) OVER talk AS next_topics,
        lead(ending) OVER talk AS next_ending,
        lead(picked) OVER talk AS next_picked
    FROM turns
    WHERE at >= CAST(:start AS timestamptz) - INTERVAL '1 day'
        AND at < CAST(:end AS timestamptz) + INTERVAL '30 minutes'
        AND ending NOT IN ('trial', 'talk')
    WINDOW talk AS (PARTITION BY conversation_id ORDER BY at)
"""
_TAKEN_UP = """
    goes_on AND CASE ending
        WHEN 'asked' THEN TRUE
        WHEN 'offered' THEN next_topics && topics OR next_picked
        WHEN 'unanswered' THEN outcome = 'asked' OR next_picked
            OR next_ending = 'person' AND next_topics && (topics || ARRAY['person']) END
"""
# A question or an offer that the customer takes up is one inquiry, counted where it ends. What
# they write while staff have the matter belongs to the inquiry that went to staff.
_RESOLUTIONS = f"""
    SELECT {_BUCKET}, CASE
        WHEN ({_TAKEN_UP}) OR outcome = 'held' AND with_staff THEN 'continued'
        WHEN ending IN ('person', 'unanswered') THEN ending
        WHEN EXISTS ({_LATER} AND later.subjects && (t.subjects || CAST(:anything AS text)))
            THEN 'came_back'
        WHEN at > :day_ago THEN 'watching'
        WHEN ending = 'asked' THEN 'left'
        ELSE 'resolved' END AS name, count(*) AS n
    FROM ({_WITH_NEIGHBOURS}) t WHERE {_WITHIN} GROUP BY 1, 2
"""
_OUTCOMES = (
    f"SELECT {_BUCKET}, outcome AS name, count(*) AS n FROM turns WHERE {_WITHIN} GROUP BY 1, 2"
)
_TEACHING = f"""
    SELECT {_BUCKET}, CASE WHEN no_article THEN 'unfound' ELSE 'taught' END AS name, count(*) AS n
    FROM turns WHERE {_WITHIN} AND (no_article OR taught) GROUP BY 1, 2
"""
_LESSONS = f"""
    SELECT {_BUCKET}, action AS name, count(*) AS n FROM audit
    WHERE at >= :start AND at < :end AND action IN ('add_answer', 'edit_answer') GROUP BY 1, 2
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


@dataclass(frozen=True)
class Week:
    monday: date
    endings: Counter[str]  # of its inquiries
    unfound: int  # questions that nothing answered
    taught: int  # those that a taught answer did
    lessons: int  # how often staff added or edited an answer


def days_until(last: date, count: int) -> list[date]:
    return [last - DAY * back for back in reversed(range(count))]


async def outcomes_by_day(visit: Visit, days: list[date]) -> list[Counter[str]]:
    return await _counts(
        visit, _OUTCOMES, [visit.clock.start_of(day) for day in (*days, days[-1] + DAY)]
    )


async def outcomes_by_hour(visit: Visit, day: date) -> list[Counter[str]]:
    span = _span(visit, day)
    hours = [span["start"] + timedelta(hours=hour) for hour in range(24)]
    return await _counts(visit, _OUTCOMES, [*hours, span["end"]])


async def resolutions(visit: Visit, day: date) -> Counter[str]:
    return (await resolutions_by_day(visit, [day]))[0]


async def resolutions_by_day(visit: Visit, days: list[date]) -> list[Counter[str]]:
    return await _resolutions(visit, [visit.clock.start_of(day) for day in (*days, days[-1] + DAY)])


async def weeks(visit: Visit, count: int) -> list[Week]:
    """The latest first."""
    monday = visit.clock.today - DAY * visit.clock.today.weekday()
    mondays = [monday + WEEK * ahead for ahead in range(1 - count, 2)]
    edges = [visit.clock.start_of(day) for day in mondays]
    found = await asyncio.gather(
        _resolutions(visit, edges),
        _counts(visit, _TEACHING, edges),
        _counts(visit, _LESSONS, edges),
    )
    return [
        Week(day, endings, answers["unfound"], answers["taught"], lessons.total())
        for day, endings, answers, lessons in zip(mondays, *found, strict=False)
    ][::-1]


async def topics(visit: Visit, day: date) -> list[sa.RowMapping]:
    return await visit.rows(_TOPICS, **_span(visit, day))


async def without_article(visit: Visit, day: date, most: int) -> list[sa.RowMapping]:
    return await visit.rows(_NO_ARTICLE, **_span(visit, day), most=most)


async def overdue_refunds(visit: Visit, most: int) -> list[sa.RowMapping]:
    return await visit.rows(_OVERDUE, today=visit.clock.today, most=most)


async def overdue_count(visit: Visit) -> int:
    sql = "SELECT count(*) AS n FROM claims WHERE is_open AND deadline < :today"
    return int((await visit.row(sql, today=visit.clock.today)).n)


async def _resolutions(visit: Visit, edges: list[datetime]) -> list[Counter[str]]:
    day_ago = datetime.now(UTC) - DAY
    counts = await _counts(visit, _RESOLUTIONS, edges, anything=ANYTHING, day_ago=day_ago)
    for count in counts:
        del count["continued"]
    return counts


async def _counts(
    visit: Visit, sql: str, edges: list[datetime], **values: Any
) -> list[Counter[str]]:
    counts: list[Counter[str]] = [Counter() for _ in edges[1:]]
    for row in await visit.rows(sql, starts=edges[:-1], start=edges[0], end=edges[-1], **values):
        counts[row.bucket][row.name] = row.n
    return counts


def _span(visit: Visit, day: date) -> dict[str, Any]:
    return {"start": visit.clock.start_of(day), "end": visit.clock.start_of(day + DAY)}
