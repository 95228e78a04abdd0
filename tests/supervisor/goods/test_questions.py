from pathlib import Path

import pytest

from tests.supervisor.decisions.scenes import item
from tests.supervisor.goods.counter import Counter
from tests.supervisor.goods.shop import GOODS

LINES = Path(__file__).with_name("questions.txt").read_text("utf-8").splitlines()
COUNTER = Counter(GOODS)


def parts(text, separator):
    return [part.strip() for part in text.split(separator) if part.strip()]


@pytest.mark.parametrize("line", [line for line in LINES if line and not line.startswith("#")])
async def test_a_question_about_goods(line):
    where, turns, said, never = (column.strip() for column in line.split("|"))
    owned, _, option = where[1:].partition("=") if where.startswith("@") else ("", "", "")
    items = [item(product_id=owned, name=GOODS[owned][0], option=option)] if owned else []

    trace = await COUNTER.last_reply(parts(turns, "//"), where if where in GOODS else None, items)

    text = trace.reply.text
    missing = [each for each in parts(said, "&") if each not in text]
    unwanted = [each for each in parts(never, "&") if each in text]
    assert not missing + unwanted, f"{turns} -> {[n.topic.value for n in trace.needs]} {text}"
