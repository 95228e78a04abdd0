import pytest

from haru_shared.gemini.checkup import check_up
from haru_shared.gemini.settings import GeminiSettings
from tests.support.gemini import Http, failure, saying


async def findings(gemini, **settings):
    settings = {"call_seconds": 30, "embedding_seconds": 30} | settings
    return await check_up(GeminiSettings(GEMINI_API_KEY="dummy", base_url=gemini.url, **settings))


async def test_one_call_of_each_kind_is_tried(gemini):
    found = await findings(gemini)

    assert [(f.call, f.problem) for f in found] == [("generation", ""), ("embedding", "")]
    assert [request.task for request in gemini.requests] == ["check", "embed"]
    assert await check_up(GeminiSettings()) == []


@pytest.mark.parametrize(
    ("response", "problem", "advice"),
    [
        (failure(400, ErrorInfo={"reason": "API_KEY_INVALID"}), "API_KEY_INVALID", "_API_KEY"),
        (failure(400, message="Thinking level is not supported."), "Thinking", "THINKING_LEVEL"),
        (failure(404, status="NOT_FOUND"), "HTTP 404 NOT_FOUND", "HARU_GEMINI_MODEL"),
        (failure(429, RetryInfo={"retryDelay": "20s"}), "HTTP 429", "billing"),
        (failure(503), "HTTP 503", "later"),
        (saying("둘"), "JSON", "HARU_GEMINI_MODEL"),
        (Http(None), "Disconnected", "HTTPS_PROXY"),
    ],
)
async def test_a_fault_is_named_with_what_to_do(gemini, response, problem, advice):
    gemini.script["check"] = response

    generation, embedding = await findings(gemini)

    assert problem in generation.problem
    assert advice in generation.advice
    assert not embedding.problem


async def test_an_answer_that_comes_after_the_deadline_is_a_fault(gemini):
    gemini.delay = 0.02

    _, embedding = await findings(gemini, embedding_seconds=0.01)

    assert "HARU_GEMINI_EMBEDDING_SECONDS" in embedding.advice
