"""Replies that wait for their user, on a channel that cannot push and limits what it shows."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat.chats import Chat, Thread, update_of
from haru_services.gateway.channels.core.tables import chats, replies
from haru_shared.guests import GUEST_PREFIX
from haru_shared.public import Reply

MOST_READ = 100
BETWEEN = "\n\n"


@dataclass(frozen=True)
class Room:
    bubbles: int
    length: int  # of each, in UTF-16 units: the stricter way to count


@dataclass(frozen=True)
class Page:
    bubbles: list[str]
    choices: list[str]
    more: bool  # it did not all fit
    unshown: dict[int, int]  # what is left of each reply after this page


def pack(texts: Sequence[str], room: Room) -> tuple[list[str], list[str]]:
    """The bubbles, and what is left of each text. Texts share a bubble only when they must."""
    if len(texts) <= room.bubbles and all(_units(text) <= room.length for text in texts):
        return [text for text in texts if text.strip()], [""] * len(texts)
    bubbles: list[str] = []
    left = list(texts)
    for index in range(len(left)):
        while text := left[index]:
            if not text.strip():
                left[index] = ""
            elif bubbles and _units(bubbles[-1] + BETWEEN + text) <= room.length:
                bubbles[-1], left[index] = bubbles[-1] + BETWEEN + text, ""
            elif len(bubbles) < room.bubbles:
                head = _head(text := text.lstrip(), room.length)
                bubbles.append(head)
                left[index] = text[len(head) :]
            else:
                return bubbles, left
    return bubbles, left


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _head(text: str, length: int) -> str:
    """As much as fits, up to a line break or a space where there is one in the second half."""
    head = text.encode("utf-16-le")[: 2 * length].decode("utf-16-le", errors="ignore")
    if head != text:
        for gap in ("\n", ". ", " "):
            if (at := head.rfind(gap)) > len(head) // 2:
                return head[: at + len(gap)]
    return head


async def next_page(
    connection: AsyncConnection, chat: Chat, room: Room, opening: Sequence[str]
) -> Page:
    """With what came for this user as a guest, and never what came for another customer."""
    rows = await connection.execute(
        sa.select(replies.c.number, replies.c.body, replies.c.unshown)
        .join(chats, chats.c.conversation_id == replies.c.conversation_id)
        .where(Thread(chat.channel, chat.thread).chats, replies.c.unshown > 0)
        .where(
            (chats.c.customer_id == chat.customer_id) | chats.c.customer_id.like(f"{GUEST_PREFIX}%")
        )
        .order_by(replies.c.number)
        .limit(MOST_READ)
    )
    held = [(row, Reply.model_validate_json(row.body)) for row in rows]
    answered = {reply.inquiry_id: row.number for row, reply in held if reply.kind == "answer"}
    texts = [
        # "This is taking a while" is stale once the answer has come.
        "" if row.number < answered.get(reply.inquiry_id, 0) else _rest_of(reply, row.unshown)
        for row, reply in held
    ]
    bubbles, left = pack([*opening, *texts], room)
    left = left[len(opening) :]
    answers = [reply for _, reply in held if reply.kind == "answer"]
    asking = answers and answers[-1].conversation_id == chat.conversation_id and not any(left)
    unshown = {
        row.number: min(len(rest), row.unshown) for (row, _), rest in zip(held, left, strict=True)
    }
    more = any(left) or len(held) == MOST_READ
    return Page(bubbles, answers[-1].choices if asking else [], more, unshown)


def _rest_of(reply: Reply, unshown: int) -> str:
    if reply.silent:
        return ""
    if reply.author == "staff" and unshown == len(reply.text):
        return wording.FROM_STAFF.format(text=reply.text)
    return reply.text[-unshown:]


async def mark_shown(connection: AsyncConnection, chat: Chat, page: Page) -> None:
    for number, unshown in page.unshown.items():
        less = sa.func.least(replies.c.unshown, unshown)
        await connection.execute(
            sa.update(replies).where(replies.c.number == number).values(unshown=less)
        )
    if not chat.greeted:
        await connection.execute(update_of(chat.conversation_id).values(greeted=True))
