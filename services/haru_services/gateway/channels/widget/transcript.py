"""What a visitor is shown: their own chat, and what staff have sent to the ones they came from."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import BaseModel

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat.chats import Thread
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.tables import chats, messages, replies
from haru_services.gateway.channels.http.conversations import PAGE
from haru_services.gateway.channels.widget.visitors import Visitor
from haru_shared.guests import order_opened_by
from haru_shared.public import DELAY_NOTICE, Reply

POLL_SECONDS = 25

Rows = Sequence[sa.Row[Any]]


class Bubble(BaseModel):
    author: Literal["customer", "haru", "staff"]
    text: str
    id: str | None = None  # of a customer's message, so that the tab which sent it shows it once
    choices: list[str] | None = []  # None leaves the buttons as they are
    form: Literal["order", "contact"] | None = None  # offered to a guest
    unread: bool = False


class Bubbles(BaseModel):
    lines: list[Bubble]
    after: int | None  # the last reply; None while there is no chat to follow
    said: int = 0  # the customer's last message
    order_id: str | None = None  # that a guest has open


def key_for(thread: Thread, message_id: str) -> str:
    return f"{thread.key_of()}:{message_id}"


async def so_far(channels: Channels, visitor: Visitor) -> Bubbles:
    told = await channels.run(_replies_to(visitor).order_by(replies.c.number.desc()).limit(PAGE))
    typed = await channels.run(_messages_of(visitor).order_by(messages.c.id.desc()).limit(PAGE))
    page = _page(visitor, told[::-1], typed[::-1], 0, 0)
    page.lines = [Bubble(author="haru", text=_greeting(channels, visitor)), *page.lines[-PAGE:]]
    if not (told or typed or await _live_chat(channels, visitor)):
        page.after = None
    return page


async def next_lines(channels: Channels, visitor: Visitor, after: int, said: int | None) -> Bubbles:
    """As soon as there are any. With no `said`, only replies."""
    look = partial(_since, channels, visitor, after, said)
    where = await _live_chat(channels, visitor) or visitor.thread.key_of()
    found = await channels.bell.until(where, look, POLL_SECONDS)
    told, typed = found or ((), ())
    return _page(visitor, told, typed, after, said or 0)


async def mark_read(channels: Channels, visitor: Visitor, after: int) -> None:
    shown = _replies_to(visitor).with_only_columns(replies.c.number).correlate(None)
    unread = replies.c.number.in_(shown.where(replies.c.number <= after, replies.c.unshown > 0))
    await channels.run(sa.update(replies).where(unread).values(unshown=0))


async def _live_chat(channels: Channels, visitor: Visitor) -> str | None:
    """The conversation that a reply is likeliest to come in."""
    for thread in visitor.threads:
        if found := await channels.run(thread.current):
            return str(found[0].conversation_id)
    return None


async def _since(
    channels: Channels, visitor: Visitor, after: int, said: int | None
) -> tuple[Rows, Rows] | None:
    # Replies first, so that none is given before the message that it answers.
    newer = _replies_to(visitor).where(replies.c.number > after)
    told = await channels.run(newer.order_by(replies.c.number).limit(PAGE))
    typed: Rows = ()
    if said is not None:
        later = _messages_of(visitor).where(messages.c.id > said)
        typed = await channels.run(later.order_by(messages.c.id).limit(PAGE))
    return (told, typed) if told or typed else None


def _replies_to(visitor: Visitor) -> "sa.Select[*tuple[Any, ...]]":
    is_own = visitor.thread.chats
    return (
        sa.select(replies, is_own.label("is_own"))
        .join(chats, chats.c.conversation_id == replies.c.conversation_id)
        .where(sa.or_(*(thread.chats for thread in visitor.threads)))
        .where(is_own | (replies.c.kind == "notice"))
    )


def _messages_of(visitor: Visitor) -> "sa.Select[*tuple[Any, ...]]":
    return sa.select(messages).join(chats).where(visitor.thread.chats)


def _page(visitor: Visitor, told: Rows, typed: Rows, after: int, said: int) -> Bubbles:
    timed = [
        (row.at, Bubble(author="customer", text=row.text, id=row.key.partition(":")[2] or None))
        for row in typed
    ]
    timed += [(row.at, bubble) for row in told if (bubble := _bubble(visitor, row))]
    return Bubbles(
        lines=[bubble for _, bubble in sorted(timed, key=lambda pair: pair[0])],
        after=told[-1].number if told else after,
        said=typed[-1].id if typed else said,
        order_id=_open_order(visitor),
    )


def _bubble(visitor: Visitor, row: sa.Row[Any]) -> Bubble | None:
    reply = Reply.model_validate_json(row.body)
    if reply.silent or (not row.is_own and (reply.notice_id or "").startswith(DELAY_NOTICE)):
        return None
    bubble = Bubble(author=reply.author, text=reply.text, choices=None, unread=row.unshown > 0)
    # An offer stands through a notice of Haru's, and ends once staff have spoken.
    if row.is_own and (reply.kind == "answer" or reply.author == "staff"):
        bubble.choices = reply.choices
    if visitor.member_id is None:
        bubble.form = "contact" if reply.ticket_id else "order" if reply.needs_identity else None
    return bubble


def _open_order(visitor: Visitor) -> str | None:
    return order_opened_by(visitor.customer_id or "")


def _greeting(channels: Channels, visitor: Visitor) -> str:
    if visitor.member_id:
        return channels.greeting()
    order_id = _open_order(visitor)
    hint = wording.ORDER_OPENED.format(order_id=order_id) if order_id else wording.GUEST_FORM
    return f"{channels.greeting()} {hint}"
