"""Who may call the API: a live key with the route's scope, within its rate."""

from typing import Literal

from fastapi import APIRouter, Request, Security
from fastapi.security import HTTPBearer

from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest, is_secret
from haru_services.gateway.channels.core.problems import (
    MAX_BODY_BYTES,
    Refusal,
    documented,
    guarded,
)
from haru_services.gateway.channels.http import keys

Scope = Literal["inquiries", "replies", "updates"]

# For the OpenAPI document only: the route's guard has checked the key by then.
_BEARER = HTTPBearer(auto_error=False, scheme_name="key", description="From `haru keys create`")


def bearer_of(request: Request) -> str:
    scheme, _, credential = request.headers.get("authorization", "").partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else ""


async def key_holder(channels: Channels, request: Request, scope: Scope) -> str:
    """The key's name."""
    if not (key := bearer_of(request)):
        raise Refusal(401, "unauthorized", "send an API key as `Authorization: Bearer KEY`")
    if is_secret(key, channels.settings.api_key):
        return "HARU_API_KEY"
    found = await channels.run(keys.FIND, digest=digest(key)) if key.startswith(keys.PREFIX) else []
    if not found:
        raise Refusal(401, "unauthorized", "the API key is unknown or was revoked")
    if scope not in found[0].scopes:
        raise Refusal(403, "forbidden", f"the API key lacks the scope `{scope}`")
    return str(found[0].name)


def router_for(channels: Channels, scope: Scope, max_bytes: int = MAX_BODY_BYTES) -> APIRouter:
    async def admit(request: Request) -> None:
        name = request.state.key_name = await key_holder(channels, request, scope)
        await channels.door.limit_rate(f"key:{name}", channels.settings.api_rate)

    return APIRouter(
        prefix="/v1",
        tags=[scope],
        route_class=guarded(admit, max_bytes),
        dependencies=[Security(_BEARER, scopes=[scope])],
        responses=documented(401, 403, 422, 429, 503),
    )
