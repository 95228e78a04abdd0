"""Plays a conversation file with someone else's answers in Gemini's place.

    python -m benchmarks.replay CONVERSATIONS.yaml FOLDER [--shop DIR] [--today DAY]

Prompts that have no answer yet are written to FOLDER/pending.jsonl, and what they share to
FOLDER/shared.md, which also says how to answer. Run it again after each batch of answers: it
replays them and writes the prompts that have newly come up. When none is left it reports.

The folder holds nothing but what Gemini would be sent, so whoever answers sees no expectation.
"""

import argparse
import asyncio
import hashlib
import json
import os
from collections import Counter
from datetime import date
from pathlib import Path
from statistics import mean

from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.cli.evaluation.playing import play_all
from haru_services.cli.evaluation.reporting import as_text
from haru_services.cli.evaluation.scratch import scratch_stack
from haru_shared.korean.reply_rules import NUMBER
from tests.support.gemini import Request, StandIn, failure, faithful

HOW_TO_ANSWER = """\
# How to answer

Each line of pending.jsonl is one call to a language model: its `id`, the name of its
`instructions` below, and its `data`. A value {"shared": NAME} stands for the block of that name
below. Answer each call by itself, as its instructions say, with JSON that fits their schema.
Write one line for each call, {"id": ID, "answer": JSON}, to a file in this folder whose name
starts with `answers` and ends in `.jsonl`.
"""
WORTH_SHARING = 1000  # characters of a value that several calls have
# Nothing is timed, and a prompt that is still unanswered must not open the breaker.
PATIENT = {
    "HARU_GEMINI_CALL_SECONDS": "50",
    "HARU_GEMINI_TURN_SECONDS": "100",
    "HARU_GEMINI_BREAKER_FAILURES": "1000000",
}


def dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


class Recorder:
    """A call is known by its job and data, so answers outlive a change to the instructions."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.answers = folder, dict(read_answers(folder))
        self.pending: dict[str, tuple[Request, dict]] = {}

    def respond(self, request: Request) -> object:
        if request.task == "embed":
            return faithful(request)
        # Confirmation numbers differ from run to run.
        text = dumped(request.data)
        found = dict.fromkeys(NUMBER.findall(text))
        fixed = {number: f"{number[0]}-{at}" for at, number in enumerate(found, 9001)}
        text = NUMBER.sub(lambda number: fixed[number[0]], text)
        key = digest(request.task + text)
        if key not in self.answers:
            self.pending[key] = request, json.loads(text)
            # The turn goes on without the model, so the later turns are asked in the same round.
            return failure(400)
        real = {stand_in: number for number, stand_in in fixed.items()}
        answer = dumped(self.answers[key])
        return json.loads(NUMBER.sub(lambda number: real.get(number[0], number[0]), answer))

    def write(self) -> None:
        calls = sorted(self.pending.items(), key=lambda call: (call[1][0].task, call[0]))
        uses = Counter(dumped(value) for _, (_, data) in calls for value in data.values())
        blocks, lines = {}, []
        for key, (request, data) in calls:
            schema = dumped(request.body["generationConfig"]["responseJsonSchema"])
            instructions = f"{request.task}-{digest(request.system)[:4]}"
            blocks[instructions] = f"{request.system}\n\nSchema: {schema}"
            for field, text in [(field, dumped(value)) for field, value in data.items()]:
                if uses[text] > 1 and len(text) > WORTH_SHARING:
                    blocks[name := f"{field}-{digest(text)[:4]}"] = text
                    data[field] = {"shared": name}
            lines.append(dumped({"id": key, "instructions": instructions, "data": data}) + "\n")
        shared = "".join(f"\n===== {name} =====\n{text}\n" for name, text in blocks.items())
        (self.folder / "shared.md").write_text(HOW_TO_ANSWER + shared, encoding="utf-8")
        (self.folder / "pending.jsonl").write_text("".join(lines), encoding="utf-8")


def read_answers(folder: Path):
    for path in sorted(folder.glob("answers*.jsonl")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if not line.strip():
                continue
            try:
                entry = json.loads(line)
                yield entry["id"], entry["answer"]
            except (ValueError, KeyError, TypeError) as error:
                raise SystemExit(f"{path}, line {number}: {error!r}") from None


def play(options: argparse.Namespace) -> list:
    conversations = read_conversations(options.conversations)
    with scratch_stack(options.shop, options.today) as settings:
        return asyncio.run(play_all(settings, conversations))


async def main(options: argparse.Namespace) -> None:
    options.folder.mkdir(parents=True, exist_ok=True)
    recorder = Recorder(options.folder)
    async with StandIn() as gemini:
        gemini.script["*"] = recorder.respond
        os.environ.update(gemini.env | PATIENT)
        results = await asyncio.to_thread(play, options)
    recorder.write()
    if recorder.pending:
        print(f"{len(recorder.pending)} prompts to answer in {options.folder}/pending.jsonl")
        raise SystemExit(3)
    replies = [turn.reply for result in results for turn in result.played if turn.reply]
    print(*as_text(results, None), sep="\n")
    print(f"{len(replies)} turns: {mean(r.model_calls for r in replies):.2f} calls a turn")
    print("calls:", dict(Counter(r.task for r in gemini.asked("understand", "answer", "word"))))
    print("turns by engine:", dict(Counter(reply.engine for reply in replies)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("conversations", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shop", type=Path)
    parser.add_argument("--today", type=date.fromisoformat)
    asyncio.run(main(parser.parse_args()))
