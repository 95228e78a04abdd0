"""The callback, which carries an answer that came too late for the skill's response."""

import logging
import time

from pydantic import BaseModel, ValidationError
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.chat.chats import Chat, Thread
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.kakao import held
from haru_services.gateway.channels.kakao.format import NAME, Receipt, is_allowed
from haru_services.gateway.channels.kakao.showing import late, page_for, progress_of, shown
from haru_services.gateway.channels.outbound.courier import NotYet, Parcel, queue
from haru_services.gateway.channels.outbound.outgoing import Outgoing, Undelivered

log = logging.getLogger(__name__)

CALLBACK_SECONDS = 50  # its URL lives for a minute
CALLBACK_DELAY_SECONDS = 0.5  # Kakao must have our `useCallback` before the callback


class _Callback(BaseModel):
    url: str
    until: float


def allowed(url: str | None, origins: list[str]) -> str:
    if url and not is_allowed(url, origins):
        log.warning("A callbackUrl outside HARU_KAKAO_CALLBACK_ORIGINS was not used")
        return ""
    return url or ""


async def promise(connection: AsyncConnection, chat: Chat, key: str, url: str) -> None:
    body = _Callback(url=url, until=time.time() + CALLBACK_SECONDS).model_dump_json()
    parcel = Parcel(NAME, key, chat.thread, chat.customer_id, body)
    await queue(connection, [parcel], CALLBACK_DELAY_SECONDS)


async def send(channels: Channels, outgoing: Outgoing, parcel: Parcel) -> None:
    """Its URL works once, so what it fails to carry stays held."""
    callback, thread = _Callback.model_validate_json(parcel.body), Thread(NAME, parcel.lane)
    progress, left = await progress_of(channels, parcel.key), callback.until - time.time()
    if not progress and left > 0:
        raise NotYet
    if progress == "continued" or left < -CALLBACK_SECONDS:
        return
    async with thread.locked(channels) as connection:
        chat = await thread.chat(connection)
        page = await page_for(channels, connection, chat, "") if progress else None
    if page and not page.bubbles:
        return
    try:
        receipt = await outgoing.post(callback.url, shown(page) if page else late(), {})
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
