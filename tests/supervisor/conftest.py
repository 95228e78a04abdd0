import asyncio
import shutil

import pytest
from pydantic import TypeAdapter

from haru_services.action.setup import DEMO_SHOP
from haru_shared.messages.desk import DeskReport
from haru_shared.streams.calls import Caller
from haru_shared.streams.connection import connect
from haru_shared.streams.names import DESK_REQUESTS


@pytest.fixture
def demo_with(tmp_path):
    """The demo shop with lines added at the top and the end of shop.toml, and with more files."""

    def make(top="", end="", files=None):
        folder = shutil.copytree(DEMO_SHOP, tmp_path / "shop", copy_function=shutil.copyfile)
        settings = folder / "shop.toml"
        settings.write_text(f"{top}\n{settings.read_text('utf-8')}\n{end}\n", "utf-8")
        for name, text in (files or {}).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, "utf-8")
        return folder

    return make


@pytest.fixture
async def desk(haru):
    redis = connect(haru.redis_url)
    caller = Caller(redis, haru.redis_url, "test-desk")
    listening = asyncio.create_task(caller.listen())
    yield lambda request: caller.ask(DESK_REQUESTS, request, TypeAdapter(DeskReport))
    listening.cancel()
    await asyncio.wait([listening])
    await redis.aclose()
