"""Who is at the widget.

No cookies: each request carries the browser's random secret and, for a customer, the shop's token.
"""

import re
from dataclasses import dataclass
from typing import Annotated

import sqlalchemy as sa
from fastapi import Depends, Request

from haru_services.gateway.channels.chat.chats import Thread
from haru_services.gateway.channels.core import identity
from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.problems import Refusal
from haru_services.gateway.channels.core.tables import from_now, order_passes
from haru_services.gateway.channels.http.access import bearer_of

NAME = "widget"
USERS_PER_ADDRESS = 20  # an address may do this many times what one user may
PASS_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Visitor:
    browser: str  # a digest of its secret
    address: str
    member_id: str | None  # from the shop's token
    order_guest_id: str | None  # from the pass that the browser holds

    @property
    def customer_id(self) -> str | None:
        return self.member_id or self.order_guest_id

    @property
    def threads(self) -> list[Thread]:
        """The visitor's own, then those that this browser would have with less to show for itself.

        A customer's, and an order's, is the same in every browser.
        """
        named = [f"of:{who}" for who in (self.member_id, self.order_guest_id) if who]
        return [Thread(NAME, name) for name in (*named, self.browser)]

    @property
    def thread(self) -> Thread:
        return self.threads[0]


async def admit(channels: Channels, request: Request) -> None:
    settings, origin = channels.settings, request.headers.get("origin")
    # A page on the gateway's own origin sends none with a GET.
    if origin is not None and not {origin, "*"} & channels.widget_origins:
        raise Refusal(403, "forbidden", "this origin is not in HARU_WIDGET_ORIGINS")
    secret = request.headers.get("x-haru-visitor", "")
    if not re.fullmatch(r"[0-9a-f]{32}", secret):
        raise Refusal(401, "unauthorized", "X-Haru-Visitor must be 32 hexadecimal digits")
    try:
        token = bearer_of(request)
        member_id = identity.customer_in(token, settings.identity_secret) if token else None
    except identity.BadToken as error:
        raise Refusal(401, "unauthorized", str(error)) from None
    address = digest(request.client.host if request.client else "", request.method)
    await channels.door.limit_rate(f"address:{address}", settings.chat_rate * USERS_PER_ADDRESS)
    browser = digest(secret, None)  # as stored threads are named
    passes = await channels.run(
        sa.select(order_passes.c.customer_id).where(
            order_passes.c.browser == browser, order_passes.c.at > from_now(-PASS_SECONDS)
        )
    )
    request.state.visitor = Visitor(browser, address, member_id, passes[0][0] if passes else None)


async def _admitted(request: Request) -> Visitor:
    visitor: Visitor = request.state.visitor
    return visitor


Admitted = Annotated[Visitor, Depends(_admitted)]
