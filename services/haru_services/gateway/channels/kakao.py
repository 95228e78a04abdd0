"""KakaoTalk, as an Open Builder skill."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ValidationError
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts import channels as wording
from haru_services.gateway.channels import bursts, held, identity
from haru_services.gateway.channels.chats import Chat, Thread
from haru_services.gateway.channels.context import Channels
from haru_services.gateway.channels.courier import NotYet, Parcel, queue
from haru_services.gateway.channels.digests import digest, is_secret
from haru_services.gateway.channels.kakao_format import (
    DEFERRED,
    MEDIA,
    ROOM,
    KakaoRequest,
    KakaoUtterance,
    Receipt,
    is_allowed,
    template_of,
)
from haru_services.gateway.channels.outgoing import Outgoing, Undelivered
from haru_services.gateway.channels.problems import Refusal, documented, guarded, refusal_for
from haru_services.gateway.channels.tables import from_now, messages, replies, responses
from haru_shared.public import MAX_TEXT_LENGTH, Attachment

log = logging.getLogger(__name__)

NAME = "kakao"
LAST_CALL_SECONDS = 4.7
CALLBACK_SECONDS = 50  # its URL lives for a minute
CALLBACK_DELAY_SECONDS = 0.5  # Kakao must have our `useCallback` before the callback
UNSEEN_SECONDS = 3600
Progress = Literal["answered", "continued", ""]


class _Callback(BaseModel):
    url: str
    until: float


def routes(channels: Channels) -> APIRouter:
    async def admit(request: Request) -> None:
        if not is_secret(request.headers.get("x-haru-secret", ""), channels.settings.kakao_secret):
            raise Refusal(401, "unauthorized", "X-Haru-Secret does not match HARU_KAKAO_SECRET")

    router = APIRouter(route_class=guarded(admit), tags=["channels"])

    @router.post("/channels/kakao", responses=documented(401, 413, 422))
    async def kakao_skill(body: KakaoRequest, request: Request) -> Response:
        """The skill's URL. Kakao shows a user only a 200, so a refusal is told in a bubble."""
        asked, thread = body.user_request, Thread(NAME, body.user_request.user.id)
        request_id = request.headers.get("x-request-id") or secrets.token_hex()
        turn = _Turn(channels, thread, thread.key_of(request_id, asked.utterance))
        pressed = bool(body.action and (body.action.client_extra or {}).get("haru"))
        try:
            async with asyncio.timeout(LAST_CALL_SECONDS):
                response = await turn.take(asked, pressed)
        except Exception as error:
            if not isinstance(error, TimeoutError) and refusal_for(error) is None:
                raise
            too_fast = isinstance(error, Refusal) and error.status == 429
            refused = wording.TOO_FAST if too_fast else wording.NOT_TAKEN
            response = _late() if turn.taken else template_of([refused])
        return Response(response, media_type="application/json")

    return router


@dataclass
class _Turn:
    channels: Channels
    thread: Thread
    key: str
    taken: bool = False  # the message is stored, and will be answered whatever happens now

    async def take(self, asked: KakaoUtterance, pressed: bool) -> str:
        channels, text = self.channels, asked.utterance.strip()
        deadline = time.monotonic() + channels.settings.kakao_seconds
        await self.thread.limit(channels)
        async with self.thread.locked(channels) as connection:
            if earlier := await self._earlier(connection):
                return earlier
            chat, remark = await self._without_haru(connection, text)
            if remark is not None:
                return await self._show(connection, chat, remark, _late(wording.NOTHING_NEW))
            files = [Attachment(url=text)] if MEDIA.fullmatch(text) else []
            said = bursts.Said(self.key, "" if files else text, files, whole=pressed)
            await bursts.gather(channels, connection, chat, said)
        self.taken = True
        channels.bell.ring([chat.conversation_id])  # a request before this one need wait no longer
        look = partial(_progress, channels, self.key)
        progress = await channels.bell.until(
            chat.conversation_id, look, deadline - time.monotonic()
        )
        async with self.thread.locked(channels) as connection:
            callback = _allowed(asked.callback_url, channels.settings.kakao_callback_origins)
            return await self._earlier(connection) or await self._end(
                connection, progress, callback
            )

    async def _without_haru(
        self, connection: AsyncConnection, text: str
    ) -> tuple[Chat, str | None]:
        """The chat, and a remark if the message is the adapter's own business and no inquiry."""
        if token := identity.TOKEN.search(text):
            return await self._link(connection, token[0])
        if "".join(text.split()) == "".join(wording.UNLINK.split()):
            return await self.thread.chat_as(connection, None), wording.UNLINKED
        chat = await self.thread.chat(connection)
        if len(text) > MAX_TEXT_LENGTH:
            return chat, wording.TOO_LONG.format(limit=MAX_TEXT_LENGTH)
        fetching = text in ("", wording.SEE_ANSWER, wording.SEE_MORE)
        # A "네" to "one moment" must not accept an offer that its writer has never seen.
        unseen = wording.ASSENT.fullmatch(text) and await _has_unseen_answer(connection, chat)
        return chat, "" if fetching or unseen else None

    async def _link(self, connection: AsyncConnection, token: str) -> tuple[Chat, str]:
        link = digest(token.rpartition(".")[0])
        with suppress(identity.BadToken):
            customer_id = identity.customer_in(token, self.channels.settings.identity_secret)
            with suppress(sa.exc.IntegrityError):  # it has been used
                async with connection.begin_nested():
                    await self.thread.start(connection, customer_id, link=link)
        chat = await self.thread.chat(connection)
        return chat, wording.LINKED if chat.link == link else wording.NOT_LINKED

    async def _end(self, connection: AsyncConnection, progress: Progress, callback: str) -> str:
        chat = await self.thread.chat(connection)
        if progress == "answered":
            return await self._show(connection, chat, "", template_of([wording.LISTENING]))
        if not callback:
            plain = template_of([wording.LISTENING]) if progress else _late()
            return await self._keep(connection, chat, plain)
        if not progress:
            body = _Callback(url=callback, until=time.time() + CALLBACK_SECONDS).model_dump_json()
            parcel = Parcel(NAME, self.key, self.thread.name, chat.customer_id, body)
            await queue(connection, [parcel], CALLBACK_DELAY_SECONDS)
        return await self._keep(connection, chat, DEFERRED)

    async def _show(self, connection: AsyncConnection, chat: Chat, remark: str, empty: str) -> str:
        page = await _page(self.channels, connection, chat, remark)
        await held.mark_shown(connection, chat, page)
        return await self._keep(connection, chat, _shown(page) if page.bubbles else empty)

    async def _earlier(self, connection: AsyncConnection) -> str | None:
        kept = sa.select(responses.c.body).where(responses.c.key == self.key)
        response: str | None = await connection.scalar(kept)
        return response

    async def _keep(self, connection: AsyncConnection, chat: Chat, response: str) -> str:
        kept = {"key": self.key, "conversation_id": chat.conversation_id, "body": response}
        await connection.execute(sa.insert(responses).values(kept))
        return response


async def _progress(channels: Channels, key: str) -> Progress:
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


async def _has_unseen_answer(connection: AsyncConnection, chat: Chat) -> bool:
    """Whether the last inquiry's answer is still to come, or to be shown."""
    shown = sa.exists().where(
        replies.c.inquiry_id == messages.c.inquiry_id,
        replies.c.kind == "answer",
        replies.c.unshown == 0,
    )
    last = (
        sa.select(~bursts.UNSEALED & ~shown & (messages.c.at > from_now(-UNSEEN_SECONDS)))
        .where(messages.c.conversation_id == chat.conversation_id)
        .order_by(messages.c.id.desc())
    )
    return bool(await connection.scalar(last.limit(1)))


async def _page(
    channels: Channels, connection: AsyncConnection, chat: Chat, remark: str
) -> held.Page:
    opening = [] if chat.greeted else [channels.greeting()]
    if opening and identity.is_guest(chat.customer_id):
        opening.append(wording.GUEST_LINK)
    first = " ".join([*opening, remark]).strip()
    return await held.next_page(connection, chat, ROOM, [first] if first else [])


def _shown(page: held.Page) -> str:
    return template_of(page.bubbles, [wording.SEE_MORE] if page.more else page.choices)


def _late(text: str = wording.PREPARING) -> str:
    return template_of([text], [wording.SEE_ANSWER])


def _allowed(url: str | None, origins: list[str]) -> str:
    if url and not is_allowed(url, origins):
        log.warning("A callbackUrl outside HARU_KAKAO_CALLBACK_ORIGINS was not used")
        return ""
    return url or ""


async def send(channels: Channels, outgoing: Outgoing, parcel: Parcel) -> None:
    """The callback. Its URL works once, so what it fails to carry stays held."""
    callback, thread = _Callback.model_validate_json(parcel.body), Thread(NAME, parcel.lane)
    progress, left = await _progress(channels, parcel.key), callback.until - time.time()
    if not progress and left > 0:
        raise NotYet
    if progress == "continued" or left < -CALLBACK_SECONDS:
        return
    async with thread.locked(channels) as connection:
        chat = await thread.chat(connection)
        page = await _page(channels, connection, chat, "") if progress else None
    if page and not page.bubbles:
        return
    try:
        receipt = await outgoing.post(callback.url, _shown(page) if page else _late(), {})
        status = Receipt.model_validate_json(receipt).status
    except (Undelivered, ValidationError) as failure:
        if isinstance(failure, Undelivered) and failure.cause == "ConnectError":
            raise  # the URL is unused
        status = "ERROR"
    if status != "SUCCESS":
        log.warning("Kakao did not take a callback; its replies stay held")
    elif page:
        async with thread.locked(channels) as connection:
            await held.mark_shown(connection, chat, page)
