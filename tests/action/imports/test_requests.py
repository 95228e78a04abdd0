import asyncio
from datetime import date

import pytest
from pydantic import TypeAdapter

from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.identity_key import customer_id_of
from haru_services.action.setup import DEMO_SHOP
from haru_shared.messages.imports import ImportFile, ImportReport
from haru_shared.streams.calls import Caller
from haru_shared.streams.connection import connect
from haru_shared.streams.names import IMPORT_REQUESTS
from tests.action.imports.files import KEY, smartstore
from tests.action.imports.test_platforms import BUYER

NEW_ITEM = {
    "order_id": "N-1",
    "customer_id": "C009",
    "ordered_on": "2026-03-18",
    "status": "결제완료",
    "product_id": "P08",
    "option": "블랙",
    "quantity": 1,
    "paid": 65000,
}


def test_a_push_about_an_order_reaches_each_item_and_keeps_the_rest(store):
    report = store.push(
        orders=[
            {"order_id": "H-2002", "status": "배송중", "tracking_no": "55"},
            {"order_id": "H-2002", "product_id": "P04", "delivered_on": "2026-03-18"},
            {"order_id": "H-2002", "product_id": "P04", "status": "delivered"},
            NEW_ITEM,
        ]
    )
    assert (report.added, report.updated) == (1, 2)
    assert store.items("H-2002", "stage, option, paid, tracking_no, delivered_on") == [
        ("shipped", "퍼플 / 6mm", 32000, "55", None),
        ("delivered", "아이보리 / 500ml", 36000, "55", date(2026, 3, 18)),
    ]
    assert store.push(orders=[NEW_ITEM]).added == 0


def test_pushed_stock_and_customers_are_partial_too(store):
    store.push(
        stock=[{"product_id": "P02", "stock": 3}, {"product_id": "P08", "stock": None}],
        customers=[{"customer_id": "C001", "points": 0}],
    )
    assert (store.stock("P02"), store.stock("P08")) == ({"웜화이트|쿨화이트": 3}, {"블랙": None})
    assert store.sql("SELECT tier, points FROM customers WHERE name = '시험고객1'") == [("VIP", 0)]


@pytest.mark.parametrize(
    ("update", "cause"),
    [
        ({"order_id": "H-0", "status": "배송중"}, "a new one needs ordered_on"),
        ({"order_id": "H-1002", "status": "어딘가"}, "is not a status"),
        ({"order_id": "H-2002", "paid": 1}, "of one item"),
        (NEW_ITEM | {"quantity": 0}, "must be from 1"),
    ],
)
def test_one_bad_row_refuses_the_whole_push(store, update, cause):
    before = store.everything()
    report = store.push(stock=[{"product_id": "P08", "stock": 1}], orders=[update])
    assert report.problems[0].startswith("orders, row 1:")
    assert cause in report.problems[0]
    assert store.everything() == before


def test_new_rules_apply_and_the_policy_check_only_remarks(store):
    rules = (DEMO_SHOP / "shop.toml").read_bytes().replace(b"won = 3000", b"won = 4000")
    report = store.load("rules", rules, name="shop.toml")
    fee = "SELECT settings #> '{rules,return_fee,won}', settings_version FROM shop"
    assert store.sql(fee) == [(4000, 2)]
    assert any("return_fee.won is 4000" in note for note in report.notes)


def test_a_policy_replaces_the_one_of_its_title(store):
    [(before,)] = store.sql("SELECT policy_version FROM shop")
    policy = (DEMO_SHOP / "policies/returns.md").read_bytes().replace(b"3,000", b"4,000")
    reports = [store.load("policies", policy, name="new.md") for _ in range(2)]
    assert [(report.added, report.updated) for report in reports] == [(0, 1), (0, 0)]
    assert store.sql("SELECT policy_version FROM shop") == [(before + 1,)]


def identify(store, phone):
    with store.engine.begin() as connection:
        return customer_id_of(connection, phone)


def test_a_channel_gets_the_id_that_the_import_gave(store):
    store.load("orders", smartstore({"주문번호": "N"}))
    found = identify(store, "+82 10 2345 6789")
    assert store.sql("SELECT order_id FROM orders WHERE customer_id = %s", found) == [("N",)]
    with pytest.raises(ImportRefused):
        identify(store, "010-****-6789")


def test_an_operators_key_is_not_stored_and_cannot_be_swapped(store, monkeypatch):
    monkeypatch.setenv("HARU_IDENTITY_KEY", KEY)
    assert identify(store, "010-2345-6789") == BUYER
    assert KEY not in str(store.sql("SELECT * FROM import_state"))
    monkeypatch.delenv("HARU_IDENTITY_KEY")
    assert "HARU_IDENTITY_KEY is not what it was" in store.load("orders", smartstore()).problems[0]


async def test_the_action_worker_imports_an_encrypted_upload(start_haru, caplog):
    haru = await start_haru(services=["action"])
    redis = connect(haru.redis_url)
    caller = Caller(redis, haru.redis_url, "test")
    listening = asyncio.create_task(caller.listen())
    file = {"kind": "orders", "name": "a.xlsx", "content": smartstore(password="open sesame")}
    try:
        requests = [ImportFile(**file, password=p, apply=True) for p in ("sesame", "open sesame")]
        asked = (caller.ask(IMPORT_REQUESTS, each, TypeAdapter(ImportReport)) for each in requests)
        wrong, right = await asyncio.wait_for(asyncio.gather(*asked), 60)
    finally:
        listening.cancel()
        await asyncio.wait([listening])
        await redis.aclose()
    assert wrong.problems == ["a.xlsx: the password is wrong"]
    assert (right.applied, right.added) == (True, 1)
    assert "sesame" not in caplog.text + repr(requests)
