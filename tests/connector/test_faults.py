"""What each fault of a platform comes to. No worker runs here."""

import asyncio
import itertools
from contextlib import asynccontextmanager
from datetime import timedelta
from types import SimpleNamespace

import httpx2
import pytest

from haru_services.connector.core.api import Api, Pace, Request
from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.platform import Call, Change, Standing
from haru_services.connector.core.settings import ConnectorSettings
from haru_services.connector.platforms import platform_named
from haru_services.connector.platforms.cafe24 import mall as cafe24_mall
from haru_services.connector.platforms.naver import store as naver_store
from haru_shared.public import Kind, Status
from haru_shared.streams.connection import connect
from tests.support.platforms import cafe24, naver
from tests.support.platforms.stand_in import now

STAND_INS = {"cafe24": (cafe24.Cafe24, cafe24.FIELDS), "naver": (naver.Naver, naver.FIELDS)}


@pytest.fixture
def opened(redis_url):
    @asynccontextmanager
    async def opened(name, per_second=1000):
        kind, fields = STAND_INS[name]
        async with kind() as there, connect(redis_url) as redis:
            there.tokens |= {"first", "second"}
            urls = {"cafe24_url": there.url, "naver_url": there.url}
            settings = ConnectorSettings(
                **urls, platform_timeout_seconds=1, platform_history_days=2
            )

            async def token(refused):
                return "second" if refused else "first"

            async with httpx2.AsyncClient(trust_env=False) as http:
                api = Api(http, Pace(redis, name, per_second), settings, token)
                yield platform_named(name)(fields, api), there

    return opened


async def read_round(platform, cursor=None):
    ids, cursor = [], cursor or {}
    while True:
        page = await platform.orders(cursor)
        ids, cursor = ids + [order.order_id for order in page.rows], page.cursor
        if page.done == 1:
            return ids, cursor


@pytest.mark.parametrize("name", STAND_INS)
@pytest.mark.parametrize(
    ("faults", "outcome"),
    [
        ([401], None),
        ([401, 401], "signed_out"),
        ([403], "forbidden"),
        ([429], None),
        ([500], "unanswered"),
        (["hang"], "unanswered"),
        (["lose"], "unanswered"),
        ([207], "rejected"),
        ([422], "rejected"),
    ],
)
async def test_only_a_call_that_was_turned_away_is_sent_again(opened, name, faults, outcome):
    async with opened(name) as (platform, there):
        there.fail("", *faults)
        try:
            await platform.call(platform.probes()["orders"])
            fault = None
        except PlatformError as error:
            fault = error.fault

    assert fault == outcome
    assert len(there.seen) == (2 if faults[0] in (401, 429) else 1)
    assert faults != [429] or there.seen[1].at - there.seen[0].at > 0.9


@pytest.mark.parametrize("name", STAND_INS)
async def test_a_check_only_reads(opened, name):
    async with opened(name) as (platform, there):
        for request in platform.probes().values():
            await platform.call(request)
    assert len(there.seen) >= 4 and not there.writes


async def test_calls_keep_their_pace_whoever_makes_them(opened):
    async with opened("cafe24", per_second=20) as (platform, there):
        began = asyncio.get_running_loop().time()
        await asyncio.gather(*(platform.call(Request("GET", "/boards")) for _ in range(6)))
    assert there.seen[-1].at - began >= 5 / 20 - 0.01


async def test_cafe24s_pages_are_followed_and_a_repeated_one_stops_the_cursor(opened, monkeypatch):
    monkeypatch.setattr(cafe24_mall, "ORDERS_A_PAGE", 2)
    orders = [cafe24.order(f"O-{n}", days_ago=n // 5) for n in range(6)]
    async with opened("cafe24") as (platform, mall):
        mall.add(*orders)
        mall.fail("/orders", {"orders": []})
        ids, cursor = await read_round(platform)
        assert ids == ["O-5"]
        assert (await read_round(platform, cursor))[0][:5] == [f"O-{n}" for n in range(5)]

        mall.fail("/orders", *itertools.repeat({"orders": orders[:2]}, 2))
        with pytest.raises(PlatformError, match="repeated_page"):
            await read_round(platform)


async def test_navers_pages_are_followed_past_an_empty_one_but_not_in_a_circle(opened):
    async with opened("naver") as (platform, store):
        store.page_size, at = 2, now()
        store.add(*(naver.product_order(str(n), at=at) for n in range(5)))
        ids, cursor = await read_round(platform)
        assert ids == list("01234")

        more = {"moreFrom": store.infos["31"]["changed"], "moreSequence": "31"}
        empty = {"data": {"lastChangeStatuses": [], "more": more}}
        store.fail("last-changed", empty)
        assert (await read_round(platform, cursor))[0] == ["3", "4"]
        store.fail("last-changed", empty, empty)
        with pytest.raises(PlatformError, match="repeated_page"):
            await read_round(platform, cursor)


async def test_a_cafe24_post_with_a_reply_or_a_comment_is_answered(opened):
    async with opened("cafe24") as (platform, mall):
        replied = mall.ask("재고 있나요?")
        mall.ask("네", parent_article_no=replied)
        mall.ask("재고 있나요?", commented=True)
        mall.ask("공지", notice="T")
        mall.ask("공개", member_id="sky1")
        mall.ask("일대일", board=9, member_id="sky1", parent_article_no=None)
        posts = await platform.unanswered(now().date())
    assert [(post.text, post.is_public) for post in posts] == [("공개", True), ("일대일", False)]


async def stocks(platform):
    [product] = (await platform.products({})).rows
    return {variant.option: variant.stock for variant in product.variants}


async def test_what_cafe24_does_not_display_has_no_stock(opened):
    async with opened("cafe24") as (platform, mall):
        mall.products[0]["variants"][0]["display"] = "F"
        assert await stocks(platform) == {"화이트 / M": 0, "블루 / L": 4}
        mall.products[0]["display"] = "F"
        assert await stocks(platform) == {"화이트 / M": 0, "블루 / L": 0}


@pytest.mark.parametrize("count", [99, 130])
async def test_cafe24s_variants_are_read_past_those_it_embeds(opened, count):
    async with opened("cafe24") as (platform, mall):
        mall.products[0]["variants"] = [cafe24.variant(n, "블루", str(n), n) for n in range(count)]
        assert list((await stocks(platform)).values()) == list(range(count))
    assert mall.seen[1].path.endswith("/variants") == (count > 99)


async def test_navers_unusable_simple_options_are_not_offered(opened):
    async with opened("naver") as (platform, store):
        unusable = {"name": "레드", "usable": False}
        store.options = {"optionSimple": [{"name": "블루"}, unusable]}
        assert await stocks(platform) == {"블루": 10}
        store.options = {"optionSimple": [unusable]}
        assert await stocks(platform) == {"레드": 0}
        store.options = {}
        assert await stocks(platform) == {"": 10}


async def enter(platform, kind, status, counts):
    """The product orders that were called for, and where the claim on order 1 then stands."""
    terms = SimpleNamespace(kind=kind, reason=None)
    claim, called = SimpleNamespace(id="C1", terms=terms, status=status), []
    while True:
        [order] = (await platform.order("1")).rows
        by_id = {item.item_id: item for item in order.items}
        items = [(by_id[key], count) for key, count in counts.items()]
        step = await platform.next_step(Change(claim, order, items, pay=True, opened=True))
        if not isinstance(step, Call):
            return called, step
        await platform.send(step.request)
        called.append(step.name.split()[-1])


@pytest.mark.parametrize(("kind", "stage"), [(Kind.CANCEL, "PAYED"), (Kind.RETURN, "DELIVERED")])
async def test_navers_add_ons_are_claimed_first_and_never_left_behind(opened, kind, stage):
    done, to_do = Standing("done"), Standing("by_hand", "no_call")
    async with opened("naver") as (platform, store):
        store.add(
            naver.product_order("1", stage),
            naver.product_order("1", stage, 2, quantity=2, productClass=naver.ADD_ON),
            naver.product_order("1", stage, 3, productId="9000", productClass=naver.ADD_ON),
        )
        for counts in ({"11": 1}, {"11": 1, "12": 1}):
            assert await enter(platform, kind, Status.APPROVED, counts) == ([], to_do)
        both = {"11": 1, "12": 2}
        assert await enter(platform, kind, Status.APPROVED, both) == (["12", "11"], done)
        if kind is Kind.RETURN:
            both = {"12": 2, "11": 1}
            assert await enter(platform, kind, Status.WITHDRAWN, both) == (["11", "12"], done)
        assert await enter(platform, kind, Status.APPROVED, {"13": 1}) == (["13"], done)


async def test_navers_parcels_are_asked_after_in_turn_until_delivered(opened, monkeypatch):
    monkeypatch.setattr(naver_store, "IDS_A_QUERY", 2)
    async with opened("naver") as (platform, store):
        at = now() - timedelta(hours=30)
        store.add(*(naver.product_order(n, "DELIVERING", at=at) for n in "123"))
        _, cursor = await read_round(platform)
        store.deliver("31")
        for expected in ([], ["3"], [], []):
            ids, cursor = await read_round(platform, cursor)
            assert ids == expected
    assert sorted(cursor["shipped"]) == ["11", "21"]
