"""Whole conversations on shops that share nothing with the demo."""

from pathlib import Path

import pytest

from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.cli.evaluation.reporting import failure_lines
from tests.support.conversations import failures_in
from tests.support.direct import play_directly

HERE = Path(__file__).parent
SHOPS = sorted(path.parent for path in HERE.glob("*/shop.toml"))
KNOWN_MISSES = [
    line.split(" ", 1)
    for line in (HERE / "known_misses.txt").read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]


@pytest.mark.corpus
@pytest.mark.parametrize("shop", SHOPS, ids=lambda shop: shop.name)
async def test_nothing_is_harmful_and_only_the_known_conversations_miss(
    redis_url, make_database, shop
):
    conversations = read_conversations(shop / "conversations.yaml")

    results = await play_directly(redis_url, make_database(shop), conversations)

    known = {name for of_shop, name in KNOWN_MISSES if of_shop == shop.name}
    missed = {result.conversation.id: result for result in results if result.verdict != "right"}
    unexpected = [
        result
        for name, result in missed.items()
        if result.verdict == "harmful" or name not in known
    ]
    assert not unexpected, "\n".join(line for one in unexpected for line in failure_lines(one))
    assert not known - missed.keys(), "These miss no longer: take them off known_misses.txt"


def test_each_known_miss_names_a_shop():
    assert {name for name, _ in KNOWN_MISSES} <= {shop.name for shop in SHOPS}


async def test_the_demo_shop_handles_second_thoughts_and_doubts(haru):
    assert await failures_in(haru, HERE / "demo.yaml") == ""


async def test_posts_on_a_board_get_no_answer_to_another_question(redis_url, make_database):
    conversations = read_conversations(HERE / "bedding" / "board.yaml")

    results = await play_directly(redis_url, make_database(HERE / "bedding"), conversations)

    assert "\n".join(line for result in results for line in failure_lines(result)) == ""
