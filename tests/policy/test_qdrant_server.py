"""The real client against Qdrant's own engine, as under Compose."""

import asyncio
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from qdrant_edge import CountRequest
from redis import Redis

from benchmarks.retrieval import read_documents, read_questions, request_for
from haru_services.cli.launcher.checkup import qdrant_problems
from haru_services.policy.search.fusion import Fusion
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import CANDIDATES, VECTOR, is_qdrant_outage, open_qdrant
from haru_shared.documents.document import Document
from haru_shared.gemini.settings import GeminiSettings
from haru_shared.presence import live_workers
from tests.support.harness import until
from tests.support.qdrant import qdrant_server

HERE = Path(__file__).parent
POLICY = Document("정책", "## 제1조 (배송비)\n2,500원입니다.\n## 제2조 (쿠폰)\n매월 드립니다.")
FEE = request_for("택배비 얼마예요")


@pytest.fixture
async def server():
    with qdrant_server() as server:
        server.client = open_qdrant(server.url)
        yield server
        await server.client.close()


@pytest.mark.parametrize("shop", ["audio", "pets"])
async def test_a_server_ranks_articles_as_local_mode_does_and_cites_the_same(server, shop):
    documents = read_documents([HERE / "shops" / shop])
    clients = (server.client, open_qdrant(""))
    served, local = [await PolicyIndex.build(client, documents) for client in clients]
    rows, same = read_questions(HERE / f"questions/{shop}.tsv"), 0

    for request in (request_for(row["question"]) for row in rows):
        if query := local.vectors.query_for(local.corpus.weighted(local.read(request).terms)):
            found = [
                await client.query_points(
                    local.vectors.collection, query, using=VECTOR, limit=CANDIDATES
                )
                for client in clients
            ]
            ours, theirs = ([point.score for point in each.points] for each in found)
            assert ours == pytest.approx(theirs, rel=1e-4)
        reports = [await index.answer(request) for index in (served, local)]
        same += len({str(r.excerpts[0].citation) if r.answer else "" for r in reports}) == 1

    assert same >= len(rows) - 1  # a tie for the last place may be broken either way


async def test_a_server_fuses_embeddings_and_terms(server):
    async def of_articles(texts):
        return [[float("쿠폰" in text), float("쿠폰" not in text)] for text in texts]

    async def of_question(_):
        return [1.0, 0.0]

    index = await PolicyIndex.build(server.client, [POLICY])
    embeddings = SimpleNamespace(of_articles=of_articles, of_question=of_question)
    fusion = Fusion(server.client, embeddings, GeminiSettings())
    fusion.follow(index)

    by_meaning = await until(lambda: fusion.search(index, request_for("끼룩끼룩", embed=True)))
    by_both = await fusion.search(index, request_for("배송비 얼마예요", embed=True))

    assert (by_meaning, by_both) == ([1, 0], [0, 1])


async def test_a_worker_is_ready_only_when_its_index_is(server, start_haru):
    server.down = True
    haru = await start_haru(services=["policy"], qdrant_url=server.url)
    [worker] = (running.worker for running in haru.workers)

    async def is_ready():
        return (await worker.readiness())["ready"]

    [problem] = (await worker.readiness())["problems"]
    [announced] = live_workers(Redis.from_url(haru.redis_url))
    assert "Qdrant does not answer" in problem and announced.problem == problem
    assert "503" in (await asyncio.to_thread(qdrant_problems, server.url))[0]
    server.down = False
    await until(is_ready)
    assert len(server.collections) == 1
    assert await asyncio.to_thread(qdrant_problems, server.url) == []


async def test_workers_that_build_at_once_share_one_collection(server):
    server.racers = threading.Barrier(3)

    indexes = await asyncio.gather(*(PolicyIndex.build(server.client, [POLICY]) for _ in range(3)))

    assert [shard.count(CountRequest()) for shard in server.collections.values()] == [2]
    assert all([(await index.answer(FEE)).answer for index in indexes])


async def test_a_collection_that_the_server_lost_is_built_again(server):
    index = await PolicyIndex.build(server.client, [POLICY])
    server.collections.clear()

    assert (await index.answer(FEE)).excerpts[0].citation.article == "제1조"


async def test_a_server_that_is_down_is_an_outage_and_not_an_empty_answer(server):
    index = await PolicyIndex.build(server.client, [POLICY])
    server.down = True

    with pytest.raises(Exception, match="503") as raised:
        await index.answer(FEE)
    assert is_qdrant_outage(raised.value)
