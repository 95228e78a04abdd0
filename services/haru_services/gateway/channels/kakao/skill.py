"""Answering a skill request, within the five seconds that Kakao waits."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa
from fastapi import APIRouter, Request, Response
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat import bursts
from haru_services.gateway.channels.chat.chats import Chat, Thread
from haru_services.gateway.channels.core import identity
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest, is_secret
from haru_services.gateway.channels.core.problems import Refusal, documented, guarded, refusal_for
from haru_services.gateway.channels.core.tables import from_now, messages, replies, responses
from haru_services.gateway.channels.kakao import held
from haru_services.gateway.channels.kakao.callback import allowed, promise
from haru_services.gateway.channels.kakao.format import (
    DEFERRED,
    MEDIA,
    NAME,
    KakaoRequest,
    KakaoUtterance,
    template_of,
)
from haru_services.gateway.channels.kakao.showing import (
    Progress,
    late,
    page_for,
    progress_of,
    shown,
)
from haru_shared.public import MAX_TEXT_LENGTH, Attachment

LAST_CALL_SECONDS = 4.7
UNSEEN_SECONDS = 3600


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
        pressed = bool(body.action and body.action.is_our_button)
        try:
            async with asyncio.timeout(LAST_CALL_SECONDS):
                response = await turn.take(asked, pressed)
        except Exception as error:
            if not isinstance(error, TimeoutError) and refusal_for(error) is None:
                raise
            too_fast = isinstance(error, Refusal) and error.status == 429
            refused = wording.TOO_FAST if too_fast else wording.NOT_TAKEN
            response = late() if turn.taken else template_of([refused])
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
                return await self._show(connection, chat, remark, late(wording.NOTHING_NEW))
            files = [Attachment(url=text)] if MEDIA.fullmatch(text) else []
            said = bursts.Said(self.key, "" if files else text, files, whole=pressed)
            await bursts.gather(channels, connection, chat, said)
        self.taken = True
        channels.bell.ring([chat.conversation_id])  # a request before this one need wait no longer
        look = partial(progress_of, channels, self.key)
        progress = await channels.bell.until(
            chat.conversation_id, look, deadline - time.monotonic()
        )
        async with self.thread.locked(channels) as connection:
            callback = allowed(asked.callback_url, channels.settings.kakao_callback_origins)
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
            plain = template_of([wording.LISTENING]) if progress else late()
            return await self._keep(connection, chat, plain)
        if not progress:
            await promise(connection, chat, self.key, callback)
        return await self._keep(connection, chat, DEFERRED)

    async def _show(self, connection: AsyncConnection, chat: Chat, remark: str, empty: str) -> str:
        page = await page_for(self.channels, connection, chat, remark)
        await held.mark_shown(connection, chat, page)
        return await self._keep(connection, chat, shown(page) if page.bubbles else empty)

    async def _earlier(self, connection: AsyncConnection) -> str | None:
        kept = sa.select(responses.c.body).where(responses.c.key == self.key)
        response: str | None = await connection.scalar(kept)
        return response

    async def _keep(self, connection: AsyncConnection, chat: Chat, response: str) -> str:
        kept = {"key": self.key, "conversation_id": chat.conversation_id, "body": response}
        await connection.execute(sa.insert(responses).values(kept))
        return response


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
