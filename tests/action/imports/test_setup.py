import psycopg
import pytest
from click.testing import CliRunner

from haru_services.action.imports.shop_file import read_shop
from haru_services.action.setup import DEMO_SHOP, SetupError, set_up
from haru_services.cli.commands import init
from tests.action.imports.files import as_xlsx, demo

FEE = "SELECT settings #> '{rules,return_fee,won}' FROM shop"
VERSIONS = "SELECT settings_version, policy_version FROM shop"


def test_a_folder_with_a_bad_row_leaves_the_store_empty_for_another_try(
    empty_database_url, folder, edit
):
    edit("orders.csv", "배송중", "가는중")
    with pytest.raises(SetupError, match=r"orders\.csv, row 4"):
        set_up(empty_database_url, folder)
    (folder / "orders.csv").unlink()
    (folder / "Orders.xlsx").write_bytes(as_xlsx(demo("orders")))
    (folder / "SOUL.md").write_text("다정하게", encoding="cp949")
    set_up(empty_database_url, folder)
    with psycopg.connect(empty_database_url) as db:
        loaded = "SELECT settings ->> 'persona', (SELECT count(*) FROM order_items) FROM shop"
        assert db.execute(loaded).fetchall() == [("다정하게", 14)]


def test_a_setting_that_an_upgrade_adds_is_no_edit_and_keeps_the_shops_amounts(store, folder):
    rules = (folder / "shop.toml").read_bytes().replace(b"won = 3000", b"won = 4000")
    store.load("rules", rules, name="shop.toml")
    store.sql(
        "UPDATE import_state SET value = value #- '{rules,return_fee,refund_shipping}'"
        " WHERE name = 'folder settings' RETURNING 1"
    )

    set_up(store.url, folder)

    assert store.sql(FEE) == [(4000,)]
    assert store.sql(FEE.replace("won", "refund_shipping")) == [(False,)]


def test_a_new_shop_refunds_the_shipping_of_a_whole_return(tmp_path):
    CliRunner().invoke(init.command, [str(tmp_path)], catch_exceptions=False)

    assert read_shop(tmp_path / "shop.toml").rules.return_fee.refund_shipping


def test_a_restart_never_undoes_a_later_import(store, folder, edit):
    rules = (folder / "shop.toml").read_bytes().replace(b"won = 3000", b"won = 4000")
    store.load("rules", rules, name="shop.toml")
    store.load("policies", "# 배송 정책\n## 제1조\n새 내용입니다.".encode(), name="a.md")
    before = store.sql(VERSIONS)
    for shop_dir in (None, DEMO_SHOP, folder):
        set_up(store.url, shop_dir)
    assert store.sql(VERSIONS) == before

    edit("shop.toml", 'agent = "하루"', 'agent = "모레"')
    edit("policies/returns.md", "2영업일", "1영업일")
    set_up(store.url, folder)
    assert store.sql(FEE) == [(4000,)]
    assert (
        len(
            store.sql("SELECT 1 FROM policy_documents WHERE body ~ '새 내용|1영업일 이내에 배송지'")
        )
        == 2
    )


def test_edits_to_the_folder_apply_even_against_the_policy_check(store, folder, edit):
    [(settings, policies)] = store.sql(VERSIONS)
    edit("shop.toml", "won = 3000", "won = 5000")
    (folder / "policies/membership.md").unlink()
    set_up(store.url, folder)
    assert (store.sql(FEE), store.sql(VERSIONS)) == ([(5000,)], [(settings + 1, policies + 1)])
    assert store.sql("SELECT count(*) FROM policy_documents") == [(2,)]


def test_another_shop_is_refused_with_what_to_do(store, folder, edit):
    edit("shop.toml", "하루마켓", "봄날상점")
    with pytest.raises(SetupError, match=r"holds 하루마켓.*HARU_HOME"):
        set_up(store.url, folder)
