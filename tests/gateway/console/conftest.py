from contextlib import AsyncExitStack

import pytest

from tests.gateway.console.desk import Desk, add_account
from tests.support.gateway import start_gateway


@pytest.fixture
async def url(haru):
    return await start_gateway(haru)


@pytest.fixture
async def sign_in(haru, url):
    """`await sign_in(name)` gives a new account's desk. The first is a manager's."""
    async with AsyncExitStack() as cleanup:

        async def sign_in(name):
            await add_account(haru.database_url, name)
            desk = await cleanup.enter_async_context(Desk(url))
            assert (await desk.log_in(name)).status_code == 303
            return desk

        yield sign_in


@pytest.fixture
async def desk(sign_in):
    return await sign_in("manager")
