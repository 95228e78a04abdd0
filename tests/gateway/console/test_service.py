import socket

import httpx
import pytest

from tests.support.gateway import start_gateway


async def test_a_gateway_is_alive_and_ready_and_loads_nothing_from_outside(start_haru):
    url = await start_gateway(await start_haru(services=["action"]))

    async with httpx.AsyncClient(base_url=url, trust_env=False) as client:
        assert (await client.get("/healthz")).json() == {"alive": True}
        assert (await client.get("/readyz")).json()["ready"]
        assert (await client.get("/docs")).status_code == 404
        paths = (await client.get("/openapi.json")).json()["paths"]
        assert not [path for path in paths if path == "/" or path.startswith("/console")]


async def test_the_gateways_of_one_shop_share_a_port_and_another_shops_is_refused(start_haru):
    ours, theirs = await start_haru(services=["action"]), await start_haru(services=["action"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    assert await start_gateway(ours, port) == await start_gateway(ours, port)
    with pytest.raises(OSError, match=f"Cannot listen on 127.0.0.1:{port}"):
        await start_gateway(theirs, port)
    await theirs.workers.pop().worker.redis.aclose()


async def test_the_first_accounts_link_names_the_address_that_is_published(start_haru, caplog):
    caplog.set_level("INFO", "haru_services")

    await start_gateway(await start_haru(services=["action"], public_url="http://127.0.0.1:9090/"))

    assert "Open http://127.0.0.1:9090/console/setup?token=" in caplog.text
