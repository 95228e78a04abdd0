import csv
import io
import re

import pytest
from click.testing import CliRunner

from haru_services.action.imports.shop_file import parse_shop
from haru_services.action.setup import DEMO_SHOP
from haru_services.cli.main import main
from haru_shared.messages.commands import ChangeAddress, Exchange, Line, OpenTicket, Return
from tests.action.imports.files import as_csv, demo, smartstore


@pytest.fixture
def run(tmp_path):
    def invoke(*arguments, url=""):
        env = {"HARU_HOME": str(tmp_path / "home"), "HARU_DATABASE_URL": url}
        return CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)

    return invoke


def rows_of(result):
    return list(csv.reader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))))


def test_a_dry_run_prints_the_folders_format_and_needs_no_server(run, tmp_path):
    (tmp_path / "a.txt").write_bytes(as_csv(demo("orders"), "utf-16", delimiter="\t"))
    (tmp_path / "b.xlsx").write_bytes(smartstore({"통합배송지": "+1+1"}))
    assert rows_of(run("import", "orders", tmp_path / "a.txt", "--dry-run")) == demo("orders")
    printed = run("import", "orders", tmp_path / "b.xlsx", "--dry-run")
    assert "'+1+1" in rows_of(printed)[1]
    (tmp_path / "b.csv").write_bytes(printed.stdout_bytes)
    assert run("import", "orders", tmp_path / "b.csv", "--dry-run").stdout == printed.stdout
    assert not (tmp_path / "home").exists()


def test_a_dry_run_that_fails_prints_no_rows(run, folder, edit):
    edit("orders.csv", "H-5001,C005,2026-03-13", "H-5001,C005,03/04/2026")
    result = run("import", "orders", folder / "orders.csv", "--dry-run")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "orders.csv, row 15: ordered_on '03/04/2026' is ambiguous" in result.stderr


def test_rules_and_policies_have_a_dry_run_too(run):
    assert ["rules.return_fee.won", "3000"] in rows_of(
        run("import", "rules", DEMO_SHOP, "--dry-run")
    )
    articles = rows_of(run("import", "policies", DEMO_SHOP, "--dry-run"))
    assert ["반품·교환·환불 정책", "제4조", "반품 배송비"] in [row[:3] for row in articles]


def test_importing_into_an_empty_store_says_what_to_do(run, empty_database_url):
    result = run("import", "orders", DEMO_SHOP / "orders.csv", url=empty_database_url)
    assert (result.exit_code, "haru setup" in result.stderr) == (1, True)


def test_the_demo_passes_the_check(run):
    result = run("check", DEMO_SHOP)
    assert (result.exit_code, "not legal advice" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        (
            "shop.toml",
            "won = 3000",
            "wan = 3000",
            "unknown key rules.return_fee.wan; did you mean won?",
        ),
        ("shop.toml", "won = 3000", "won = 3500", "rules.return_fee.won is 3500"),
        ("shop.toml", "days = 7", "days = 3", "harsher than the law"),
        ("shop.toml", "Asia/Seoul", "Seoul", "is not a time zone"),
        ("shop.toml", "agent =", "mode = 'fast'\nagent =", "unknown mode 'fast'"),
        ("orders.csv", "P03", "P33", "orders.csv, row 4: product P33 is not in the product list"),
        ("products.csv", ",6,", ",많음,", "products.csv, row 2: stock '많음'"),
    ],
)
def test_the_check_fails_naming_file_and_cause(run, folder, edit, name, old, new, told):
    edit(name, old, new)
    result = run("check", folder)
    assert result.exit_code == 1
    assert any(told in line for line in result.stdout.splitlines() if line.startswith("error: "))


def test_a_new_folder_passes_the_check_and_is_never_overwritten(run, tmp_path):
    folder = tmp_path / "new"
    assert run("init", folder, "--name", '봄날 "상점"').exit_code == 0
    assert run("check", folder).exit_code == 0
    (folder / "orders.xlsx").write_bytes(smartstore())
    assert "1 rows of orders" in run("check", folder).stdout
    assert run("init", folder).exit_code == 1
    commented = (folder / "shop.toml").read_text(encoding="utf-8")
    in_full = re.sub(r'(?m)^# (?=\[|\w+ = |")', "", commented)
    shop = parse_shop("shop.toml", in_full.encode())
    assert (shop.name, shop.rules.exchange_fee.how_to_pay) == ('봄날 "상점"', "")
    assert shop.hours and shop.words and shop.rules.return_fee_waiver


async def test_the_export_has_each_change_and_no_formula(run, store):
    first = Line(line=1)
    await store.file("C001", Exchange(order_id="H-1001", item=first, option="검정 / 270"))
    await store.file("C001", ChangeAddress(order_id="H-1002", address="=1+1 서울"))
    await store.file("C002", Return(order_id="H-2001", items=[first]))
    await store.file("C001", OpenTicket(category="person", summary="상담원"))

    header, *rows = rows_of(run("export", url=store.url))

    wanted = ("구분", "주문번호", "바꿀 옵션", "바꿀 배송지", "환불 금액")
    assert [[row[header.index(title)] for title in wanted] for row in rows] == [
        ["교환", "H-1001", "검정 / 270", "", ""],
        ["배송지 변경", "H-1002", "", "'=1+1 서울", ""],
        ["반품", "H-2001", "", "", "39000"],
    ]
    assert len(rows_of(run("export", "--since", "2026-03-18", url=store.url))) == 4
    assert rows_of(run("export", "--since", "2026-03-19", url=store.url)) == [header]
    assert rows_of(run("export", "--pending", url=store.url)) == [header]


async def test_conflicts_are_listed_and_settled_from_the_terminal(run, store):
    await store.file("C001", ChangeAddress(order_id="H-1002", address="서울특별시 중구 새길 1"))
    imported = run("import", "orders", DEMO_SHOP / "orders.csv", url=store.url)
    assert "Conflicts with the ledger: 1" in imported.stdout
    listed = run("conflicts", url=store.url).stdout
    assert 'H-1002: address is "서울특별시 중구 새길 1" in Haru' in listed
    settled = run("conflicts", "--take", listed.split()[0], url=store.url)
    assert settled.stdout == "Open conflicts: 0.\n"
    assert store.sql("SELECT 1 FROM orders WHERE address ~ '새길'") == []
