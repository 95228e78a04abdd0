from contextlib import AsyncExitStack

import pytest

from haru_services.cli.launcher.readiness import CORE_SERVICES
from tests.gateway.channels.site import API_KEY, Site
from tests.gateway.channels.stand_ins import IDENTITY_SECRET, Server


@pytest.fixture
async def serve():
    """`await serve(kind)` gives a stand-in that is listening."""
    servers = []

    async def start(kind=Server):
        servers.append(await kind().up())
        return servers[-1]

    yield start
    for server in servers:
        server.down()


@pytest.fixture
async def open_site(serve, start_haru):
    """`await open_site(services=…, any_setting=…)`."""
    async with AsyncExitStack() as cleanup:

        async def start(services=CORE_SERVICES, **settings):
            usual = {"api_key": API_KEY, "identity_secret": IDENTITY_SECRET, "burst_seconds": 0}
            site = Site(await start_haru(services=services, **usual | settings))
            cleanup.push_async_callback(site.http.aclose)
            return await site.start_gateway()

        yield start


@pytest.fixture
async def site(open_site):
    return await open_site()
