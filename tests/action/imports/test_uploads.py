"""Files as the console sends them: worded in Korean, matched on screen and previewed."""

import io
import re
from datetime import date

import openpyxl

from haru_services.action.imports.policy_reader.revisions import paired_articles
from haru_services.action.setup import DEMO_SHOP
from haru_shared.documents.document import Document
from haru_shared.messages.imports import PREVIEW_CHANGES, Choices
from tests.action.imports.files import as_csv, demo, smartstore

OWN = ["접수", "날짜", "물건", "몇 개", "받은 돈", "진행", "메모"]
SALE = ["N-1", "2026-03-02", "셔츠", "1", "39000", "보냄", "문 앞"]
MEANINGS = {"접수": "order_id", "날짜": "ordered_on", "물건": "product_name", "몇개": "quantity"}
MEANINGS |= {"받은돈": "paid", "진행": "status"}
PLAIN = ["주문번호", "주문일", "상품명", "수량", "단가", "상태"]


def upload(store, kind, content, apply=False, name="파일.csv", **choices):
    return store.load(kind, content, name, apply, language="korean", choices=Choices(**choices))


def changes(report):
    return [(change.what, change.field, change.old, change.new) for change in report.changes]


def test_unknown_columns_and_statuses_are_matched_and_remembered_once_imported(store):
    rows = [["3월 판매 장부", *[""] * 6], OWN, SALE]
    asked = upload(store, "orders", rows)
    assert [(c.words, c.examples) for c in asked.matching.columns][2] == ("물건", ["셔츠"])

    late = [["N-2", *SALE[1:]]] * 30 + [["N-3", *SALE[1:5], "도착함", ""]]
    asked = upload(store, "orders", rows + late, columns=MEANINGS)
    assert [match.words for match in asked.matching.statuses] == ["보냄", "도착함"]
    assert asked.problems == [
        "처음 보는 주문 상태가 있습니다: 보냄, 도착함. 아래에서 뜻을 골라 주세요."
    ]

    chosen = {"columns": MEANINGS, "statuses": {"보냄": "shipped"}}
    assert upload(store, "orders", rows, **chosen).added == 1
    assert upload(store, "orders", rows).type == "rejected"  # a preview keeps nothing
    upload(store, "orders", rows, apply=True, **chosen)

    following = upload(store, "orders", [["담당", *OWN], ["김", "N-9", *SALE[1:]]], apply=True)
    assert following.matching.is_remembered
    assert store.items("N-9", "stage, paid") == [("shipped", 39000)]
    corrected = upload(store, "orders", rows, statuses={"보냄": "delivered"})
    assert changes(corrected) == [("N-1 셔츠", "status", "shipped", "delivered")]


def test_what_is_matched_in_an_own_sheet_leaves_a_platforms_export_alone(store):
    rows = [[*PLAIN, "개수 합"], ["N-1", "2026-03-02", "셔츠", "?", "100", "배송중", "2"]]
    twice = upload(store, "orders", rows, columns={"수량": "quantity", "개수합": "quantity"})
    assert "하나만 남겨 주세요" in twice.problems[0]
    assert upload(store, "orders", rows, True, columns={"수량": "", "개수합": "quantity"}).added

    export = upload(store, "orders", smartstore())
    assert (export.layout, export.added, export.matching.columns) == ("SmartStore", 1, [])
    assert upload(store, "products", rows).matching.columns == []


def test_a_sheet_and_the_order_of_dates_are_chosen(store):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for title in ("2월", "3월"):
        sheet = book.create_sheet(title)
        sheet.append(PLAIN)
        sheet.append([title, "03/02/2026", "셔츠", 1, 100, "배송중"])
    book.save(saved)

    assert "시트가 여럿입니다" in upload(store, "orders", saved.getvalue()).problems[0]
    assert upload(store, "orders", saved.getvalue(), sheet="3월").matching.asks_date_order
    read = upload(store, "orders", saved.getvalue(), sheet="3월", date_order="mdy")
    assert read.sample[0][:3] == ["3월", "order-3월", "2026-03-02"]


def test_a_workbooks_date_is_shown_without_its_midnight(store):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(PLAIN)
    book.active.append(["N-1", date(2026, 3, 2), "셔츠", 1, 100, "배송중"])
    book.save(saved)

    assert upload(store, "orders", saved.getvalue()).matching.columns[1].examples == ["2026-03-02"]


def test_a_file_with_no_known_header_is_told_the_korean_ones_that_it_needs(store):
    [problem] = upload(store, "orders", [["가"], ["나"]]).problems

    assert "꼭 필요한 열: 주문번호" in problem
    assert "고객 번호" not in problem


def test_whatever_is_wrong_is_said_in_korean(store):
    wrong = {
        "orders": [smartstore(password="1"), b"%PDF", b"", b"\xff\xfe\x00\xd8", [["가"], ["나"]]],
        "products": [[["상품명", "가격"], ["셔츠", "비쌈"], ["모자", "1"], ["모자", "1"]]],
        "customers": [[["이름", "등급"], ["김", "왕"]], [["휴대폰", "이름"], ["02-1", "김"]]],
        "answers": [[["질문", "답변"], ["환불 됐나요", "환불이 완료되었습니다."]]],
        "notices": [[["내용", "주제"], ["쉽니다", "행사"]]],
        "policies": [b"\0\0"],
        "rules": [b"=", b"name = 1"],
    }
    for kind, files in wrong.items():
        for content in files:
            report = upload(store, kind, content, name="파일.txt")
            said = report.problems if report.type == "rejected" else report.refused
            assert said, (kind, content)
            assert not re.search("[a-z]", re.sub("txt|xlsx|Excel|name", "", " ".join(said))), said


def test_a_preview_shows_old_beside_new_and_stores_nothing(store):
    before = store.everything()
    orders = as_csv(demo("orders")).replace("결제완료,P02".encode(), "배송중,P02".encode())
    [(name,)] = store.sql("SELECT name FROM products WHERE product_id = 'P02'")
    assert changes(upload(store, "orders", orders)) == [
        (f"H-1002 {name} 웜화이트", "status", "paid", "shipped")
    ]
    stock = [["상품번호", "옵션", "재고", "가격"], ["P08", "블랙", "1234", "60000"]]
    assert [c[1:] for c in changes(upload(store, "products", stock))] == [
        ("price", "65,000", "60,000"),
        ("stock", str(store.stock("P08")["블랙"]), "1,234"),
    ]
    people = [["고객번호", "등급", "적립금"], ["C002", "VIP", ""], ["C009", "VIP", "1"]]
    assert changes(upload(store, "customers", people)) == [
        ("시험고객2 C002", "tier", "일반", "VIP")
    ]
    assert store.everything() == before


def test_a_preview_is_bounded_and_long_text_is_cut_to_where_it_differs(store):
    def answers(ending):
        rows = [[f"{n}번 질문", "긴 안내입니다. " * 100 + ending] for n in range(150)]
        return [["질문", "답변"], *rows]

    upload(store, "answers", answers("월요일입니다."), apply=True)
    report = upload(store, "answers", answers("금요일입니다."))

    assert (report.updated, len(report.changes)) == (150, PREVIEW_CHANGES)
    assert re.fullmatch("….{40}금요일입니다.", report.changes[0].new)


def test_a_policy_upload_names_the_articles_that_it_removes(store):
    policy = (DEMO_SHOP / "policies/returns.md").read_text(encoding="utf-8")
    policy = re.sub(r"(?s)## 제6조.*?(?=## 제7조)", "", policy).replace("3,000", "4,000")
    report = upload(store, "policies", policy.encode(), name="정책.md")

    assert [article.what[:3] for article in report.removed] == ["제6조"]
    assert any("3,000" in change.old and "4,000" in change.new for change in report.changes)
    assert "규칙은 3,000원인데" in " ".join(report.notes)
    assert "제6조’ 조항이 문서에 없습니다" in " ".join(report.notes)


def test_an_article_that_moves_up_is_not_the_one_removed():
    def policy(*articles):
        body = "".join(f"## 제{n}조 {text}\n" for n, text in enumerate(articles, 1))
        return Document("정책", body)

    old = policy("(반품)\n7일입니다.", "(교환)\n한 번입니다.", "(환불)\n3일입니다.")
    pairs = paired_articles(old, policy("(반품)\n7일입니다.", "(환불)\n이틀입니다."))

    assert [(a.title, b and b.citation.article) for a, b in pairs] == [
        ("반품", "제1조"),
        ("교환", None),
        ("환불", "제2조"),
    ]
