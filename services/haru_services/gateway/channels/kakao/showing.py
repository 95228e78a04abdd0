"""Whether a message has its answer, and the bubbles that carry it."""

from typing import Literal

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat.chats import Chat
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.tables import messages, replies
from haru_services.gateway.channels.kakao import held
from haru_services.gateway.channels.kakao.format import ROOM, template_of
from haru_shared.guests import is_guest

Progress = Literal["answered", "continued", ""]


async def progress_of(channels: Channels, key: str) -> Progress:
    """Of a message. The last of a burst gets its answer; the others are "continued"."""
    later = messages.alias("later")
    continued = sa.exists().where(
        later.c.conversation_id == messages.c.conversation_id,
        later.c.id > messages.c.id,
        later.c.inquiry_id.is_not_distinct_from(messages.c.inquiry_id),
    )
    answered = sa.exists().where(
        replies.c.inquiry_id == messages.c.inquiry_id, replies.c.kind == "answer"
    )
    progress = sa.case((continued, "continued"), (answered, "answered"), else_="")
    found = await channels.run(sa.select(progress).where(messages.c.key == key))
    return found[0][0] if found else "continued"


async def page_for(
    channels: Channels, connection: AsyncConnection, chat: Chat, remark: str
) -> held.Page:
    opening = [] if chat.greeted else [channels.greeting()]
    if opening and is_guest(chat.customer_id):
        opening.append(wording.GUEST_LINK)
    first = " ".join([*opening, remark]).strip()
    return await held.next_page(connection, chat, ROOM, [first] if first else [])


def shown(page: held.Page) -> str:
    return template_of(page.bubbles, [wording.SEE_MORE] if page.more else page.choices)


def late(text: str = wording.PREPARING) -> str:
    return template_of([text], [wording.SEE_ANSWER])
