import json

from benchmarks.replay import Recorder
from tests.support.gemini import Request


def call(**data):
    body = {
        "systemInstruction": {"parts": [{"text": "지시"}]},
        "contents": [{"parts": [{"text": json.dumps(data)}]}],
        "generationConfig": {"responseJsonSchema": {}},
    }
    return Request("word", body)


def test_an_answer_is_replayed_whatever_confirmation_number_the_run_gave(tmp_path):
    first, rules = Recorder(tmp_path), "규정" * 600
    for message in ("A-17 접수", "다른 말"):
        assert first.respond(call(rules=rules, message=message)).status == 400
    first.write()
    pending = (tmp_path / "pending.jsonl").read_text("utf-8")
    [asked] = [json.loads(line) for line in pending.splitlines() if "접수" in line]
    answer = {"id": asked["id"], "answer": {"text": asked["data"]["message"]}}
    (tmp_path / "answers1.jsonl").write_text(json.dumps(answer))

    second = Recorder(tmp_path)

    assert second.respond(call(rules=rules, message="A-42 접수")) == {"text": "A-42 접수"}
    assert second.pending == {}
    assert (pending + (tmp_path / "shared.md").read_text("utf-8")).count(rules) == 1
