"""An inquiry's `product_id` and `order_id`, on the demo shop."""

import pytest

from haru_services.supervisor.state.conversation import Focus
from haru_shared.messages.orders import Stage
from haru_shared.messages.topics import Topic
from haru_shared.public import Inquiry
from tests.supervisor.decisions.scenes import commands, item, steps_for, task

CAP = item(Stage.PAID)
SCARF = item(Stage.PAID, "O-2", product_id="scarf", name="목도리")


@pytest.mark.parametrize(("given", "kept"), [(1042, "1042"), ("", None), ({}, None), (True, None)])
def test_a_page_id_never_costs_the_inquiry(given, kept):
    ids = {"inquiry_id": "1", "conversation_id": "1", "customer_id": "c"}
    assert Inquiry(**ids, text="", product_id=given).product_id == kept


@pytest.mark.parametrize(
    ("words", "items", "source", "done", "offered"),
    [
        ("이거 취소해 주세요", [CAP, SCARF], "product_page", ["O-1"], []),
        ("취소해 주세요", [CAP, SCARF], "product_page", [], ["O-1"]),
        ("취소해 주세요", [CAP, SCARF], "order_page", ["O-1"], []),
        ("취소해 주세요", [CAP], "product_page", ["O-1"], []),
        ("이거 취소해 주세요", [SCARF], "product_page", [], ["O-2"]),
        ("주문 취소해 주세요", [SCARF], "product_page", ["O-2"], []),
    ],
)
def test_a_products_page_alone_never_decides_a_write(words, items, source, done, offered):
    focus = Focus(items=[CAP.key] * (CAP in items), products=["cap"], source=source)

    steps = steps_for(task(Topic.CANCEL, span=words), items, focus=focus)

    assert [command.order_id for command in commands(steps)] == done
    assert [command.order_id for command in commands(steps, "offer")] == offered


async def test_the_page_is_the_subject_until_words_or_another_page_move_it(haru):
    async def price(text="이거 얼마예요?", **page):
        return (await haru.say(text, customer="guest", **page)).text

    await haru.say("안녕하세요", customer="guest", product_id="P01")
    assert "운동화" in await price()
    assert "이어폰" in await price("이어폰은 얼마예요?", product_id="P01")
    assert "이어폰" in await price(product_id="P01")
    assert "이어폰" in await price(product_id="no such product")
    assert "이어폰" in await price(order_id="H-1001")  # another customer's
    own = await haru.say("이거 얼마예요?", order_id="H-1001")
    assert "운동화" in own.text
