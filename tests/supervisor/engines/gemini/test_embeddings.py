"""The policy worker's embeddings: bought once, fused with terms, and never waited for."""

import asyncio

import pytest

from tests.support.gemini import Http, failure, faithful, lines_in
from tests.support.harness import until

QUESTION = "얼마부터 택배비 안 내요?"


@pytest.fixture(autouse=True)
def too_large_for_one_prompt(gemini):
    gemini.env["HARU_GEMINI_EVIDENCE_CHARACTERS"] = "600"
    gemini.script["answer"] = {"verdicts": []}


def articles_embedded(gemini):
    return sum(len(r.texts) for r in gemini.asked("embed") if len(r.texts) > 1)


async def until_questions_are_embedded(haru, gemini):
    before = len(gemini.requests)

    async def embedded():
        await haru.say(f"010-9876-5432 인데요 {QUESTION}")
        return any(r.task == "embed" and len(r.texts) == 1 for r in gemini.requests[before:])

    await until(embedded)


async def test_a_restart_buys_no_embedding_again(haru, gemini):
    await until_questions_are_embedded(haru, gemini)
    bought = articles_embedded(gemini)

    await haru.stop("policy")
    await haru.start("policy")
    await until_questions_are_embedded(haru, gemini)

    assert articles_embedded(gemini) == bought > 10
    for request in gemini.asked("embed"):
        prefix = "title: " if len(request.texts) > 1 else "task: search result | query: "
        assert all(text.startswith(prefix) for text in request.texts)
    assert "9876" not in "".join(map(str, gemini.requests))


@pytest.mark.parametrize("word", ["제주", "쇼룸"], ids=["article", "taught"])
async def test_an_embedding_finds_what_shares_no_word(with_a_key, fuller_shop, gemini, word):
    question = "끼룩끼룩 되나요?"

    def near_each_other(request):
        near = [word in text or question in text for text in request.texts]
        return Http(
            200, {"embeddings": [{"values": [int(n), int(not n)] + [0] * 766} for n in near]}
        )

    gemini.script["embed"] = near_each_other
    haru = await with_a_key(fuller_shop, gemini_embedding_seconds=30)
    await until_questions_are_embedded(haru, gemini)
    gemini.script["understand"] = {
        "needs": [{"span": question, "topic": "policy", "act": "question"}]
    }

    await haru.say(question)

    shown = "".join(lines_in(gemini.asked("answer")[-1].data).values())
    assert word in shown
    assert len(shown) < 700


async def test_the_worker_starts_and_answers_while_embeddings_hang(start_haru, gemini):
    gemini.script["embed"] = lambda _: asyncio.sleep(600)
    haru = await start_haru(env=gemini.env)

    assert "30,000원" in (await haru.say(QUESTION)).text


async def test_a_failed_or_late_embedding_of_a_question_leaves_the_terms(haru, gemini):
    await until_questions_are_embedded(haru, gemini)

    for response in (failure(500), Http(200, {"embeddings": []}), lambda _: asyncio.sleep(600)):
        gemini.script["embed"] = response
        assert "30,000원" in (await haru.say(QUESTION)).text


async def test_embeddings_are_tried_again_after_an_outage(start_haru, gemini):
    gemini.script["embed"] = failure(503)
    haru = await start_haru(env=gemini.env, gemini_breaker_seconds=0.05)
    await until(lambda: gemini.asked("embed"))

    gemini.script["embed"] = faithful
    await until_questions_are_embedded(haru, gemini)

    assert len(gemini.asked("embed")[-1].texts) == 1
