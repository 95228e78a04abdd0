"""The questions that wait to be taught, in groups, with the answers that suggest themselves."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from haru_services.gateway.console.teaching.likeness import ALIKE, grouped, likeness, without_name
from haru_services.gateway.console.visit import Visit
from haru_shared.korean.reply_rules import CITATION
from haru_shared.korean.text import question_key
from haru_shared.messages.knowledge import MAX_QUESTION_LENGTH

MOST_WAITING = 2000
MOST_SIMILAR = 5

_NEXT_TURN = """
    FROM turns next WHERE next.conversation_id = t.conversation_id AND next.at > t.at
    ORDER BY next.at LIMIT 1
"""
# What staff wrote first after it, in the conversation or on closing its ticket.
_STAFF_REPLY = """COALESCE(
    (SELECT text FROM notices n WHERE n.conversation_id = t.conversation_id AND author = 'staff'
        AND n.at > t.at AND n.at < t.at + INTERVAL '4 days' ORDER BY n.at LIMIT 1),
    (SELECT note FROM claims c WHERE c.conversation_id = t.conversation_id AND kind = 'ticket'
        AND note <> '' AND strpos(summary, left(l.question, 100)) > 0 ORDER BY number LIMIT 1)
)"""
_COLUMNS = f"""
    t.inquiry_id, t.conversation_id, t.customer_id, t.at, t.answer, l.cause, l.product_id,
    left(COALESCE(l.question, t.said), {MAX_QUESTION_LENGTH}) AS question,
    (SELECT name FROM customers c WHERE c.customer_id = t.customer_id) AS customer_name,
    {_STAFF_REPLY} AS staff_reply,
    (SELECT CASE WHEN picked THEN answer END {_NEXT_TURN}) AS picked
"""
_WAITING = f"""
    SELECT {_COLUMNS} FROM lessons l JOIN turns t USING (inquiry_id)
    WHERE settled_by IS NULL AND CASE cause
        WHEN 'held' THEN {_STAFF_REPLY} IS NOT NULL
        WHEN 'unplaced' THEN (SELECT topics && t.topics {_NEXT_TURN}) IS NOT TRUE
        ELSE TRUE END
    ORDER BY t.at DESC LIMIT {MOST_WAITING}
"""
_OF_A_TURN = f"""
    SELECT {_COLUMNS} FROM turns t LEFT JOIN lessons l USING (inquiry_id) WHERE t.inquiry_id = :id
"""
_MARK = """
    INSERT INTO lessons (inquiry_id, cause, question)
    SELECT inquiry_id, :cause, said FROM turns WHERE inquiry_id = :id
    ON CONFLICT (inquiry_id) DO UPDATE SET cause = :cause, settled_by = NULL, answer_id = NULL
"""
_SETTLE = """
    UPDATE lessons SET settled_by = :name, answer_id = :answer_id WHERE inquiry_id = ANY(:ids)
"""


@dataclass(frozen=True)
class Group:
    lessons: list[sa.RowMapping]  # the commonest phrasing first

    @property
    def id(self) -> str:
        return str(self.lessons[0].inquiry_id)

    @property
    def last_at(self) -> datetime:
        times: list[datetime] = [lesson["at"] for lesson in self.lessons]
        return max(times)

    @property
    def questions(self) -> list[str]:
        return list({question_key(each.question): each.question for each in self.lessons}.values())

    @property
    def is_wrong(self) -> bool:
        return any(lesson.cause == "wrong" for lesson in self.lessons)

    @property
    def product_id(self) -> str | None:
        products = {lesson.product_id for lesson in self.lessons}
        return products.pop() if len(products) == 1 else None

    @property
    def staff_replies(self) -> list[str]:
        return list(dict.fromkeys(each.staff_reply for each in self.lessons if each.staff_reply))

    @property
    def picks(self) -> list[tuple[str, int]]:
        """What customers chose among Haru's suggestions, with how many did."""
        chosen = (CITATION.sub("", each.picked) for each in self.lessons if each.picked)
        return Counter(chosen).most_common(3)


async def waiting(visit: Visit) -> list[Group]:
    """The most asked first. A question that has been taught some other way no longer waits."""
    lessons, answers = await asyncio.gather(visit.rows(_WAITING), _answers(visit))
    return await asyncio.to_thread(_groups, lessons, answers)


async def of_turn(visit: Visit, inquiry_id: str) -> Group:
    return Group([await visit.row(_OF_A_TURN, id=inquiry_id)])


async def similar_answers(visit: Visit, group: Group) -> list[sa.RowMapping]:
    """Those that customers picked or were given come first."""
    given = [lesson.answer for lesson in group.lessons[:1]] + [text for text, _ in group.picks]
    questions = group.questions[:3]

    def fit(row: sa.RowMapping) -> float:
        if any(row.answer.rstrip(".!")[:100] in text for text in given):
            return 2
        return max(likeness(ours, theirs) for ours in questions for theirs in row.questions)

    def best(rows: list[sa.RowMapping]) -> list[sa.RowMapping]:
        return sorted((row for row in rows if fit(row) >= ALIKE / 3), key=fit, reverse=True)

    return (await asyncio.to_thread(best, await _answers(visit)))[:MOST_SIMILAR]


async def mark(visit: Visit, inquiry_id: str, cause: str) -> None:
    await visit.rows(_MARK, id=inquiry_id, cause=cause)


async def settle(visit: Visit, lessons: list[sa.RowMapping], answer_id: int | None) -> None:
    ids = [lesson.inquiry_id for lesson in lessons]
    await visit.rows(_SETTLE, name=visit.name, answer_id=answer_id, ids=ids)


async def _answers(visit: Visit) -> list[sa.RowMapping]:
    return await visit.rows("SELECT * FROM taught_answers ORDER BY id")


def _groups(lessons: list[sa.RowMapping], answers: list[sa.RowMapping]) -> list[Group]:
    taught = {(row.product_id, question_key(q)) for row in answers for q in row.questions}

    def is_taught(lesson: sa.RowMapping) -> bool:
        key = question_key(lesson.question)
        return (None, key) in taught or (lesson.product_id, key) in taught

    left = [lesson for lesson in lessons if lesson.cause == "wrong" or not is_taught(lesson)]
    places = grouped([without_name(each.question, each.customer_name) for each in left])
    groups = [Group([left[at] for at in each]) for each in places]
    return sorted(groups, key=lambda group: (len(group.lessons), group.last_at), reverse=True)
