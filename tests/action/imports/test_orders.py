import asyncio
from datetime import date

from haru_services.action.imports.importing import import_table
from haru_shared.messages.commands import (
    Cancel,
    ChangeAddress,
    ChangeOption,
    Exchange,
    Line,
    Return,
)
from haru_shared.messages.imports import SettleConflict
from tests.action.imports.files import demo, demo_records, grid, smartstore, source_of

NEW_ADDRESS = "서울특별시 중구 새길 1"
MOVE_HOUSE = ChangeAddress(order_id="H-1002", address=NEW_ADDRESS)


def export(order_id, *changes):
    rows = [row for row in demo_records("orders") if row["order_id"] == order_id]
    return grid(*(row | change for row, change in zip(rows, changes, strict=False)))


def address_of(store, order_id):
    return store.sql("SELECT address FROM orders WHERE order_id = %s", order_id)[0][0]


def subjects(store):
    return [(conflict.order_id, conflict.subject) for conflict in store.conflicts()]


def test_the_same_file_again_changes_nothing(store):
    before = store.everything()
    for kind in ("orders", "products", "customers", "addresses"):
        report = store.load(kind, demo(kind))
        assert (report.added, report.updated, report.conflict_count) == (0, 0, 0)
    assert store.everything() == before


def test_one_bad_row_after_many_good_ones_stores_nothing(store):
    before, order = store.everything(), demo_records("orders")[0] | {"product_id": "new"}
    rows = [order | {"order_id": f"N-{number}"} for number in range(6000)]
    report = store.load("orders", grid(*rows, order | {"status": "?!"}))
    assert report.problems[0].startswith("file.csv, row 6002: status")
    assert store.everything() == before


def test_a_preview_reports_what_applying_does_and_stores_nothing(store):
    before = store.everything()
    preview = store.load("orders", smartstore(), apply=False)
    assert store.everything() == before
    assert (preview.applied, preview.layout, preview.added) == (False, "SmartStore", 1)
    assert preview.sample[0][0] == "2026031212345671"
    assert store.load("orders", smartstore()).added == 1


def test_lines_keep_their_numbers_when_rows_move_vanish_or_are_added(store):
    header, mat, tumbler = export("H-2002", {}, {"status": "배송중", "tracking_no": "77"})
    socks = [{"P06": "P09", "퍼플 / 6mm": ""}.get(cell, cell) for cell in mat]
    report = store.load("orders", [header, socks, tumbler])
    assert (report.added, report.updated) == (1, 1)
    assert store.items("H-2002", "line, product_id, stage, tracking_no") == [
        (1, "P06", "preparing", ""),
        (2, "P04", "shipped", "77"),
        (3, "P09", "preparing", ""),
    ]


def test_a_platforms_item_ids_tell_apart_two_lines_of_one_product(store):
    store.load("orders", smartstore({"주문상태": "배송중"}))
    store.load("orders", smartstore({"상품주문번호": "2", "옵션정보": "색상: 블루 / 사이즈: M"}))
    store.load("orders", smartstore())
    lines = [(1, "delivered", "화이트 / M", 1), (2, "delivered", "블루 / M", 1)]
    assert store.items("2026031212345671") == lines


def test_an_older_export_never_takes_a_stage_back_until_staff_say_so(store):
    store.load(
        "orders", export("H-1001", {"status": "배송중", "delivered_on": "", "address": "옛집"})
    )
    assert store.items("H-1001", "stage, delivered_on") == [("delivered", date(2026, 3, 15))]
    assert address_of(store, "H-1001") != "옛집"
    [conflict] = store.conflicts()
    assert store.ask(SettleConflict(id=conflict.id, take_theirs=True)).total == 0
    assert store.items("H-1001", "stage") == [("shipped",)]


async def test_an_address_that_haru_changed_stays_and_the_conflict_ends_when_the_shop_agrees(store):
    claim = await store.file("C001", MOVE_HOUSE)
    [conflict] = store.load("orders", export("H-1002", {"status": "배송중"})).conflicts
    assert (conflict.subject, conflict.ours, conflict.claim_id) == (
        "address",
        NEW_ADDRESS,
        claim.id,
    )
    assert (address_of(store, "H-1002"), store.items("H-1002", "stage")) == (
        NEW_ADDRESS,
        [("shipped",)],
    )
    store.load("orders", export("H-1002", {"status": "배송중", "address": NEW_ADDRESS}))
    assert store.conflicts() == []


async def test_a_settled_conflict_is_not_raised_again_by_the_same_export(store):
    await store.file("C001", MOVE_HOUSE)
    [conflict] = store.load("orders", demo("orders")).conflicts
    store.ask(SettleConflict(id=conflict.id))
    assert store.load("orders", demo("orders")).conflict_count == 0
    assert address_of(store, "H-1002") == NEW_ADDRESS


async def test_erasing_a_customer_erases_the_addresses_in_their_conflicts(store):
    await store.file("C001", MOVE_HOUSE)
    assert store.load("orders", demo("orders")).conflict_count == 1
    await store.erase("C001")
    assert store.sql("SELECT * FROM import_conflicts") == []


async def test_an_older_export_undoes_no_claim_of_any_kind(store):
    first = Line(line=1)
    await store.file("C001", ChangeOption(order_id="H-1002", item=first, option="쿨화이트"))
    await store.file("C001", Return(order_id="H-1005", items=[first]))
    swap = await store.file("C001", Exchange(order_id="H-1001", item=first, option="검정 / 270"))
    await store.move(swap, "pick_up", "receive", "send_replacement", tracking_no="999")
    part = await store.file("C003", Cancel(order_id="H-3003", items=[Line(line=1, quantity=1)]))
    await store.move(part, "approve")
    await store.move(await store.file("C002", Cancel(order_id="H-2002", items=[first])), "approve")
    before = store.everything()

    store.load("orders", demo("orders"))

    assert store.everything() == before
    assert sorted(subjects(store)) == [
        ("H-1001", "option"),
        ("H-1002", "option"),
        ("H-2002", "stage"),
        ("H-3003", "quantity"),
    ]


async def test_a_line_that_haru_split_travels_with_its_row(store):
    store.load("orders", export("H-1002", {"quantity": "2", "paid": "48000"}))
    one = Line(line=1, quantity=1)
    await store.file("C001", ChangeOption(order_id="H-1002", item=one, option="쿨화이트"))
    store.load("orders", export("H-1002", {"quantity": "2", "paid": "48000", "status": "배송중"}))
    assert store.items("H-1002") == [(1, "shipped", "웜화이트", 1), (2, "shipped", "쿨화이트", 1)]


async def test_staff_are_told_of_an_item_sent_while_its_cancellation_is_open(store):
    claim = await store.file("C001", Cancel(order_id="H-1002", items=[Line(line=1)]))
    for _ in range(2):
        store.load("orders", export("H-1002", {"status": "배송중"}))
    assert store.items("H-1002", "stage, open_claim_id") == [("shipped", claim.id)]
    assert subjects(store) == [("H-1002", "dispatch")]


def test_an_order_never_passes_to_another_customer_but_an_unknown_buyer_can_be_named(store):
    store.load("orders", export("H-1002", {"customer_id": "C002", "status": "배송중"}))
    assert (subjects(store), store.items("H-1002", "stage")) == (
        [("H-1002", "customer")],
        [("paid",)],
    )
    for phone in ("010-****-6789", "010-2345-6789", "010-****-6789"):
        store.load("orders", smartstore({"주문번호": "N", "구매자연락처": phone}))
    assert store.sql("SELECT left(customer_id, 4) FROM orders WHERE order_id = 'N'") == [("tel-",)]


async def test_a_change_made_while_an_import_runs_neither_waits_nor_is_undone(store):
    loop, filed = asyncio.get_running_loop(), []

    def write_meanwhile(doing, _rows):
        if doing == "Updating":  # the import has planned its changes, and holds no order yet
            filing = asyncio.run_coroutine_threadsafe(store.file("C001", MOVE_HOUSE), loop)
            filed.append(filing.result(timeout=30))

    def load():
        source = source_of(export("H-1002", {"address": "가게에서 고친 주소"}))
        with store.engine.begin() as connection:
            return import_table(connection, "orders", source, "test", write_meanwhile)

    report = await asyncio.to_thread(load)

    assert address_of(store, "H-1002") == NEW_ADDRESS
    assert [conflict.claim_id for conflict in report.conflicts] == [filed[0].id]
