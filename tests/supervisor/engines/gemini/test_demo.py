"""The demo conversations, with a faithful model and with one that only fails."""

import re
from pathlib import Path
from statistics import mean

from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.cli.evaluation.playing import play_all
from haru_services.cli.evaluation.reporting import failure_lines
from haru_services.supervisor.engines.gemini.allowance import Allowance

DEMO = Path(__file__).parents[4] / "examples" / "conversations.yaml"


async def test_the_demo_takes_few_calls_and_sends_no_address(haru, gemini, monkeypatch):
    # With no verdict the keyless answer stands: the stand-in is no judge of a whole shop.
    gemini.script["answer"] = {"verdicts": []}
    fallbacks = []
    monkeypatch.setattr(Allowance, "note", lambda _, why: fallbacks.append(why))

    results = await play_all(haru.settings, read_conversations(DEMO))

    assert "\n".join(line for result in results for line in failure_lines(result)) == ""
    replies = [turn.reply for result in results for turn in result.played]
    calls = [reply.model_calls for reply in replies]
    assert mean(calls) <= 1.8
    assert max(calls) <= 3
    assert sum(calls) == len(gemini.asked("understand", "answer", "word"))
    assert fallbacks == []
    sent = "\n".join(map(str, gemini.requests))
    assert re.findall("하루로|내일로|바다로|별빛로|햇살로|한누리대로", sent) == []
