"""Connecting, checking and disconnecting, and the other things that are asked of the connector."""

import asyncio
import json
import secrets
import time
from contextlib import suppress

from haru_prompts.screens.platforms import PLATFORMS
from haru_services.connector.context import Connector
from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.platform import Platform
from haru_services.connector.jobs import boards, syncing
from haru_services.connector.runner import problem_of
from haru_shared.db.postgres import is_outage
from haru_shared.messages import connector as asked
from haru_shared.messages.connector import Handled, Problem
from haru_shared.vault import NoKey, unseal

CONSENT_SECONDS = 15 * 60
FRESH_SECONDS = 10  # an order that was read this lately is not read again for a customer


async def handle(connector: Connector, request: asked.ConnectorRequest) -> Handled:
    try:
        return await _handle(connector, request) or Handled()
    except Exception as error:
        if is_outage(error):
            raise
        return Handled(problem=problem_of(error))


async def _handle(connector: Connector, request: asked.ConnectorRequest) -> Handled | None:
    match request:
        case asked.Connect():
            return await _connect(connector, request)
        case asked.Check():
            return Handled(reads=await _check(await connector.accounts.open(request.platform)))
        case asked.Refresh():
            return Handled(changed=await _refresh(connector, request))
        case asked.Consented():
            await _consented(connector, request)
        case asked.Disconnect():
            await _disconnect(connector, request)
        case asked.SetPosting():
            await connector.accounts.set_posting(request.platform, request.posting)
        case asked.AnswerPost():
            await boards.on_staff_answer(connector, request)
        case asked.ForgetPosts():
            await boards.forget(connector, request.customer_id)
    return None


async def announce(connector: Connector, actor: str) -> None:
    """The other services learn from the shop's settings which platforms are connected."""
    await connector.ledger.set_platforms(actor, await connector.accounts.names())


async def _connect(connector: Connector, request: asked.Connect) -> Handled:
    """A working connection stays as it is until the new one has signed in."""
    state = secrets.token_urlsafe(24)
    if url := await _built(connector, request).consent_url(request.redirect_uri, state):
        await connector.redis.set(_consent(state), request.model_dump_json(), ex=CONSENT_SECONDS)
    else:
        await _sign_in(connector, request, "")
    return Handled(consent_url=url)


async def _consented(connector: Connector, request: asked.Consented) -> None:
    waiting = await connector.redis.getdel(_consent(request.state))
    begun = asked.Connect.model_validate_json(waiting) if waiting else None
    if begun is None or begun.actor != request.actor:
        raise PlatformError("consent_lapsed")
    await _sign_in(connector, begun, unseal(request.sealed_code))


def _consent(state: str) -> str:
    return f"haru:connector:consent:{state}"


def _built(connector: Connector, request: asked.Connect) -> Platform:
    fields = json.loads(unseal(request.sealed_fields))
    try:
        return connector.accounts.build(request.platform, fields)
    except ValueError as error:
        label = PLATFORMS[request.platform].fields[str(error)].label
        raise PlatformError("bad_fields", label) from None


async def _sign_in(connector: Connector, request: asked.Connect, code: str) -> None:
    platform = _built(connector, request)
    tokens = await platform.sign_in(code, request.redirect_uri)
    await connector.accounts.add(request.platform, platform.account, request.sealed_fields, tokens)
    await announce(connector, request.actor)


async def _disconnect(connector: Connector, request: asked.Disconnect) -> None:
    with suppress(PlatformError, NoKey):  # the secrets go whether or not the platform is told
        platform = await connector.accounts.open(request.platform)
        await platform.sign_out(connector.accounts.tokens_of(request.platform))
    await connector.accounts.remove(request.platform)
    await announce(connector, request.actor)


async def _check(platform: Platform) -> dict[str, Problem | None]:
    reads: dict[str, Problem | None] = {}
    for name, request in platform.probes().items():
        try:
            await platform.call(request)
            reads[name] = None
        except PlatformError as error:
            reads[name] = error.problem
    return reads


async def _refresh(connector: Connector, request: asked.Refresh) -> bool:
    async def is_stale(what: str) -> bool:
        if time.time() > request.until:
            return False
        key = f"haru:connector:fresh:{what}"
        return bool(await connector.redis.set(key, 1, nx=True, ex=FRESH_SECONDS))

    async def read(name: str) -> int:
        changed = 0
        with suppress(PlatformError):  # then the ledger's own word stands
            platform = await connector.accounts.open(name)
            if request.lacking and await is_stale(f"{name}:of:{request.customer_id}"):
                page = await platform.newest_orders(request.customer_id)
                changed += (await syncing.store(connector, name, page)).changed
            for order_id, holder in request.orders.items():
                if holder == name and await is_stale(f"{name}:{order_id}"):
                    page = await platform.order(order_id)
                    synced = await syncing.store(connector, name, page)
                    changed += synced.changed
                    if synced.changed:
                        await connector.schedule.prompt(name, "order", synced.claimed)
        return changed

    return any(await asyncio.gather(*map(read, connector.shop.value.platforms)))
