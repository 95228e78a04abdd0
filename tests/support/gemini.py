"""A stand-in for Gemini's HTTP API on the loopback interface.

    async with StandIn(delay=0.5) as gemini:
        haru = await start_haru(env=gemini.env)

`python -m tests.support.gemini --delay 0.5` serves from a process of its own, and prints its URL.
Left alone it plays a faithful model: it reads with the local engine, answers with the line
most like the question, and adds a word to the reply. It says nothing of how the real model reads
or writes.
"""

import argparse
import asyncio
import json
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

from haru_shared.messages.plan import Awaiting

SIGNATURE = "고객님, "  # what the stand-in's wording begins with
_SOME_ADDRESS = "서울특별시 중구 가상로 {}, 101호"
_TASKS = {"needs": "understand", "verdicts": "answer", "sentences": "word", "total": "check"}


@dataclass
class Http:
    """A whole response, in place of a model's answer. With no status the line goes dead."""

    status: int | None = 200
    body: object = None
    headers: str = ""


def failure(code, headers="", status="FAILED", message="", **details):
    """In the shape of `google.rpc.Status`: `RetryInfo={"retryDelay": "20s"}` is one detail."""
    listed = [{"@type": f"type.googleapis.com/google.rpc.{k}", **v} for k, v in details.items()]
    error = {"code": code, "message": message, "status": status, "details": listed}
    return Http(code, {"error": error}, headers)


def saying(text, finish="STOP"):
    candidate = {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": finish}
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 10}
    return Http(200, {"candidates": [candidate], "usageMetadata": usage})


@dataclass
class Request:
    task: str  # understand, answer, word or embed
    body: dict

    @property
    def system(self):
        return self.body["systemInstruction"]["parts"][0]["text"]

    @property
    def data(self):
        return json.loads(self.body["contents"][0]["parts"][0]["text"])

    @property
    def texts(self):
        return [each["content"]["parts"][0]["text"] for each in self.body["requests"]]

    def __str__(self):
        return json.dumps(self.body, ensure_ascii=False)


class StandIn:
    """`script[task]`, or `script["*"]`, is an answer, an `Http`, or a function from a `Request`."""

    def __init__(self, delay=0.0, port=0, keep_requests=True):
        self.delay, self.script, self.requests = delay, {}, []
        self.in_flight = self.most_in_flight = 0
        self._port, self._keep, self._connections = port, keep_requests, set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(
            self._serve, "127.0.0.1", self._port, backlog=2048
        )
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        self.env = {"GEMINI_API_KEY": "dummy", "HARU_GEMINI_BASE_URL": self.url}
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def asked(self, *tasks):
        return [request for request in self.requests if request.task in tasks]

    async def _serve(self, reader, writer):
        self._connections.add(task := asyncio.current_task())
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while (response := await self._respond(await _read(reader))).status:
                body = response.body
                body = body if isinstance(body, bytes) else json.dumps(body).encode()
                head = (
                    f"HTTP/1.1 {response.status} -\r\ncontent-type: application/json\r\n"
                    f"{response.headers}content-length: {len(body)}\r\n\r\n"
                )
                writer.write(head.encode() + body)
        writer.close()
        self._connections.discard(task)

    async def _respond(self, request):
        if self._keep:
            self.requests.append(request)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            await asyncio.sleep(self.delay)
            answer = self.script.get(request.task, self.script.get("*", faithful))
            answer = answer(request) if callable(answer) else answer
            answer = await answer if asyncio.iscoroutine(answer) else answer
        finally:
            self.in_flight -= 1
        return answer if isinstance(answer, Http) else saying(json.dumps(answer))


async def _read(reader):
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    body = json.loads(
        await reader.readexactly(int(re.search(r"(?i)content-length: (\d+)", head)[1]))
    )
    if "generationConfig" not in body:
        return Request("embed", body)
    fields = body["generationConfig"]["responseJsonSchema"]["properties"]
    return Request(next(task for field, task in _TASKS.items() if field in fields), body)


def faithful(request):
    if request.task == "embed":
        return Http(200, {"embeddings": [{"values": _pairs(text)} for text in request.texts]})
    data = request.data
    if request.task == "check":
        return {"total": sum(data)}
    if request.task == "understand":
        return {"needs": _needs(data["message"], data.get("awaiting"))}
    return _answer(data) if request.task == "answer" else _wording(data)


@cache
def local_engine():
    from haru_services.supervisor.engines.local.engine import LocalEngine

    return LocalEngine()


@lru_cache(maxsize=4096)
def _needs(message, awaiting):
    addresses = {
        f"[주소{n}]": _SOME_ADDRESS.format(n) for n in re.findall(r"\[주소(\d+)]", message)
    }
    for placeholder, address in addresses.items():
        message = message.replace(placeholder, address)

    def masked(text):
        for placeholder, address in addresses.items():
            text = text.replace(address, placeholder)
        return text

    plan = local_engine().understand(message, awaiting and Awaiting(awaiting))
    return [
        need.model_dump(mode="json", exclude={"words", "address"}, exclude_none=True)
        | {
            "span": masked(need.span),
            "about": [masked(need.words)]
            if need.words != need.span and need.words in message
            else [],
            "fault": masked(message) if need.reason in ("defect", "wrong_item") else "",
        }
        for need in plan.needs
    ]


def lines_in(shown):
    """Every line of an answering prompt's sources, by id."""
    if isinstance(shown, list):
        return {key: text for each in shown for key, text in lines_in(each).items()}
    if not isinstance(shown, dict):
        return {}
    own = {key: text for key, text in shown.items() if re.fullmatch(r"[a-z]\d+\.\d+", key)}
    return own | lines_in(list(shown.values()))


def answering(*words, text="", **verdict):
    """A script that answers the first question from the lines that have one of these words."""

    def answer(request):
        ids = [key for key, line in lines_in(request.data).items() if any(w in line for w in words)]
        passages = [{"lines": ids, "text": text}] if words else []
        return {"verdicts": [{"number": 1, "ending": "answered", "passages": passages} | verdict]}

    return answer


def _answer(data):
    """Haru's own draft, or else the line that is most like the question. It never abstains."""
    lines, verdicts = lines_in(data), []
    for question in data["questions"]:
        wanted = _bigrams(question["words"])
        best = max(lines, key=lambda key: len(_bigrams(lines[key]) & wanted))
        said = {"passages": [{"lines": [best], "text": lines[best]}]}
        said = {"keep_draft": True} if "draft" in question else said
        verdicts.append({"number": question["number"], "ending": "answered", **said})
    return {"verdicts": verdicts}


def _bigrams(text):
    return {text[at : at + 2] for at in range(len(text) - 1)}


def _wording(data):
    sentences = [
        {"fact": fact["number"], "text": fact.get("meaning") or _said_before(fact, data)}
        for fact in data["facts"]
        if "number" in fact
    ]
    sentences[0]["text"] = SIGNATURE + sentences[0]["text"]
    return {"sentences": sentences}


def _said_before(fact, data):
    reply = data["earlier_replies"][fact["said_in_reply"] - 1].replace(SIGNATURE, "")
    sentences = re.split(r"(?<=[.?]) ", re.sub(r" ?\(근거:[^()]*\)", "", reply))
    return sentences[min(fact["as_point"], len(sentences)) - 1]


def _pairs(text):
    """An embedding of sorts: counts of character pairs."""
    vector = [0] * 768
    for at in range(len(text) - 1):
        vector[zlib.crc32(text[at : at + 2].encode()) % 768] += 1
    return vector


async def _main():
    parser = argparse.ArgumentParser(description="Serve a stand-in for Gemini on 127.0.0.1.")
    parser.add_argument("--delay", type=float, default=0.0, help="seconds before each answer")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--fail", type=int, metavar="STATUS", help="answer only with this status")
    options = parser.parse_args()
    async with StandIn(options.delay, options.port, keep_requests=False) as stand_in:
        if options.fail:
            stand_in.script["*"] = failure(options.fail)
        else:
            local_engine()
        print(stand_in.url, flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(_main())
