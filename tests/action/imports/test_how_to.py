"""Follows docs/your-own-shop.md, command for command."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.action.imports.files import as_csv, smartstore

PAGE = Path(__file__).parents[3] / "docs" / "your-own-shop.md"
POLICY = """<html><head><title>교환·반품 안내</title></head><body><h1>교환·반품 안내</h1>
<h2>제1조 (신청 기간)</h2><p>상품을 받은 날부터 7일 이내에 교환이나 반품을 신청할 수 있습니다.</p>
<h2>제2조 (반품 배송비)</h2><p>단순 변심으로 반품하면 배송비 3,500원은 고객이 부담합니다.</p>
<h2>제3조 (교환 배송비)</h2><p>단순 변심으로 교환하면 배송비 7,000원은 고객이 부담합니다.</p>
</body></html>"""
PRODUCTS = [
    ["봄날상점 상품 목록"],
    ["상품명", "옵션", "판매가", "재고"],
    ["린넨 셔츠", "화이트 / M", "39,000원", "4"],
    ["린넨 셔츠", "블루 / L", "39,000원", "2"],
]


def put_in(settings, tables):
    text = settings.read_text(encoding="utf-8")
    for table in tables.strip().split("\n\n"):
        heading = re.escape(table.partition("\n")[0])
        text, count = re.subn(rf"(?ms)^{heading}.*?\n\n", f"{table}\n\n", text)
        assert count == 1
    settings.write_text(text.replace('agent = "하루"', 'agent = "봄이"'), encoding="utf-8")


def test_the_page_leads_from_a_shops_own_files_to_a_correct_exchange(tmp_path):
    (tmp_path / "발주발송관리.xlsx").write_bytes(smartstore(password="1234"))
    (tmp_path / "상품목록.csv").write_bytes(as_csv(PRODUCTS, "cp949"))
    (tmp_path / "반품안내.html").write_text(POLICY, encoding="utf-8")
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    exports, printed = "", []

    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", PAGE.read_text(encoding="utf-8")):
        if language == "toml":
            put_in(tmp_path / "myshop" / "shop.toml", block)
            continue
        shell = ["bash", "-euo", "pipefail", "-c", exports + block]
        done = subprocess.run(shell, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        exports += "".join(re.findall(r"(?m)^export .*\n", block))
        printed.append(done.stdout)

    [reply] = [text for text in printed if "A-1001" in text]
    assert "AI 상담원 봄이입니다" in reply and "\n봄이> " in reply
    for fact in ("블루 / L", "7,000원", "상자에 함께 넣어 주세요", "근거: 교환·반품 안내 제3조"):
        assert fact in reply
    [_, change] = (tmp_path / "변경내역.csv").read_text(encoding="utf-8-sig").splitlines()
    assert change.startswith("A-1001,교환,접수,")
    assert "'2026031298765431,린넨 셔츠,린넨 셔츠,화이트 / M,1,블루 / L,,7000" in change
