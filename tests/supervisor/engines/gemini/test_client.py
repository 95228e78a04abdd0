"""What the client puts on the wire, and where it sends it."""

from contextlib import aclosing

import pytest
from google import genai

from haru_services.supervisor.engines.gemini.forms import Answer, schema_of
from haru_shared.gemini.client import MOST_OUTPUT_TOKENS, Gemini
from haru_shared.gemini.failures import Breaker, Outage
from haru_shared.gemini.generated import Generated
from haru_shared.gemini.settings import GeminiSettings
from tests.support.gemini import Http, StandIn, failure

# The SDK warns of its own session, which only `generate_plainly` uses.
pytestmark = pytest.mark.filterwarnings("ignore:Inheritance class AiohttpClientSession")

ANSWER = {"verdicts": []}


async def generate(stand_in, **settings):
    stand_in.script.setdefault("answer", ANSWER)
    settings = GeminiSettings(GEMINI_API_KEY="dummy", base_url=stand_in.url, **settings)
    async with aclosing(Gemini(settings)) as client:
        return await client.generate("지시", "자료", schema_of(Answer), 60)


async def generate_plainly(stand_in):
    config = {
        "system_instruction": "지시",
        "response_mime_type": "application/json",
        "response_json_schema": schema_of(Answer),
        "max_output_tokens": MOST_OUTPUT_TOKENS,
        "thinking_config": {"thinking_level": "LOW"},
    }
    async with genai.Client(api_key="dummy", http_options={"base_url": stand_in.url}).aio as sdk:
        return await sdk.models.generate_content(model="any", contents="자료", config=config)


async def test_a_request_is_the_one_that_the_sdks_own_types_make(gemini):
    await generate(gemini)
    await generate_plainly(gemini)

    ours, theirs = gemini.requests
    assert ours.body == theirs.body


async def test_a_response_is_read_as_the_sdk_reads_it(gemini):
    parts = [
        {"text": "생각", "thought": True},
        {"text": "앞"},
        {"text": "뒤", "thoughtSignature": "AA=="},
    ]
    usage = {"promptTokenCount": 7, "candidatesTokenCount": 3, "thoughtsTokenCount": 20}
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP", "index": 0}
    body = {"candidates": [candidate], "usageMetadata": usage, "modelVersion": "any"}
    gemini.script["answer"] = Http(200, body)

    ours, theirs = await generate(gemini), await generate_plainly(gemini)

    used = theirs.usage_metadata
    output = used.candidates_token_count + used.thoughts_token_count
    assert ours == Generated(theirs.text, None, used.prompt_token_count, output)
    assert ours == Generated("앞뒤", None, 7, 23)


async def test_a_null_reads_as_a_field_left_out(gemini):
    parts = [{"text": None}, {"text": "네", "thought": None}]
    candidate = {"content": {"parts": parts}, "finishReason": None}
    usage = {"promptTokenCount": 3, "candidatesTokenCount": 1, "thoughtsTokenCount": None}
    gemini.script["answer"] = Http(200, {"candidates": [candidate], "usageMetadata": usage})

    assert await generate(gemini) == Generated("네", None, 3, 1)


async def test_a_dropped_request_is_not_sent_again_behind_the_budgets_back(gemini):
    gemini.script["answer"] = Http(None)

    with pytest.raises(Outage) as outage:
        await generate(gemini)

    assert (outage.value.passing, len(gemini.requests)) == (True, 1)


async def test_googles_status_and_reason_are_logged_and_its_words_are_not(gemini, caplog):
    gemini.script["answer"] = failure(
        400, status="INVALID_ARGUMENT", message="자료", ErrorInfo={"reason": "API_KEY_INVALID"}
    )

    with pytest.raises(Outage):
        await generate(gemini)

    assert "HTTP 400 INVALID_ARGUMENT API_KEY_INVALID" in caplog.text
    assert "자료" not in caplog.text


async def test_no_call_is_made_for_as_long_as_a_429_asks(gemini):
    gemini.script["answer"] = failure(429, RetryInfo={"retryDelay": "21.5s"})
    with pytest.raises(Outage) as outage:
        await generate(gemini)
    now = [0]
    breaker = Breaker(5, 30, lambda: now[0])

    breaker.failed(outage.value)

    assert not outage.value.passing
    for now[0], admitted in ((21, False), (22, True)):
        assert breaker.admits() is admitted


async def test_the_key_follows_no_redirect(gemini):
    async with StandIn() as elsewhere:
        gemini.script["answer"] = Http(307, {}, f"location: {elsewhere.url}\r\n")

        with pytest.raises(Outage, match="HTTP 307"):
            await generate(gemini)

    assert elsewhere.requests == []


@pytest.mark.parametrize(("exempt", "through_proxy"), [("", 1), ("127.0.0.1", 0)])
async def test_the_proxy_variables_are_heeded(gemini, monkeypatch, exempt, through_proxy):
    async with StandIn() as proxy:
        proxy.script["answer"] = ANSWER
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", exempt)

        await generate(gemini)

    assert (len(proxy.requests), len(gemini.requests)) == (through_proxy, 1 - through_proxy)
