import asyncio
from datetime import date
from unittest.mock import AsyncMock

import psycopg
import pytest
from pydantic import TypeAdapter

from haru_services.order.lookup import Lookup
from haru_services.order.service import wire
from haru_services.order.store import RECENT_ORDERS, Store
from haru_shared.db.postgres import Reader
from haru_shared.messages.orders import Mention, OrderReport, OrderRequest, Stage
from haru_shared.settings import Settings
from haru_shared.streams.names import ORDER_REQUESTS
from haru_shared.streams.worker import Worker


@pytest.fixture
async def connections(database_url):
    connections = Reader(database_url)
    yield connections
    await connections.aclose()


@pytest.fixture
def ask(connections):
    lookup = Lookup(Store(connections))

    def ask(customer, *words, focus=(), **more):
        mentions = [Mention(words=one) for one in words]
        return lookup.report(
            OrderRequest(
                customer_id=customer, mentions=mentions, focus_product_ids=list(focus), **more
            )
        )

    return ask


@pytest.fixture
def write(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        yield connection.execute


async def test_a_request_on_the_stream_gets_its_report(redis_url, database_url):
    worker = Worker("order", Settings(redis_url=redis_url, database_url=database_url))
    request = OrderRequest(customer_id="C001", mentions=[Mention(words="신발 블랙 270으로 교환")])
    async with wire(worker):
        caller = worker.caller
        running = asyncio.create_task(worker.run())
        async with asyncio.timeout(30):
            report = await caller.ask(ORDER_REQUESTS, request, TypeAdapter(OrderReport))
        worker.stopping.set()
        await running

    assert report.matches[0].targets[0].items == ["H-1001#1"]
    assert report.matches[0].option_fits["H-1001#1"].wanted == ["검정 / 270"]


async def test_a_report_holds_the_customer_and_their_items_newest_first(ask):
    report = await ask("C001")

    assert (report.customer.tier, report.customer.points) == ("VIP", 12400)
    assert {address.label for address in report.customer.addresses} == {"집", "회사"}
    assert [item.order_id[2:] for item in report.items] == ["1002", "1003", "1005", "1001", "1004"]
    assert (report.items[1].stage, report.items[1].expected_on) == (
        Stage.SHIPPED,
        date(2026, 3, 19),
    )
    assert report.products.keys() == {item.product_id for item in report.items}


async def test_options_that_share_a_row_show_the_stock_of_the_whole_product(ask):
    lamp = (await ask("C004", focus=["P02"])).products["P02"]

    assert lamp.pooled_stock
    assert [(o.name, o.stock) for o in lamp.options] == [("웜화이트", 70), ("쿨화이트", 70)]


async def test_a_question_about_orders_alone_gets_only_named_and_awaited_products(ask):
    whole = await ask("C001", "흰색 운동화 언제 와요?")
    brief = await ask("C001", "흰색 운동화 언제 와요?", orders_only=True)

    assert list(brief.products) == ["P01", "P02"] != list(whole.products)
    assert brief.items == whole.items
    assert brief.matches == [whole.matches[0].model_copy(update={"product_fits": {}})]


async def test_an_unknown_customer_gets_products_only(ask):
    report = await ask("nobody", "백팩 재고 있어요?")

    assert (report.customer, report.items, list(report.products)) == (None, [], ["P08"])


async def test_someone_elses_order_looks_like_one_that_does_not_exist(ask):
    theirs, nobodys = await ask("C001", "H-3003 취소"), await ask("C001", "H-9999 취소")

    assert theirs == nobodys
    assert theirs.matches[0].dated_or_numbered == []


async def test_requests_that_arrive_together_share_a_statement_and_get_their_own_rows(
    ask, connections
):
    asked = [("C002", "백팩 재고"), ("nobody", "양말"), ("C001", "운동화"), ("C002", "텀블러")]
    alone = [await ask(*each) for each in asked]
    connections.rows = AsyncMock(wraps=connections.rows)

    assert await asyncio.gather(*(ask(*each) for each in asked)) == alone
    assert connections.rows.await_count == 1


async def test_a_request_sees_live_stock_and_takes_one_statement_for_ones_own_goods(
    ask, connections, write
):
    await ask("C001", "백팩 재고")
    write("UPDATE stock SET units = 3 WHERE product_id = 'P08'")
    connections.rows = AsyncMock(wraps=connections.rows)

    await ask("C001", "운동화 교환")
    assert connections.rows.await_count == 1

    report = await ask("C001", "백팩 재고", "운동화 교환")
    assert report.products["P08"].options[0].stock == 3


async def test_a_new_name_or_nickname_is_known_at_the_next_request(ask, write):
    await ask("C001")
    write("UPDATE products SET name = '누리 배낭' WHERE product_id = 'P08'")
    write("UPDATE shop SET catalogue_version = catalogue_version + 1")
    renamed = await ask("C001", "누리 배낭")
    write("""UPDATE shop SET settings_version = settings_version + 1,
             settings = settings || '{"words": {"누리 배낭": ["거북이"]}}'""")
    nicknamed = await ask("C001", "거북이 있어요?")

    assert renamed.products["P08"].name == "누리 배낭"
    assert nicknamed.matches[0].targets[0].product_ids == ["P08"]


async def test_an_item_shows_its_open_claim(ask, write):
    write("""INSERT INTO claims (id, kind, status, customer_id, order_id)
             VALUES ('A-1', 'return', 'awaiting_approval', 'C005', 'H-5001')""")
    write("UPDATE order_items SET open_claim_id = 'A-1' WHERE order_id = 'H-5001'")

    claim = (await ask("C005")).items[0].claim

    assert (claim.id, claim.kind, claim.status) == ("A-1", "return", "awaiting_approval")


@pytest.mark.parametrize("words", ["후드티 반품", "h5001 반품", "3월 13일에 산 거"])
async def test_an_old_order_is_fetched_only_when_it_is_named(ask, write, words):
    write("""INSERT INTO orders (order_id, customer_id, ordered_on)
             SELECT 'N' || n, 'C005', '2026-03-17' FROM generate_series(1, 60) n""")
    write("""INSERT INTO order_items (order_id, line, stage, product_id, quantity, paid)
             SELECT 'N' || n, 1, 'paid', 'P09', 1, 12000 FROM generate_series(1, 60) n""")

    unnamed, named = await ask("C005", "언제 와요"), await ask("C005", words)

    assert len(unnamed.items) == RECENT_ORDERS
    assert [item.order_id for item in named.items[RECENT_ORDERS:]] == ["H-5001"]
    assert "P05" in named.products
