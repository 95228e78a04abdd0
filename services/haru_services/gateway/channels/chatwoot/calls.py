"""Calling Chatwoot: Haru's replies, notes for staff, and handing a conversation over."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat.chats import Chat, Thread, update_of
from haru_services.gateway.channels.chatwoot.format import NAME, OPENING, Call, posting
from haru_services.gateway.channels.chatwoot.turns import STRAGGLER_SECONDS, fall_silent
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.tables import chats, from_now, messages, replies
from haru_services.gateway.channels.outbound.copier import Published
from haru_services.gateway.channels.outbound.courier import GiveUp, Parcel, queue
from haru_services.gateway.channels.outbound.outgoing import Outgoing, Undelivered
from haru_shared.guests import is_guest
from haru_shared.public import Outcome, Reply

QUOTED_MESSAGES, QUOTED_LENGTH = 5, 300


async def forward(channels: Channels, connection: AsyncConnection, new: list[Published]) -> bool:
    queued = False
    for each in new:
        reply = each.value
        if isinstance(reply, Reply) and reply.conversation_id.startswith(f"{NAME}:"):
            ours = sa.select(chats).where(chats.c.conversation_id == reply.conversation_id)
            if chat := (await connection.execute(ours)).first():
                calls = await _calls_for(channels, connection, chat, reply)
                queued = await queue_calls(connection, chat, each.key, calls)
    return queued


async def _calls_for(
    channels: Channels, connection: AsyncConnection, chat: Chat, reply: Reply
) -> list[Call]:
    if reply.silent:
        return []
    if reply.author == "staff":
        return [posting(wording.FROM_STAFF.format(text=reply.text))]
    # The room may be someone else's by now; or staff have it, and only a new number must be told.
    replaced = not chat.current and not is_guest(chat.customer_id)
    if replaced or (chat.silent_until and not reply.confirmations):
        return [posting(wording.NOTE_UNSENT.format(text=reply.text), private=True)]
    calls = [posting(await greeted(channels, connection, chat, reply.text))]
    if (reply.ticket_id or reply.outcome is Outcome.HANDED_OFF) and not chat.silent_until:
        calls += await hand_over(connection, chat, await _summary(connection, chat, reply))
    return calls


async def greeted(channels: Channels, connection: AsyncConnection, chat: Chat, text: str) -> str:
    if chat.greeted:
        return text
    await connection.execute(update_of(chat.conversation_id).values(greeted=True))
    opening = [] if channels.greeting() in text else [channels.greeting()]
    opening += [wording.GUEST_SIGN_IN] if is_guest(chat.customer_id) else []
    return f"{' '.join(opening)}\n\n{text}".strip()


async def hand_over(connection: AsyncConnection, chat: Chat, note: str) -> list[Call]:
    await fall_silent(connection, Thread(NAME, chat.thread))
    return [posting(note, private=True), OPENING]


async def _summary(connection: AsyncConnection, chat: Chat, reply: Reply) -> str:
    theirs = sa.select(messages).where(messages.c.conversation_id == chat.conversation_id)
    said = await connection.execute(
        theirs.order_by(messages.c.position.desc()).limit(QUOTED_MESSAGES)
    )
    quoted = [
        " ".join([*row.text.split(), *(file["name"] for file in row.attachments)])[:QUOTED_LENGTH]
        for row in reversed(said.all())
    ]
    ours = sa.select(replies.c.body).where(replies.c.conversation_id == chat.conversation_id)
    told = map(Reply.model_validate_json, await connection.scalars(ours.order_by(replies.c.number)))
    written = [confirmation for each in told for confirmation in each.confirmations]
    customer = None if is_guest(chat.customer_id) else chat.customer_id
    return wording.hand_over_note(reply.ticket_id, customer, quoted, written)


async def queue_calls(connection: AsyncConnection, chat: Chat, key: str, calls: list[Call]) -> bool:
    parcels = [
        Parcel(
            NAME,
            digest(key, index),
            chat.thread,
            chat.customer_id,
            Call(path=f"{chat.address}/{call.path}", body=call.body).model_dump_json(),
        )
        for index, call in enumerate(calls)
    ]
    return await queue(connection, parcels)


async def send(channels: Channels, outgoing: Outgoing, parcel: Parcel) -> None:
    settings, call = channels.settings, Call.model_validate_json(parcel.body)
    if settings.chatwoot_token is None:
        raise Undelivered("HARU_CHATWOOT_URL is not set")
    # Chatwoot documents it with underscores, and nginx drops such a header. Rails reads both.
    token = {"Api-Access-Token": settings.chatwoot_token.get_secret_value()}
    try:
        await outgoing.post(str(settings.chatwoot_url).rstrip("/") + call.path, call.body, token)
    except Undelivered as failure:
        # The conversation is gone, or takes no such message.
        raise (GiveUp(failure.cause) if failure.status in (404, 422) else failure) from None
    if call.path.endswith(OPENING.path):
        silent = Thread(NAME, parcel.lane).chats & chats.c.silent_until.is_not(None)
        opened = sa.update(chats).where(silent).values(silent_until=from_now(STRAGGLER_SECONDS))
        await channels.run(opened)
