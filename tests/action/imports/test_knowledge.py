from datetime import date

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from haru_services.action.imports.checking import check_folder
from haru_services.action.imports.policy_reader.vetting import doubts_of, refusals_of
from haru_services.action.setup import set_up
from haru_services.cli.commands.import_ import command as import_command
from haru_shared.korean.reply_rules import forbidden_in
from haru_shared.messages.imports import Rejected
from haru_shared.messages.knowledge import TaughtAnswer
from tests.action.imports.files import as_csv, as_xlsx

HEADER = ["question", "answer", "product_id"]
WRAPPING = ["선물 포장 되나요?\n포장해 주나요", "무료로 포장해 드립니다.", ""]
SHOWROOM = ["매장이 있나요?", "매장은 없습니다.", ""]
REFERRAL = ["수선 되나요?", "됩니다. 사진을 고객센터로 보내 주세요.", ""]
HOLIDAY = "연휴에는 출고를 쉽니다."
ANSWERS = "SELECT questions, answer, product_id FROM taught_answers ORDER BY id"
NOTICES = "SELECT text, about, starts_on, ends_on FROM shop_notices ORDER BY id"
VERSION = "SELECT policy_version FROM shop"


def test_a_korean_workbook_is_stored_and_the_same_file_again_changes_nothing(store):
    workbook = as_xlsx([["질문", "답변", "상품번호"], WRAPPING, ["발볼은요?", "넓습니다.", "P01"]])
    [(version,)] = store.sql(VERSION)

    first, again = store.load("answers", workbook), store.load("answers", workbook)

    assert (first.added, again.added, again.updated) == (2, 0, 0)
    assert store.sql(VERSION) == [(version + 1,)]
    assert store.sql(ANSWERS) == [
        (["선물 포장 되나요?", "포장해 주나요"], "무료로 포장해 드립니다.", None),
        (["발볼은요?"], "넓습니다.", "P01"),
    ]


def test_a_row_replaces_the_answer_that_shares_a_phrasing_and_a_second_row_splits_it(store):
    store.load("answers", [HEADER, ["가요\n나요\n다요", "옛 답입니다.", ""]])

    store.load("answers", [HEADER, ["가요?", "새 답입니다.", ""], ["나요", "딴 답입니다.", ""]])

    assert store.sql(ANSWERS) == [
        (["가요?", "다요"], "새 답입니다.", None),
        (["나요"], "딴 답입니다.", None),
    ]


def test_a_refused_row_is_named_with_its_sentence_and_stops_no_other(store):
    twin = ["매장이있나요", "있습니다.", ""]

    report = store.load("answers", [HEADER, SHOWROOM, REFERRAL, twin, SHOWROOM])

    assert store.sql("SELECT answer FROM taught_answers") == [("매장은 없습니다.",)]
    [referral] = report.refused
    assert referral.startswith(
        'file.csv, row 3: "사진을 고객센터로 보내 주세요." sends the customer'
    )
    assert report.notes == ['file.csv, row 4: "매장이있나요" keeps its answer from row 2']


@pytest.mark.parametrize(
    ("questions", "answer", "code"),
    [
        (["언제요"], "주문번호를 알려 주세요.", "forbidden"),
        (["언제요"], "환불이 완료되었습니다.", "forbidden"),
        (["언제요"], "마이페이지에서\n신청하실 수 있습니다", "forbidden"),
        (["언제요"], "A-1042로 접수했습니다.", "number"),
        (["언제요"], " ... ", "empty"),
        (["언제요"], "가" * 2001, "long"),
        ([], "내일입니다.", "no_question"),
        (["가" * 301], "내일입니다.", "long_question"),
        ([f"{n}번" for n in range(51)], "내일입니다.", "many_questions"),
    ],
)
def test_what_no_reply_may_hold_is_refused(questions, answer, code):
    assert [f.code for f in refusals_of(TaughtAnswer(questions=questions, answer=answer))] == [code]


PIECES = [
    "고객센터",
    "로 ",
    "문의해 주세요",
    ". ",
    "\n",
    "환불",
    "했습니다",
    "주문번호 ",
    "알려 주",
]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_an_answer_that_passes_breaks_no_rule_of_a_reply(answer):
    assert refusals_of(TaughtAnswer(questions=["네"], answer=answer)) or not forbidden_in(answer)


@pytest.mark.parametrize(
    ("answer", "codes"),
    [
        ("세일 상품은 반품이 불가합니다.", ["unlawful"]),
        ("마이페이지 > 회원정보 > 탈퇴", ["elsewhere"]),
        ("세일 상품도 반품됩니다.", []),
    ],
)
def test_a_doubtful_answer_only_gets_a_warning(answer, codes):
    taught = TaughtAnswer(questions=["되나요"], answer=answer)

    assert (refusals_of(taught), [fault.code for fault in doubts_of(taught)]) == ([], codes)


def test_html_becomes_text_and_a_mere_angle_bracket_stays(store):
    page = "<p>하루 &amp; 이틀<br>걸립니다. <a href='https://a.example/b'>안내</a></p>"

    store.load("answers", [HEADER, ["언제요", page, ""], ["어디요", "<나동> 1층입니다.", "P99"]])

    assert store.sql("SELECT answer FROM taught_answers ORDER BY id") == [
        ("하루 & 이틀\n걸립니다. 안내 (https://a.example/b)",),
        ("<나동> 1층입니다.",),
    ]


def test_notices_are_read_in_korean_and_matched_by_their_text(store):
    header = ["공지 내용", "구분", "시작일", "종료일"]
    store.load("notices", [header, [HOLIDAY, "배송", "2026. 9. 18.", "2026년 9월 28일"]])

    rows = [[HOLIDAY, "교환/반품", "", "2026-09-30"], ["끝", "all", "2026-02-02", "2026-02-01"]]
    report = store.load("notices", [header, *rows])
    unknown = store.load("notices", [header, [HOLIDAY, "이벤트", "", ""]])

    assert store.sql(NOTICES) == [(HOLIDAY, "claims", None, date(2026, 9, 30))]
    assert report.refused == ["file.csv, row 3: its last day is before its first"]
    assert unknown == Rejected(
        problems=["file.csv, row 2: 구분 '이벤트' is not delivery, claims or all"]
    )


def test_a_restart_follows_the_folder_and_undoes_nothing_else(store, folder):
    (folder / "answers.csv").write_bytes(as_csv([HEADER, WRAPPING, SHOWROOM, REFERRAL]))
    (folder / "notices.csv").write_bytes(as_csv([["text", "about"], [HOLIDAY, "delivery"]]))
    [refused] = set_up(store.url, folder)
    assert refused.startswith("answers.csv, row 4")
    assert store.sql(NOTICES) == [(HOLIDAY, "delivery", None, None)]

    store.load("answers", [HEADER, ["매장이 있나요?", "성수에 있습니다.", ""]])
    version = store.sql(VERSION)
    set_up(store.url, folder)
    assert store.sql(VERSION) == version

    (folder / "answers.csv").write_bytes(as_csv([HEADER, SHOWROOM]))
    (folder / "notices.csv").unlink()
    set_up(store.url, folder)
    assert store.sql(ANSWERS) == [(["매장이 있나요?"], "성수에 있습니다.", None)]
    assert store.sql(NOTICES) == []


def test_check_and_a_dry_run_name_the_refused_row(folder):
    file = folder / "answers.csv"
    file.write_bytes(as_csv([HEADER, WRAPPING, REFERRAL, ["끈은요?", "있습니다.", "P99"]]))

    checked = check_folder(folder)
    run = CliRunner().invoke(import_command, ["answers", str(file), "--dry-run"])

    assert [error[:18] for error in checked.errors] == ["answers.csv, row 3"]
    assert any("P99" in warning for warning in checked.warnings)
    assert (run.exit_code, "row 3" in run.stderr) == (1, True)
    assert run.stdout == (
        'question,answer,product_id\n"선물 포장 되나요?\n포장해 주나요",무료로 포장해 드립니다.,\n'
        "끈은요?,있습니다.,P99\n"
    )
