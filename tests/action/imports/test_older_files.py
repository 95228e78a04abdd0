from haru_shared.messages.commands import Cancel, ChangeOption, Exchange, Line, Return
from haru_shared.messages.imports import HashPhone, SettleConflict
from tests.action.imports.files import demo
from tests.action.imports.test_orders import address_of, export, subjects

FIRST = Line(line=1)


def take_theirs(store):
    [conflict] = store.conflicts()
    return store.ask(SettleConflict(id=conflict.id, take_theirs=True, actor="one"))


async def test_an_old_file_cannot_reopen_what_was_refunded(store):
    claim = await store.file("C001", Return(order_id="H-1005", items=[FIRST]))
    await store.move(claim, "approve", "receive", "refund")
    store.load("orders", demo("orders"))

    report = take_theirs(store)

    assert (report.why, claim.id in report.problems[0]) == ("claim_stands", True)
    assert store.items("H-1005", "stage") == [("returned",)]


async def test_a_refunded_order_cannot_pass_to_someone_who_would_be_refunded_again(store):
    one = Line(line=1, quantity=1)
    await store.move(
        await store.file("C003", Cancel(order_id="H-3003", items=[one])), "approve", "refund"
    )
    store.load("orders", export("H-3003", {"customer_id": "C002"}))

    assert take_theirs(store).why == "claim_stands"


async def test_a_replacement_keeps_its_option_so_the_old_one_is_not_restocked_twice(store):
    swap = await store.file("C001", Exchange(order_id="H-1001", item=FIRST, option="검정 / 270"))
    await store.move(swap, "receive", "send_replacement", tracking_no="999")
    store.load("orders", demo("orders"))

    assert take_theirs(store).why == "claim_stands"


async def test_taking_back_an_option_change_takes_back_its_stock(store):
    before = store.stock("P06")
    await store.file("C002", ChangeOption(order_id="H-2002", item=FIRST, option="민트 / 6mm"))
    store.load("orders", demo("orders"))

    assert take_theirs(store).total == 0
    assert store.stock("P06") == before


def test_an_older_file_puts_back_no_address_or_tracking_number_until_staff_say_so(store):
    store.load(
        "orders", export("H-1003", {"address": "새길 1", "tracking_no": "2", "carrier": "새택배"})
    )

    store.load("orders", demo("orders"))

    assert address_of(store, "H-1003") == "새길 1"
    assert store.items("H-1003", "carrier, tracking_no") == [("새택배", "2")]
    assert sorted(subjects(store)) == [("H-1003", "address"), ("H-1003", "tracking_no")]
    for conflict in store.conflicts():
        store.ask(SettleConflict(id=conflict.id, take_theirs=True))
    assert store.items("H-1003", "tracking_no") == [("500010030003",)]


def test_a_push_or_a_later_stage_may_go_back_to_an_earlier_value(store):
    for number in ("2", "500010030003"):
        store.push(orders=[{"order_id": "H-1003", "tracking_no": number}])
    assert store.items("H-1003", "tracking_no") == [("500010030003",)]

    store.load("orders", export("H-1003", {"status": "배송완료", "tracking_no": "2"}))
    assert (store.items("H-1003", "tracking_no"), store.conflicts()) == ([("2",)], [])


async def test_a_claim_on_the_item_does_not_hide_that_a_file_is_older(store):
    await store.file("C001", Return(order_id="H-1005", items=[FIRST]))

    store.load("orders", export("H-1005", {"status": "배송중", "address": "옛집"}))

    assert address_of(store, "H-1005") != "옛집"


async def test_no_import_brings_back_what_was_erased_but_a_new_order_is_whole(store):
    await store.erase("C001")
    erased = store.everything()

    for kind in ("orders", "customers", "addresses"):
        store.load(kind, demo(kind))
    store.push(orders=[{"order_id": "H-1003", "tracking_no": "2", "address": "옛집"}])
    assert store.everything() == erased

    unseen = {"order_id": "old", "buyer_phone": "010-2345-6789"}
    store.load("orders", export("H-1002", unseen))
    store.load("orders", export("H-1002", unseen | {"order_id": "new", "ordered_on": "2026-03-19"}))
    theirs = "SELECT order_id FROM orders WHERE customer_id = 'C001'"
    assert store.sql(f"{theirs} AND (address <> '' OR phone_hash <> '')") == [("new",)]


def test_a_conflict_that_a_colleague_settled_says_who_and_how(store):
    store.load("orders", export("H-1001", {"status": "배송중", "delivered_on": ""}))
    [conflict] = store.conflicts()
    store.ask(SettleConflict(id=conflict.id, actor="one"))

    late = store.ask(SettleConflict(id=conflict.id, take_theirs=True, actor="two"))

    assert (late.why, "one kept Haru's" in late.problems[0]) == ("kept_ours", True)


def test_an_order_keeps_a_keyed_hash_of_its_buyers_number_and_not_the_number(store):
    assert store.ask(HashPhone(phone="01023456789")).value is None
    store.load("orders", export("H-1002", {"buyer_phone": "010-2345-6789"}))

    found = store.ask(HashPhone(phone="+82 10 2345 6789")).value

    assert store.sql("SELECT order_id FROM orders WHERE phone_hash = %s", found) == [("H-1002",)]
    assert "23456789" not in str(store.everything())


async def test_the_old_parcels_arrival_is_not_the_replacements(store):
    swap = await store.file("C001", Exchange(order_id="H-1001", item=FIRST, option="검정 / 270"))
    await store.move(swap, "send_replacement", tracking_no="999")

    store.load("orders", demo("orders"))
    assert store.items("H-1001", "stage, tracking_no") == [("shipped", "999")]
    store.load("orders", export("H-1001", {"tracking_no": "999", "delivered_on": "2026-03-18"}))
    assert store.items("H-1001", "stage") == [("delivered",)]
