"""Turning what went unanswered, or was answered wrongly, into a taught answer."""

from datetime import datetime

import sqlalchemy as sa
from fastapi import APIRouter, Response
from pydantic import AwareDatetime

from haru_prompts.screens import knowledge as says
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.teaching import lessons
from haru_services.gateway.console.teaching.lessons import Group
from haru_services.gateway.console.teaching.likeness import ALIKE, likeness
from haru_services.gateway.console.teaching.personal import Details
from haru_services.gateway.console.teaching.saving import message_for, save, typed_answer
from haru_services.gateway.console.visit import Visit
from haru_shared.korean.text import question_key
from haru_shared.messages.knowledge import TaughtAnswer, phrasings_in
from haru_shared.messages.teaching import EditAnswer, Edited

router = APIRouter(prefix="/teaching")

MOST_GROUPS = 100
MOST_PROPOSED = 20  # phrasings

_ASKED_BEFORE = """
    SELECT t.inquiry_id, n.text FROM notices n JOIN turns t USING (conversation_id)
    WHERE notice_id = :id AND author = 'staff' AND t.at < n.at
    ORDER BY t.inquiry_id IN (SELECT inquiry_id FROM lessons)
        AND t.at > n.at - INTERVAL '4 days' DESC, t.at DESC
    LIMIT 1
"""


@router.get("")
async def listed(visit: Visiting) -> Response:
    groups = await lessons.waiting(visit)
    return await visit.page("knowledge/teaching", groups=groups[:MOST_GROUPS], total=len(groups))


@router.get("/group")
async def show_group(visit: Visiting, id: str) -> Response:
    group = await _group_with(visit, id)
    return await _form(visit, group, link("teaching/group", id=id, seen=group.last_at.isoformat()))


@router.post("/group")
async def teach_group(visit: Visiting, id: str, seen: AwareDatetime) -> Response:
    group = await _group_with(visit, id, seen)
    if "dismiss" in visit.form:
        await lessons.settle(visit, group.lessons, None)
        return visit.done(link("teaching"), says.DISMISSED)
    details, entry = await Details.behind(visit, group), await typed_answer(visit)
    edited = await _teach(visit, entry, details)
    await lessons.settle(visit, _covered(group, details, entry), edited.id)
    return visit.done(link("teaching"), message_for(edited, says.TAUGHT))


@router.get("/correction")
async def show_correction(visit: Visiting, id: str) -> Response:
    group = await lessons.of_turn(visit, id)
    return await _form(visit, group, link("teaching/correction", id=id), correcting=True)


@router.post("/correction")
async def correct(visit: Visiting, id: str) -> Response:
    group = await lessons.of_turn(visit, id)
    if "mark" in visit.form:
        await lessons.mark(visit, id, "wrong")
        return visit.done(_conversation_of(group), says.MARKED)
    return await _teach_turn(visit, group, "wrong")


@router.get("/reply")
async def show_reply(visit: Visiting, id: str) -> Response:
    reply = await visit.row(_ASKED_BEFORE, id=id)
    group = await lessons.of_turn(visit, reply.inquiry_id)
    return await _form(visit, group, link("teaching/reply", id=group.id), replies=[reply.text])


@router.post("/reply")
async def teach_reply(visit: Visiting, id: str) -> Response:
    group = await lessons.of_turn(visit, id)
    return await _teach_turn(visit, group, group.lessons[0].cause or "held")


async def _form(
    visit: Visit,
    group: Group,
    action: str,
    *,
    correcting: bool = False,
    replies: list[str] | None = None,
) -> Response:
    details, similar = (
        await Details.behind(visit, group),
        await lessons.similar_answers(visit, group),
    )
    replies = replies or group.staff_replies
    drafts = [*map(details.as_answer, replies[:1]), *(text for text, _ in group.picks), ""]
    picked = [
        a.id for a in similar if any(a.answer.rstrip(".!")[:100] in p for p, _ in group.picks)
    ]
    return await visit.page(
        "knowledge/lesson",
        group=group,
        action=action,
        correcting=correcting,
        questions=_proposed(group, details),
        draft=drafts[0],
        replies=replies[:3],
        similar=similar,
        chosen=picked[0] if picked and not replies else None,
    )


async def _teach(visit: Visit, entry: TaughtAnswer, details: Details) -> Edited:
    """The form either makes a new answer, or adds its phrasings to the one named in `target`."""
    target = visit.text("target", 18)
    for text in (*entry.questions, "" if target else entry.answer):
        if detail := details.found_in(text):
            raise Problem(says.PERSONAL.format(detail=detail))
    if not target:
        return await save(visit, EditAnswer(actor=visit.name, entry=entry))
    if not entry.questions:
        raise Problem(says.FAULTS["no_question"])
    sql = "SELECT * FROM taught_answers WHERE id = CAST(:id AS bigint)"
    if not (found := await visit.rows(sql, id=target)):
        raise Problem(says.FAULTS["gone"], 409)
    [row] = found
    questions = phrasings_in("\n".join([*row.questions, *entry.questions]))
    entry = TaughtAnswer(questions=questions, answer=row.answer, product_id=row.product_id)
    return await save(
        visit, EditAnswer(actor=visit.name, id=row.id, revision=row.revision, entry=entry)
    )


async def _teach_turn(visit: Visit, group: Group, cause: str) -> Response:
    edited = await _teach(visit, await typed_answer(visit), await Details.behind(visit, group))
    await lessons.mark(visit, group.id, cause)
    await lessons.settle(visit, group.lessons, edited.id)
    return visit.done(_conversation_of(group), message_for(edited, says.TAUGHT))


async def _group_with(visit: Visit, inquiry_id: str, seen: datetime | None = None) -> Group:
    """What came in after the page was opened has not been seen, and goes on waiting."""
    for group in await lessons.waiting(visit):
        if any(lesson.inquiry_id == inquiry_id for lesson in group.lessons):
            return Group([each for each in group.lessons if not seen or each["at"] <= seen])
    raise Problem(says.ALREADY_SETTLED, 409)


def _proposed(group: Group, details: Details) -> tuple[str, ...]:
    return phrasings_in("\n".join(map(details.as_question, group.questions[:MOST_PROPOSED])))


def _covered(group: Group, details: Details, entry: TaughtAnswer) -> list[sa.RowMapping]:
    """A phrasing that staff struck out is another question, and goes on waiting."""
    proposed = _proposed(group, details)
    reworded = [question for question in entry.questions if question not in proposed]
    struck = {
        question_key(question)
        for question in proposed
        if question not in entry.questions
        and not any(likeness(question, other) >= ALIKE / 2 for other in reworded)
    }
    return [e for e in group.lessons if question_key(details.as_question(e.question)) not in struck]


def _conversation_of(group: Group) -> str:
    return link("conversation", id=group.lessons[0].conversation_id)
