import pytest

from haru_shared.messages.traces import Trace
from haru_shared.streams.names import TRACES
from tests.support.gemini import StandIn


@pytest.fixture
async def gemini():
    async with StandIn() as stand_in:
        yield stand_in


@pytest.fixture
async def haru(start_haru, gemini):
    """The product with a key, talking to the stand-in. Its breaker stays shut."""
    return await start_haru(
        env=gemini.env, gemini_call_seconds=30, gemini_turn_seconds=60, gemini_breaker_failures=1000
    )


@pytest.fixture
def usage_of():
    async def usage(haru, reply):
        entries = await haru.client.redis.xrange(TRACES)
        traces = [Trace.model_validate_json(fields[b"data"]) for _, fields in entries]
        return next(t.usage for t in traces if t.inquiry.inquiry_id == reply.inquiry_id)

    return usage
