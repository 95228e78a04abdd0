"""Whole conversations on shops that share nothing with the demo."""

from pathlib import Path

import pytest

from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.cli.evaluation.playing import play_all
from haru_services.cli.evaluation.reporting import failure_lines
from tests.support.conversations import failures_in

HERE = Path(__file__).parent
SHOPS = sorted(path.parent for path in HERE.glob("*/shop.toml"))
KNOWN_MISSES = set((HERE / "known_misses.txt").read_text("utf-8").splitlines())


@pytest.mark.parametrize("shop", SHOPS, ids=lambda shop: shop.name)
async def test_nothing_is_harmful_and_only_the_known_conversations_miss(start_haru, shop):
    haru = await start_haru(shop)

    results = await play_all(haru.settings, read_conversations(shop / "conversations.yaml"))

    unexpected = [
        result
        for result in results
        if result.verdict == "harmful"
        or (
            result.verdict != "right"
            and f"{shop.name} {result.conversation.id}" not in KNOWN_MISSES
        )
    ]
    assert not unexpected, "\n".join(line for one in unexpected for line in failure_lines(one))


async def test_the_demo_shop_handles_second_thoughts_and_doubts(haru):
    assert await failures_in(haru, HERE / "demo.yaml") == ""
