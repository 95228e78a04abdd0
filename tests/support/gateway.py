"""A gateway in the in-process harness."""

import os
from unittest import mock

from haru_services.gateway.address import URL_KEY


async def start_gateway(haru, port=0):
    """Starts one more gateway, by default on a free port, and gives its URL."""
    with mock.patch.dict(os.environ, HARU_HTTP_PORT=str(port)):
        running = await haru.start("gateway")
    return (await running.worker.redis.get(URL_KEY)).decode()
