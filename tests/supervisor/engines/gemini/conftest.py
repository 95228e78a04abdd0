import shutil

import pytest

from haru_services.action.setup import DEMO_SHOP
from haru_shared.messages.traces import Trace
from haru_shared.streams.names import TRACES
from tests.support.gemini import StandIn


@pytest.fixture
async def gemini():
    async with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
def with_a_key(start_haru, gemini):
    """Starts the product with a key, talking to the stand-in. Its breaker stays shut."""
    patient = {"gemini_call_seconds": 30, "gemini_turn_seconds": 60, "gemini_breaker_failures": 999}
    return lambda shop=None, **more: start_haru(shop, env=gemini.env, **patient | more)


@pytest.fixture
async def haru(with_a_key):
    return await with_a_key()


@pytest.fixture(scope="session")
def fuller_shop(tmp_path_factory):
    """The demo shop with a persona, taught answers and a notice."""
    shop = shutil.copytree(DEMO_SHOP, tmp_path_factory.mktemp("fuller") / "shop")
    files = {
        "SOUL.md": "다정하게 말합니다.",
        "answers.csv": "question,answer,product_id\n"
        "쇼룸이 있나요?,쇼룸은 첫째 금요일에만 엽니다. 예약은 받지 않아요.,\n"
        "깔창만 살 수 있나요?,깔창은 4천 원에 따로 팝니다.,P01\n",
        "notices.csv": "text,about\n창고 이사로 3월 23일부터 출고합니다.,delivery\n",
    }
    for name, text in files.items():
        (shop / name).write_text(text, encoding="utf-8")
    return shop


@pytest.fixture
async def fuller(with_a_key, fuller_shop):
    return await with_a_key(fuller_shop)


@pytest.fixture
def usage_of():
    async def usage(haru, reply):
        entries = await haru.client.redis.xrange(TRACES)
        traces = [Trace.model_validate_json(fields[b"data"]) for _, fields in entries]
        return next(t.usage for t in traces if t.inquiry.inquiry_id == reply.inquiry_id)

    return usage
