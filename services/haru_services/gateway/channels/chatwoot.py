"""Chatwoot, as an agent bot."""

from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, Request
from pydantic import ValidationError
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts import channels as wording
from haru_services.gateway.channels import bursts
from haru_services.gateway.channels.chats import Chat, Thread, update_of
from haru_services.gateway.channels.chatwoot_format import (
    NAME,
    STATUS_EVENTS,
    Call,
    Conversation,
    Message,
    check_signature,
    posting,
)
from haru_services.gateway.channels.context import Channels
from haru_services.gateway.channels.copier import Published
from haru_services.gateway.channels.courier import GiveUp, Parcel, queue
from haru_services.gateway.channels.digests import digest
from haru_services.gateway.channels.identity import as_customer, is_guest
from haru_services.gateway.channels.mail import newest_message
from haru_services.gateway.channels.outgoing import Outgoing, Undelivered
from haru_services.gateway.channels.problems import documented, guarded, invalid
from haru_services.gateway.channels.tables import chats, from_now, messages, replies
from haru_shared.public import MAX_TEXT_LENGTH, Outcome, Reply, without_controls

MAX_BODY_BYTES = 2 << 20  # a mail comes with its HTML, several times over
# Events made before a conversation was opened can arrive after it, and still say "pending".
STRAGGLER_SECONDS = 30
UNTIL_OPENED_SECONDS = 365 * 24 * 60 * 60
QUOTED_MESSAGES, QUOTED_LENGTH = 5, 300


def routes(channels: Channels) -> APIRouter:
    async def admit(request: Request) -> None:
        await check_signature(request, channels.settings.chatwoot_secret)

    router = APIRouter(route_class=guarded(admit, MAX_BODY_BYTES), tags=["channels"])

    @router.post("/channels/chatwoot", responses=documented(401, 413, 422, 429, 503))
    async def chatwoot_event(event: dict[str, Any]) -> dict[str, bool]:
        """The agent bot's webhook URL."""
        incoming = event.get("message_type") == "incoming" and not event.get("private")
        try:
            if event.get("event") == "message_created" and incoming:
                return {"taken": await _on_message(channels, Message.model_validate(event))}
            if event.get("event") in STATUS_EVENTS:
                await _on_status(channels, Conversation.model_validate(event))
        except ValidationError as error:
            raise invalid(error.errors()) from None
        return {"taken": False}

    return router


async def _on_message(channels: Channels, message: Message) -> bool:
    conversation, thread = message.conversation, message.conversation.thread
    text = newest_message(without_controls(message.content or ""))
    files = [file.attachment() for file in message.attachments or []]
    if conversation.status != "pending":
        await _on_status(channels, conversation)
        return False
    await thread.limit(channels)
    # Chatwoot sets `hmac_verified` when the shop's server has signed the contact's identifier.
    verified = conversation.meta.hmac_verified and message.sender
    customer_id = as_customer(verified.identifier) if verified else None
    address = f"/api/v1/accounts/{message.account.id}/conversations/{conversation.id}"
    said = bursts.Said(thread.key_of(message.id), text, files, position=message.id)
    async with thread.locked(channels) as connection:
        repeat = sa.exists().where(messages.c.key == said.key)
        silent = sa.exists().where(thread.chats, chats.c.silent_until > sa.func.now())
        if await connection.scalar(sa.select(repeat | silent)):
            return False
        await connection.execute(sa.update(chats).where(thread.chats).values(silent_until=None))
        chat = await thread.chat_as(connection, customer_id, address)
        if len(text) > MAX_TEXT_LENGTH or len(files) > bursts.MOST_ATTACHMENTS:
            # Half a message could ask for the opposite of the whole, so a person reads it.
            told = await _greeted(channels, connection, chat, wording.TOO_LONG_FOR_HARU)
            calls = [posting(told), *await _hand_over(connection, chat, wording.NOTE_TOO_LONG)]
            await _queue(connection, chat, said.key, calls)
        else:
            await bursts.gather(channels, connection, chat, said)
    return True


async def _on_status(channels: Channels, conversation: Conversation) -> None:
    thread, with_staff = conversation.thread, conversation.status in ("open", "snoozed")
    async with thread.locked(channels) as connection:
        if with_staff:
            await _fall_silent(connection, thread, STRAGGLER_SECONDS)
        else:
            await connection.execute(sa.update(chats).where(thread.chats).values(silent_until=None))


async def _fall_silent(connection: AsyncConnection, thread: Thread, seconds: float) -> None:
    """What the customer is in the middle of saying is for staff now, who see it in Chatwoot."""
    silenced = sa.update(chats).where(thread.chats).values(silent_until=from_now(seconds))
    theirs = list(await connection.scalars(silenced.returning(chats.c.conversation_id)))
    unsent = sa.update(messages).where(messages.c.conversation_id.in_(theirs), bursts.UNSEALED)
    await connection.execute(unsent.values(inquiry_id="", published=True))


async def forward(channels: Channels, connection: AsyncConnection, new: list[Published]) -> bool:
    queued = False
    for each in new:
        reply = each.value
        if isinstance(reply, Reply) and reply.conversation_id.startswith(f"{NAME}:"):
            ours = sa.select(chats).where(chats.c.conversation_id == reply.conversation_id)
            if chat := (await connection.execute(ours)).first():
                calls = await _calls_for(channels, connection, chat, reply)
                queued = await _queue(connection, chat, each.key, calls)
    return queued


async def _calls_for(
    channels: Channels, connection: AsyncConnection, chat: Chat, reply: Reply
) -> list[Call]:
    if reply.author == "staff":
        return [posting(wording.FROM_STAFF.format(text=reply.text))]
    # The room may be someone else's by now; or staff have it, and only a new number must be told.
    replaced = not chat.current and not is_guest(chat.customer_id)
    if replaced or (chat.silent_until and not reply.confirmations):
        return [posting(wording.NOTE_UNSENT.format(text=reply.text), private=True)]
    calls = [posting(await _greeted(channels, connection, chat, reply.text))]
    if (reply.ticket_id or reply.outcome is Outcome.HANDED_OFF) and not chat.silent_until:
        calls += await _hand_over(connection, chat, await _summary(connection, chat, reply))
    return calls


async def _greeted(channels: Channels, connection: AsyncConnection, chat: Chat, text: str) -> str:
    if chat.greeted:
        return text
    await connection.execute(update_of(chat.conversation_id).values(greeted=True))
    opening = [] if channels.greeting() in text else [channels.greeting()]
    opening += [wording.GUEST_SIGN_IN] if is_guest(chat.customer_id) else []
    return f"{' '.join(opening)}\n\n{text}".strip()


async def _hand_over(connection: AsyncConnection, chat: Chat, note: str) -> list[Call]:
    await _fall_silent(connection, Thread(NAME, chat.thread), UNTIL_OPENED_SECONDS)
    return [posting(note, private=True), Call(path="toggle_status", body='{"status": "open"}')]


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


async def _queue(connection: AsyncConnection, chat: Chat, key: str, calls: list[Call]) -> bool:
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
    token = {"api_access_token": settings.chatwoot_token.get_secret_value()}
    try:
        await outgoing.post(str(settings.chatwoot_url).rstrip("/") + call.path, call.body, token)
    except Undelivered as failure:
        # The conversation is gone, or takes no such message.
        raise (GiveUp(failure.cause) if failure.status in (404, 422) else failure) from None
    if call.path.endswith("/toggle_status"):
        silent = Thread(NAME, parcel.lane).chats & chats.c.silent_until.is_not(None)
        opened = sa.update(chats).where(silent).values(silent_until=from_now(STRAGGLER_SECONDS))
        await channels.run(opened)
