"""Taking Chatwoot's events: a customer's message, or a change in who has the conversation."""

from typing import Any

import sqlalchemy as sa
from fastapi import APIRouter, Request
from pydantic import ValidationError
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat import bursts
from haru_services.gateway.channels.chat.chats import Chat, update_of
from haru_services.gateway.channels.chat.mail import newest_message, with_subject
from haru_services.gateway.channels.chatwoot import tickets, turns
from haru_services.gateway.channels.chatwoot.calls import greeted, hand_over, queue_calls
from haru_services.gateway.channels.chatwoot.format import (
    OPENING,
    STATUS_EVENTS,
    Conversation,
    Message,
    check_signature,
    posting,
)
from haru_services.gateway.channels.chatwoot.senders import sender_of
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.problems import documented, guarded, invalid, refusal_for
from haru_services.gateway.channels.core.tables import deliveries, messages
from haru_shared.public import MAX_TEXT_LENGTH, without_controls

MAX_BODY_BYTES = 2 << 20  # a mail comes with its HTML, several times over


def routes(channels: Channels) -> APIRouter:
    async def admit(request: Request) -> None:
        await check_signature(request, channels.settings.chatwoot_secret)

    router = APIRouter(route_class=guarded(admit, MAX_BODY_BYTES), tags=["channels"])

    @router.post("/channels/chatwoot", responses=documented(401, 413, 422, 429, 500))
    async def chatwoot_event(event: dict[str, Any]) -> dict[str, bool]:
        """The agent bot's webhook URL."""
        try:
            return {"taken": await _on_event(channels, event)}
        except ValidationError as error:
            raise invalid(error.errors()) from None
        except Exception as error:
            if (refusal := refusal_for(error)) is None or refusal.status != 503:
                raise
            # Chatwoot sends an event again after these two statuses, and after no other.
            refusal.status = 429 if refusal.problem.error == "overloaded" else 500
            raise refusal from None

    return router


async def _on_event(channels: Channels, event: dict[str, Any]) -> bool:
    if event.get("event") in STATUS_EVENTS:
        await _on_status(channels, Conversation.model_validate(event))
    elif event.get("event") == "message_created" and not event.get("private"):
        if event.get("message_type") == "incoming":
            return await _on_customer(channels, Message.model_validate(event))
        if event.get("message_type") == "outgoing":
            await _on_answer(channels, Message.model_validate(event))
    return False


async def _on_customer(channels: Channels, message: Message) -> bool:
    conversation, thread = message.conversation, message.conversation.thread
    if message.mail.auto_reply:
        return False
    if conversation.status != "pending":
        await _on_status(channels, conversation)
        return False
    await thread.limit(channels)
    key = thread.key_of(message.id)
    async with thread.locked(channels) as connection:
        repeat = sa.exists().where(messages.c.key == key)
        if await connection.scalar(sa.select(repeat | turns.is_with_staff(thread))):
            return False
        earlier = (await connection.execute(thread.current)).first()
        if earlier and await connection.scalar(sa.select(turns.has_an_agent(thread))):
            # Agents are not shown what is pending, and this is an answer to one of them.
            await queue_calls(connection, earlier, key, [OPENING])
            return False
        await turns.resume(connection, thread)
        await _take(channels, connection, message, _said(message, key, first=not earlier), earlier)
    return True


def _said(message: Message, key: str, *, first: bool) -> bursts.Said:
    text = newest_message(without_controls(message.content or ""))
    if first:
        text = with_subject(without_controls(message.mail.subject or ""), text)
    files = [file.attachment() for file in message.attachments or []]
    return bursts.Said(key, text, files, position=message.id)


async def _take(
    channels: Channels,
    connection: AsyncConnection,
    message: Message,
    said: bursts.Said,
    earlier: Chat | None,
) -> None:
    async def leave_to_staff(chat: Chat, text: str, note: str) -> None:
        told = posting(await greeted(channels, connection, chat, text))
        await queue_calls(
            connection, chat, said.key, [told, *await hand_over(connection, chat, note)]
        )

    sender = await sender_of(channels, connection, message)
    if earlier and sender.changed:
        await leave_to_staff(earlier, wording.IDENTITY_CHANGED, wording.NOTE_IDENTITY_CHANGED)
        return
    chat = await message.conversation.thread.chat_as(
        connection, sender.customer_id, message.address
    )
    if sender.identifier and not chat.identifier:
        await connection.execute(
            update_of(chat.conversation_id).values(identifier=sender.identifier)
        )
    if len(said.text) > MAX_TEXT_LENGTH or len(said.attachments) > bursts.MOST_ATTACHMENTS:
        # Half a message could ask for the opposite of the whole, so a person reads it.
        await leave_to_staff(chat, wording.TOO_LONG_FOR_HARU, wording.NOTE_TOO_LONG)
    else:
        await bursts.gather(channels, connection, chat, said)


async def _on_answer(channels: Channels, message: Message) -> None:
    """An agent's reply leaves the conversation pending, so only this tells that one is there."""
    thread, status = message.conversation.thread, message.conversation.status
    if not message.is_by_a_person:
        return
    async with thread.locked(channels) as connection:
        if not (await connection.execute(thread.current)).first():
            await thread.start(connection, None, address=message.address)
        if status == "resolved":  # a last word
            await turns.resume(connection, thread, after_staff=True)
        else:
            await turns.fall_silent(connection, thread, agent_there=status == "pending")


async def _on_status(channels: Channels, conversation: Conversation) -> None:
    thread = conversation.thread
    async with thread.locked(channels) as connection:
        if conversation.status in ("open", "snoozed"):
            await turns.fall_silent(connection, thread, turns.STRAGGLER_SECONDS)
            return
        # That change comes with the customer's next message, and may arrive after its answer.
        await turns.resume(connection, thread, after_staff=not conversation.is_back_from_resolved)
        if conversation.status == "resolved":
            await connection.execute(sa.delete(deliveries).where(turns.opening(thread)))
            await tickets.queue_closing(connection, thread)
    channels.deliveries_due.set()
