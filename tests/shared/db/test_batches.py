import asyncio

from haru_shared.db.batches import Batches


def shouting(served):
    async def serve_all(words):
        served.append(words)
        await asyncio.sleep(0)
        return [word.upper() for word in words]

    return Batches(serve_all)


async def test_a_request_never_joins_a_batch_that_has_begun():
    batches = shouting(served := [])
    early = [batches.ask("a"), batches.ask("b")]
    await asyncio.sleep(0)

    assert await asyncio.gather(*early, batches.ask("c"), batches.ask("d")) == list("ABCD")
    assert served == [["a", "b"], ["c", "d"]]


async def test_a_failure_is_its_batchs_alone_and_a_cancellation_its_requests():
    batches = shouting([])
    failures = await asyncio.gather(batches.ask("a"), batches.ask(None), return_exceptions=True)
    cancelled, kept = batches.ask("b"), batches.ask("c")
    await asyncio.sleep(0)
    cancelled.cancel()

    assert [type(failure) for failure in failures] == [AttributeError] * 2
    assert await kept == "C"
