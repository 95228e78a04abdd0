"""The few routes of a Qdrant server that Haru uses, over Qdrant's own engine in this process."""

import json
import tempfile
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import qdrant_edge as edge

RRF_K = 2  # the server's default


@contextmanager
def qdrant_server():
    """`collections` are its shards by name, and `queries` what it was asked."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadingHTTPServer(("127.0.0.1", 0), _Routes) as server,
    ):
        server.folder, server.url = folder, f"http://127.0.0.1:{server.server_port}"
        server.collections, server.queries, server.lock = {}, [], threading.Lock()
        server.down, server.racers = False, threading.Barrier(1)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
            for shard in server.collections.values():
                shard.close()


class _Routes(BaseHTTPRequestHandler):
    def route(self, path, body):
        if self.server.down:
            return 503, None
        if not path:
            return 200, {"collections": [{"name": name} for name in self.server.collections]}
        (name, *rest), collections = path, self.server.collections
        if rest == ["exists"]:
            if not (exists := name in collections):
                self.server.racers.wait(30)
            return 200, {"exists": exists}
        with self.server.lock:
            if self.command == "PUT" and not rest:
                if name in collections:
                    return 409, None
                folder = tempfile.mkdtemp(dir=self.server.folder)
                collections[name] = edge.EdgeShard.create(folder, _config(body))
                return 200, True
            if name not in collections:
                return 404, None
            if rest == ["points"]:
                points = list(map(_point, body["points"]))
                collections[name].update(edge.UpdateOperation.upsert_points(points))
                return 200, {"status": "completed"}
            self.server.queries.append(body)
            found = collections[name].query(_search(edge.QueryRequest, body))
        return 200, {"points": [{"id": p.id, "version": 0, "score": p.score} for p in found]}

    def respond(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "{}")
        status, result = self.route(self.path.partition("?")[0].split("/")[2:], body)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps({"result": result, "status": "ok"}).encode())

    do_GET = do_PUT = do_POST = respond

    def log_message(self, *_):
        pass


def _config(body):
    dense = {
        name: edge.EdgeVectorParams(given["size"], getattr(edge.Distance, given["distance"]))
        for name, given in (body.get("vectors") or {}).items()
    }
    sparse = {
        name: edge.EdgeSparseVectorParams(**given) for name, given in body["sparse_vectors"].items()
    }
    return edge.EdgeConfig(vectors=dense, sparse_vectors=sparse)


def _vector(given):
    return edge.SparseVector(**given) if isinstance(given, dict) else given


def _point(given):
    vectors = {name: _vector(vector) for name, vector in given["vector"].items()}
    return edge.Point(given["id"], vectors, given.get("payload"))


def _search(kind, given):
    match given["query"]:
        case {"fusion": "rrf"}:
            query = edge.Fusion.Rrf(RRF_K)
        case {"nearest": vector} | vector:
            query = edge.Query.Nearest(_vector(vector), given["using"])
    earlier = [_search(edge.Prefetch, each) for each in given.get("prefetch") or []]
    return kind(given["limit"], query=query, prefetches=earlier)
