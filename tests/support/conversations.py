"""Conversation files as tests."""

from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.cli.evaluation.playing import play_all
from haru_services.cli.evaluation.reporting import failure_lines


async def failures_in(haru, path):
    """What `haru eval` would print of the conversations that are not right; empty if all are."""
    results = await play_all(haru.settings, read_conversations(path))
    return "\n".join(line for result in results for line in failure_lines(result))
