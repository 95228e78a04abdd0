import shutil

import pytest
import sqlalchemy as sa

from haru_services.action.imports.documents import import_rules
from haru_services.action.imports.shop_file import parse_shop
from haru_services.action.imports.transaction import held_shop
from haru_services.action.setup import DEMO_SHOP, set_up
from haru_services.action.shopkeeping.demo import is_the_demo, leave_demo
from haru_shared.db.postgres import connect_blocking
from haru_shared.messages.shopkeeping import LeaveDemo

AS_RELEASED = "UPDATE shop SET settings = settings - 'demo'"
LEAVE = LeaveDemo(actor="owner", name="봄날상점", trust="draft")


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(DEMO_SHOP, tmp_path / "shop")


def within(url, step):
    engine = connect_blocking(url)
    with engine.begin() as connection:
        result = connection.execute(sa.text(step)) if isinstance(step, str) else step(connection)
    engine.dispose()
    return result


def refusal(url):
    return within(url, lambda connection: leave_demo(connection, LEAVE)).refusal


def with_own_orders(folder):
    orders = folder / "orders.csv"
    orders.write_bytes(orders.read_bytes().replace(b"H-", b"R-"))
    return folder


def test_the_demo_is_known_wherever_it_is_mounted_and_only_while_it_is_unedited(copy):
    assert is_the_demo(copy)
    (copy / "answers.csv").write_text("question,answer\n")
    assert not is_the_demo(copy)


def test_a_shop_made_from_the_demos_folder_is_never_wiped(empty_database_url, copy):
    set_up(empty_database_url, with_own_orders(copy))
    assert refusal(empty_database_url) == "not_a_demo"

    within(empty_database_url, AS_RELEASED)
    set_up(empty_database_url, copy)
    assert refusal(empty_database_url) == "not_a_demo"


@pytest.mark.parametrize("folder", [None, DEMO_SHOP])
def test_a_demo_from_before_it_was_marked_can_be_left(database_url, folder):
    within(database_url, AS_RELEASED)
    set_up(database_url, folder)

    assert refusal(database_url) is None
    assert within(database_url, held_shop).name == "봄날상점"


def test_a_demo_that_goes_on_as_another_folder_is_a_shop(database_url, copy):
    set_up(database_url, with_own_orders(copy))
    assert refusal(database_url) == "not_a_demo"


def test_a_demo_that_takes_another_shops_rules_is_a_shop(database_url):
    shop = parse_shop("shop.toml", 'name = "내 가게"'.encode())
    within(database_url, lambda connection: import_rules(connection, shop, "cli"))
    assert refusal(database_url) == "not_a_demo"
