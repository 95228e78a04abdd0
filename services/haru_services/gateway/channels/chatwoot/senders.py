"""Who wrote a message: the customer in the shop's token, or the one that Chatwoot vouches for.

Chatwoot's `hmac_verified` belongs to a browser's session, and the contact behind it can be
changed with no signature. So only a store that relied on it before still does.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.chatwoot.format import Message
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.identity import (
    BadToken,
    as_customer,
    customer_in,
)
from haru_services.gateway.channels.core.tables import chats, kept_defaults
from haru_shared.db.postgres import patiently
from haru_shared.guests import is_guest

log = logging.getLogger(__name__)

ATTRIBUTE = "haru_token"
_KEPT = sa.select(kept_defaults.c.value).where(kept_defaults.c.name == "chatwoot_identity")


@dataclass(frozen=True)
class Sender:
    customer_id: str | None  # None for a guest
    identifier: str | None = None  # a digest of the contact's, where that is trusted
    changed: bool = False  # the conversation was another contact's before


async def sender_of(channels: Channels, connection: AsyncConnection, message: Message) -> Sender:
    conversation = message.conversation
    if isinstance(token := (conversation.custom_attributes or {}).get(ATTRIBUTE), str):
        with suppress(BadToken):
            return Sender(customer_in(token, channels.settings.identity_secret))
    if not await _trusts_contacts(channels, connection):
        return Sender(None)
    claimed = as_customer(message.sender and message.sender.identifier)
    identifier = claimed and digest(claimed)
    earlier = await connection.execute(sa.select(chats).where(conversation.thread.chats))
    known = {c.identifier if is_guest(c.customer_id) else digest(c.customer_id) for c in earlier}
    customer_id = claimed if conversation.meta.hmac_verified else None
    return Sender(customer_id, identifier, changed=bool(known - {None, identifier}))


async def warn_at_start(channels: Channels) -> None:
    async def trusts_contacts() -> bool:
        async with channels.gateway.engine.connect() as connection:
            return await _trusts_contacts(channels, connection)

    if channels.settings.chatwoot_url is None:
        return
    if await patiently(trusts_contacts):
        log.warning(
            "Chatwoot's contacts are trusted, and a visitor can change theirs. Have the shop's"
            " pages set %s, then set HARU_CHATWOOT_IDENTITY=token: see docs/connecting.md",
            ATTRIBUTE,
        )
    elif channels.settings.identity_secret is None:
        log.warning("Everyone in Chatwoot is a guest until HARU_IDENTITY_SECRET is set")


async def _trusts_contacts(channels: Channels, connection: AsyncConnection) -> bool:
    return (channels.settings.chatwoot_identity or await connection.scalar(_KEPT)) == "contact"
