"""The channels: the HTTP API, webhooks, Chatwoot, KakaoTalk and the chat widget."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from fastapi import FastAPI

from haru_services.gateway.channels import upkeep
from haru_services.gateway.channels.chat import bursts
from haru_services.gateway.channels.chatwoot import calls, events, senders, tickets
from haru_services.gateway.channels.core.context import Channels, persistently
from haru_services.gateway.channels.core.publisher import Door
from haru_services.gateway.channels.core.settings import ChannelSettings
from haru_services.gateway.channels.core.wakeups import Bell
from haru_services.gateway.channels.http import api, asyncapi, conversations, updates
from haru_services.gateway.channels.kakao import callback, skill
from haru_services.gateway.channels.outbound import webhooks
from haru_services.gateway.channels.outbound.copier import Copier
from haru_services.gateway.channels.outbound.courier import Courier
from haru_services.gateway.channels.outbound.outgoing import Outgoing
from haru_services.gateway.channels.widget import app as widget
from haru_services.gateway.context import Gateway


@asynccontextmanager
async def install(app: FastAPI, gateway: Gateway) -> AsyncIterator[None]:
    settings, worker = ChannelSettings(), gateway.worker
    redis_url = worker.settings.redis_url
    door, outgoing = Door(redis_url, settings.max_backlog), Outgoing()
    channels = Channels(gateway, settings, door, Bell(worker.redis, redis_url, worker.stopping))

    _add_routes(app, channels)
    gateway.erasers.append(upkeep.erase)

    copier = Copier(channels, [webhooks.forward, partial(calls.forward, channels)])
    ways = {
        "webhook": webhooks.send,
        "chatwoot": calls.send,
        "kakao": callback.send,
        tickets.TARGET: tickets.send,
    }
    courier = Courier(channels, {k: partial(v, channels, outgoing) for k, v in ways.items()})
    copier.follow(worker)
    worker.keep_running(channels.bell.listen)
    worker.keep_running(channels.bell.keep_ringing)
    worker.keep_running(partial(persistently, courier.dispatch))
    worker.keep_running(partial(persistently, partial(bursts.publish_due, channels)))
    worker.keep_running(partial(persistently, partial(upkeep.prune, channels)))

    async with AsyncExitStack() as cleanup:
        for close in (door.close, outgoing.close, courier.finish):
            cleanup.push_async_callback(close)
        await senders.warn_at_start(channels)
        yield


def _add_routes(app: FastAPI, channels: Channels) -> None:
    for router in api.routes(channels):
        app.include_router(router)
    for module in (conversations, updates, events, skill):
        app.include_router(module.routes(channels))
    app.include_router(asyncapi.router)
    webhooks.describe(app.webhooks)
    app.mount("/widget", widget.application(channels))
