"""What is kept of a turn and of a notice."""

import re
from datetime import UTC, datetime
from typing import Any, Literal

from haru_prompts.replies.situations import NOT_FOUND, Situation
from haru_services.gateway.records.lessons import lesson_in
from haru_shared.messages.desk import TRIAL_CHANNEL
from haru_shared.messages.plan import Act
from haru_shared.messages.topics import ANSWERS, TALK, Topic, topics_that
from haru_shared.messages.traces import Trace
from haru_shared.public import Outcome, Reply, Status, without_controls

ANYTHING = "*"  # a subject: this turn may be about whatever came before it

# How a turn ended, as far as can be told before the customer has had time to come back.
Ending = Literal["trial", "talk", "person", "unanswered", "asked", "offered", "answered"]

_NUMBER = re.compile(r"(?<![A-Za-z0-9])[AT]-\d{1,18}")
_WITH_STAFF = {Status.DRAFT, Status.AWAITING_APPROVAL, Status.OPEN}
_GAPS = {
    *NOT_FOUND,
    Situation.NO_CUSTOMER,
    Situation.NOT_UNDERSTOOD,
    Situation.NOT_UNDERSTOOD_AGAIN,
}
# What was not understood, or only a fragment, may still have been about something.
_TALK = (TALK | ANSWERS | {Topic.OVERRIDE}) - {Topic.UNCLEAR, Topic.DETAIL}
_NO_ORDER = _TALK | topics_that(lambda traits: traits.general)


def turn_row(trace: Trace, *, demo: bool) -> dict[str, Any]:
    """On a real shop, what staff try out in the console stays out of the report."""
    inquiry, reply = trace.inquiry, trace.reply
    trial = inquiry.channel == TRIAL_CHANNEL and not demo
    topics = list(dict.fromkeys(need.topic for need in trace.needs))
    numbers = [c.id for c in reply.confirmations] + _NUMBER.findall(reply.text)
    return {
        "inquiry_id": inquiry.inquiry_id,
        "conversation_id": inquiry.conversation_id,
        "customer_id": inquiry.customer_id,
        "at": trace.at,
        "said": inquiry.text,
        "answer": without_controls(reply.text),
        "outcome": reply.outcome,
        "attachments": inquiry.attachments,
        "mentions": list(dict.fromkeys(numbers + trace.order_ids)),
        "ending": "trial" if trial else _ending(trace, topics),
        "topics": topics,
        "subjects": [] if trial else _subjects(trace, topics),
        "no_article": not NOT_FOUND.isdisjoint(trace.situations),
        "picked": [(n.topic, n.act) for n in trace.needs] == [(Topic.POLICY, Act.ANSWER)],
        "taught": Situation.TAUGHT in trace.situations,
        **lesson_in(trace),
        "checklist": trace.checklist,
    }


def notice_row(notice: Reply, entry_id: str) -> dict[str, Any]:
    """Anyone can write to a public stream, so nothing in it is taken to be clean or short."""
    ids = {
        "notice_id": notice.notice_id or entry_id,
        "conversation_id": notice.conversation_id,
        "customer_id": notice.customer_id,
    }
    return {name: without_controls(value)[:400] for name, value in ids.items()} | {
        "at": datetime.fromtimestamp(int(entry_id.partition("-")[0]) / 1000, UTC),
        "author": notice.author,
        "text": without_controls(notice.text),
    }


def _ending(trace: Trace, topics: list[Topic]) -> Ending:
    reply = trace.reply
    if (
        reply.outcome in (Outcome.HANDED_OFF, Outcome.HELD)
        or reply.ticket_id
        or any(c.status in _WITH_STAFF for c in reply.confirmations)
    ):
        return "person"
    if _GAPS.intersection(trace.situations):
        return "unanswered"
    if _TALK.issuperset(topics) and not reply.confirmations:
        return "talk"
    if reply.outcome is Outcome.ASKED:
        return "asked"
    return "offered" if reply.choices else "answered"


def _subjects(trace: Trace, topics: list[Topic]) -> list[str]:
    """Two turns are about the same thing if they share one of these."""
    if Topic.PERSON in topics or trace.reply.outcome is Outcome.HELD:
        return [ANYTHING]
    # An order stays in focus while the talk turns to other things.
    orders = [] if _NO_ORDER.issuperset(topics) else trace.order_ids
    subjects = [f"order:{order_id}" for order_id in orders]
    for topic in (topic for topic in topics if topic not in _TALK):
        named = []
        if topic is Topic.POLICY:
            named = [f"article:{citation}" for citation in trace.reply.citations]
        elif topic in (Topic.STOCK, Topic.PRODUCT):
            named = [f"{topic}:{product_id}" for product_id in _products_named(trace)]
        subjects += named or [f"topic:{topic}"]
    return subjects


def _products_named(trace: Trace) -> list[str]:
    matches = [match for call in trace.calls for match in call.report.get("matches", [])]
    return [
        id_ for match in matches for target in match["targets"] for id_ in target["product_ids"]
    ]
