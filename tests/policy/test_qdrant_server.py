"""The real client against a stand-in for the few routes that Haru uses."""

import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.retrieval import request_for
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import VECTOR, is_qdrant_outage, open_qdrant
from haru_shared.documents.document import Document

POLICY = Document("정책", "## 제1조 (배송비)\n2,500원입니다.\n## 제2조 (쿠폰)\n매월 드립니다.")
FEE = request_for("택배비 얼마예요")


class StandIn(BaseHTTPRequestHandler):
    def route(self):
        _, _, name, *rest = self.path.partition("?")[0].split("/")
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        collections = self.server.collections
        if self.server.down:
            return 503, None
        if rest == ["exists"]:
            exists = name in collections
            if not exists:
                self.server.racers.wait(5)
            return 200, {"exists": exists}
        if self.command == "PUT" and not rest:
            new = {}
            return (200, True) if collections.setdefault(name, new) is new else (409, None)
        if name not in collections:
            return 404, None
        if rest == ["points"]:
            collections[name].update({p["id"]: p["vector"][VECTOR] for p in body["points"]})
            return 200, {"status": "completed"}
        wanted = set(body["query"]["nearest"]["indices"])
        found = [id for id, vector in collections[name].items() if wanted & set(vector["indices"])]
        return 200, {"points": [{"id": id, "version": 0, "score": 1} for id in found]}

    def respond(self):
        status, result = self.route()
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps({"result": result, "status": "ok"}).encode())

    do_GET = do_PUT = do_POST = respond

    def log_message(self, *_):
        pass


@pytest.fixture
async def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.collections, server.down, server.racers = {}, False, threading.Barrier(1)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.client = open_qdrant(f"http://127.0.0.1:{server.server_port}")
        yield server
        await server.client.close()
        server.shutdown()


async def test_workers_that_build_at_once_share_one_collection(server):
    server.racers = threading.Barrier(3)

    indexes = await asyncio.gather(*(PolicyIndex.build(server.client, [POLICY]) for _ in range(3)))

    assert [len(points) for points in server.collections.values()] == [2]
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
