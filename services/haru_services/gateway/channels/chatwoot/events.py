"""Taking Chatwoot's events: a customer's message, or a change in who has the conversation."""

from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, Request
from pydantic import ValidationError

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat import bursts
from haru_services.gateway.channels.chat.mail import newest_message
from haru_services.gateway.channels.chatwoot.calls import (
    STRAGGLER_SECONDS,
    fall_silent,
    greeted,
    hand_over,
    queue_calls,
)
from haru_services.gateway.channels.chatwoot.format import (
    STATUS_EVENTS,
    Conversation,
    Message,
    check_signature,
    posting,
)
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.identity import as_customer
from haru_services.gateway.channels.core.problems import documented, guarded, invalid
from haru_services.gateway.channels.core.tables import chats, messages
from haru_shared.public import MAX_TEXT_LENGTH, without_controls

MAX_BODY_BYTES = 2 << 20  # a mail comes with its HTML, several times over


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
            told = await greeted(channels, connection, chat, wording.TOO_LONG_FOR_HARU)
            calls = [posting(told), *await hand_over(connection, chat, wording.NOTE_TOO_LONG)]
            await queue_calls(connection, chat, said.key, calls)
        else:
            await bursts.gather(channels, connection, chat, said)
    return True


async def _on_status(channels: Channels, conversation: Conversation) -> None:
    thread, with_staff = conversation.thread, conversation.status in ("open", "snoozed")
    async with thread.locked(channels) as connection:
        if with_staff:
            await fall_silent(connection, thread, STRAGGLER_SECONDS)
        else:
            await connection.execute(sa.update(chats).where(thread.chats).values(silent_until=None))
