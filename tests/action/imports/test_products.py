import pytest

from haru_shared.messages.commands import Cancel, ChangeOption, Exchange, Line, Withdraw
from tests.action.imports.files import demo, grid, smartstore

ORDER = "2026031212345671"
SHIRTS = [
    {"상품명": "린넨 셔츠", "옵션": "화이트/m", "판매가": "39,000", "재고": "3"},
    {"상품명": "린넨 셔츠", "옵션": "화이트/l", "판매가": "39,000", "재고": "5"},
]


def counted(product_id, option, stock):
    return grid({"product_id": product_id, "option": option, "stock": stock})


def versions(store):
    return store.sql("SELECT catalogue_version FROM shop")[0][0]


async def test_an_order_export_alone_will_do_and_an_exchange_into_unknown_stock_is_a_draft(store):
    other = {"주문번호": "2", "옵션정보": "색상: 화이트 / 사이즈: L"}
    before, report = versions(store), store.load("orders", smartstore({}, other))
    [(buyer, name)] = store.sql("SELECT customer_id, name FROM customers WHERE name = '김하늘'")

    claim = await store.file(
        buyer, Exchange(order_id=ORDER, item=Line(line=1), option="화이트 / L")
    )

    assert (name, claim.status, claim.terms.delivery_date_unknown) == ("김하늘", "draft", True)
    assert store.stock("8812345601") == {"화이트 / M": None, "화이트 / L": None}
    assert any("stock and category are unknown" in note for note in report.notes)
    assert versions(store) > before


@pytest.mark.parametrize("ids", [{}, {"상품코드": "SH-1"}, {"상품번호": "8812345601"}])
@pytest.mark.parametrize("kinds", [("orders", "products"), ("products", "orders")])
def test_orders_and_a_product_list_meet_whichever_comes_first(store, kinds, ids):
    files = {"orders": smartstore(), "products": grid(*(shirt | ids for shirt in SHIRTS))}
    for kind in kinds * 2:
        store.load(kind, files[kind])
    [(product_id,)] = store.sql("SELECT product_id FROM products WHERE name = '린넨 셔츠'")
    assert store.items(ORDER, "product_id, option") == [(product_id, "화이트/m")]
    assert store.stock(product_id) == {"화이트/m": 3, "화이트/l": 5}


async def test_a_new_count_leaves_out_what_is_reserved(store):
    swap = Exchange(order_id="H-1001", item=Line(line=1), option="흰색 / 250")
    claim = await store.file("C001", swap)
    store.load("products", demo("products"))
    assert store.stock("P01")["흰색 / 250"] == 5
    store.load("products", counted("P01", "흰색 / 250", 10))
    assert store.stock("P01")["흰색 / 250"] == 9
    await store.file("C001", Withdraw(claim_id=claim.id))
    assert store.stock("P01")["흰색 / 250"] == 10


async def test_a_changed_option_is_reserved_until_it_is_sent(store):
    await store.file(
        "C002", ChangeOption(order_id="H-2002", item=Line(line=1), option="민트 / 6mm")
    )
    store.load("products", counted("P06", "민트 / 6mm", 3))
    assert store.stock("P06")["민트 / 6mm"] == 2
    sent = [{"order_id": "H-2002", "status": "shipped"}]
    store.push(orders=sent)
    store.push(stock=[{"product_id": "P06", "option": "민트 / 6mm", "stock": 3}])
    assert store.stock("P06")["민트 / 6mm"] == 3


async def test_the_same_count_again_never_leaves_haru_with_more_than_the_shop_has(store):
    store.load("products", counted("P09", "", 0))
    cancel = await store.file("C003", Cancel(order_id="H-3003", items=[Line(line=1)]))
    await store.move(cancel, "approve")
    assert store.stock("P09") == {"": 2}
    store.load("products", counted("P09", "", 0))
    assert store.stock("P09") == {"": 0}


async def test_an_old_count_does_not_bring_back_a_replacement_that_was_sent(store):
    swap = Exchange(order_id="H-1001", item=Line(line=1), option="흰색 / 250")
    await store.move(await store.file("C001", swap), "pick_up", "receive", "send_replacement")
    store.load("products", demo("products"))
    assert store.stock("P01")["흰색 / 250"] == 5


def test_a_file_of_counts_keeps_the_rest_and_the_catalogues_version(store):
    before = versions(store)
    store.load("products", counted("P01", "검정 / 280", 4))
    kept = (
        "SELECT name, price, units, restock_on IS NULL FROM stock JOIN products USING (product_id)"
    )
    assert store.sql(f"{kept} WHERE options = '검정 / 280'") == [("에어런 운동화", 89000, 4, False)]
    assert versions(store) == before
    assert "row 2: product P99 is new" in store.load("products", counted("P99", "", 1)).problems[0]


def test_counting_one_option_of_a_pool_makes_the_others_unknown(store):
    store.load("products", counted("P02", "웜화이트", 4))
    assert store.stock("P02") == {"웜화이트": 4, "쿨화이트": None}
    store.load("products", demo("products"))
    assert store.stock("P02") == {"웜화이트|쿨화이트": 70}


def test_customers_keep_what_a_file_leaves_out_and_tiers_take_the_shops_spelling(store):
    report = store.load("customers", grid({"회원ID": "C002", "회원등급": "vip"}))
    assert (report.added, report.updated) == (0, 1)
    assert store.sql("SELECT * FROM customers WHERE points = 800") == [
        ("C002", "시험고객2", "VIP", 800, None)
    ]
