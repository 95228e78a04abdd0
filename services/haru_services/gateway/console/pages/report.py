"""The report by day and by week, and its tables as CSV."""

import asyncio
from collections.abc import Awaitable, Iterable, Sequence
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from haru_prompts.replies import nouns
from haru_prompts.screens import console as words
from haru_services.gateway.console import figures
from haru_services.gateway.console.guard import Visiting
from haru_shared.spreadsheet import to_csv

router = APIRouter(prefix="/report")

TREND_DAYS = 14
TREND_WEEKS = 8
MOST_SHOWN = 10
MOST_EXPORTED = 100_000

Day = Annotated[date | None, Query(ge=date(2000, 1, 1), le=date(2999, 1, 1))]


@router.get("")
async def show(visit: Visiting, day: Day = None) -> Response:
    day = day or visit.clock.today
    days = figures.days_until(day, TREND_DAYS)
    queries: dict[str, Awaitable[object]] = {
        "resolutions": figures.resolutions(visit, day),
        "by_day": figures.outcomes_by_day(visit, days),
        "by_hour": figures.outcomes_by_hour(visit, day),
        "topics": figures.topics(visit, day),
        "questions": figures.without_article(visit, day, MOST_SHOWN),
        "overdue": figures.overdue_refunds(visit, MOST_SHOWN),
        "overdue_count": figures.overdue_count(visit),
    }
    found: dict[str, Any] = dict(zip(queries, await asyncio.gather(*queries.values()), strict=True))
    return await visit.page("report", day=day, following=day + figures.DAY, days=days, **found)


@router.get("/weeks")
async def weeks(visit: Visiting) -> Response:
    return await visit.page("weeks", weeks=await figures.weeks(visit, TREND_WEEKS))


@router.get("/daily.csv")
async def daily(visit: Visiting, day: Day = None) -> Response:
    days, rows = figures.days_until(day or visit.clock.today, TREND_DAYS), []
    by_day = (
        await figures.outcomes_by_day(visit, days),
        await figures.resolutions_by_day(visit, days),
    )
    for each, outcomes, ends in zip(days, *by_day, strict=True):
        messages = [outcomes.total(), *(outcomes[outcome] for outcome in words.OUTCOMES)]
        rows.append([each, *messages, ends.total(), *(ends[end] for end in words.RESOLUTIONS)])
    return _download(f"daily-{days[-1]}", words.DAILY_HEADER, rows)


@router.get("/no-article.csv")
async def no_article(visit: Visiting, day: Day = None) -> Response:
    day = day or visit.clock.today
    rows = [(row.said, row.n) for row in await figures.without_article(visit, day, MOST_EXPORTED)]
    return _download(f"no-article-{day}", words.NO_ARTICLE_HEADER, rows)


@router.get("/overdue.csv")
async def overdue(visit: Visiting) -> Response:
    rows = [
        [*{**row, "kind": nouns.KINDS[row.kind], "status": words.STATUSES[row.status]}.values()]
        for row in await figures.overdue_refunds(visit, MOST_EXPORTED)
    ]
    return _download(f"overdue-{visit.clock.today}", words.OVERDUE_HEADER, rows)


def _download(name: str, header: list[str], rows: Iterable[Sequence[object]]) -> Response:
    headers = {"content-disposition": f'attachment; filename="haru-{name}.csv"'}
    return Response(to_csv(header, rows), media_type="text/csv", headers=headers)
