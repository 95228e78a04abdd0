import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haru_services.action.imports.policy_reader.read import Document, read_document
from haru_shared.documents.articles import split_articles
from haru_shared.documents.clauses import Clause, split_clauses

SHOPS = Path(__file__).parents[2] / "policy/shops"


def split(text):
    return split_articles(read_document("약관.txt", text.encode()))


def labels(text):
    return [article.citation.article for article in split(text)]


@pytest.mark.parametrize(
    "heading",
    [
        "## 제2조 (배송)",
        "제2조(배송)",
        "제 2 조 [배송]",
        "**제2조 배송**",
        "【제2조】 배송",
        "제２조（배송）",
    ],
)
def test_an_article_heading_is_found_however_it_is_written(heading):
    article = split(f"제1조(목적) 정합니다.\n{heading}\n이틀 걸립니다.")[1]

    assert (article.citation.article, article.title) == ("제2조", "배송")
    assert article.text == "이틀 걸립니다."


def test_an_inserted_article_is_its_own():
    text = "제4조(운임) 무료입니다.\n제4조의2(설치) 합니다.\n"
    text += "제4조의 3 (폐기) 안 합니다.\n제5조(변경) 됩니다."

    assert labels(text) == ["제4조", "제4조의2", "제4조의3", "제5조"]


@pytest.mark.parametrize(
    "wrapped",
    [
        "제2조에 따릅니다.",
        "제2조의 규정에 따릅니다.",
        "제2조 제1항에 따릅니다.",
        "제2조(반품)에 따릅니다.",
        "제2조(반품) 규정대로 합니다.",
        "제2조 및 제3조에 따릅니다.",
        "제17조(청약철회등) 소정 절차를 밟습니다.",
        "제2조\n에 따릅니다.",
    ],
)
def test_a_mention_at_the_start_of_a_wrapped_line_is_no_heading(wrapped):
    articles = split(f"제1조(취소) 이미 낸 경우에는\n{wrapped}\n제2조(반품) 7일 안에 됩니다.")

    assert [article.citation.article for article in articles] == ["제1조", "제2조"]
    assert articles[1].text == "7일 안에 됩니다."


@given(st.integers(24, 90))
def test_wrapping_at_any_width_keeps_the_articles(width):
    source = (SHOPS / "furniture/sales.md").read_text()
    source += (
        "제12조(준용) 그 밖에는 제7조(청약철회) 및 제8조 제1항과 전자상거래법 제17조 규정에 따른다."
    )
    wrapped = "\n".join(textwrap.fill(line, width) for line in source.splitlines())

    assert labels(wrapped) == labels(source)
    assert len(labels(source)) == 13


def test_terms_pasted_as_one_line_still_have_their_articles():
    assert labels("제1조(목적) 정합니다. 제2조(배송) ① 보냅니다. ② 빠릅니다.") == ["제1조", "제2조"]


def test_a_table_of_contents_adds_no_articles():
    text = "약관\n목차\n제1조 목적\n제2조 배송\n\n제1조 목적\n정합니다.\n제2조 배송\n보냅니다."

    assert labels(text) == ["제1조", "제2조"]


def test_an_addendum_does_not_pass_for_the_first_article():
    text = "제1조(목적) 정합니다.\n제2조(배송) 보냅니다.\n부칙\n제1조(시행일) 오늘 시행합니다."

    assert labels(text) == ["제1조", "제2조", "부칙 제1조"]


@pytest.mark.parametrize("form", ["## {}", "[{}]", "■ {}", "**{}**", "1. {}", "{}"])
def test_without_articles_a_heading_is_cited(form):
    first, second = form.format("배송 안내"), form.format("교환 안내")

    articles = split(f"# 이용안내\n\n{first}\n이틀 걸립니다.\n\n{second}\n7일 안에 됩니다.")

    assert [str(a.citation) for a in articles] == ["이용안내 배송 안내", "이용안내 교환 안내"]


@pytest.mark.parametrize("form", ["Q. {}\nA. ", "Q1) {}\n", "질문: {}\n답변: ", "### {}\n", "{}\n"])
def test_a_question_is_cited_where_the_document_is_a_list_of_them(form):
    text = f"문답\n{form.format('언제 와요?')}이틀 걸립니다.\n{form.format('얼마예요?')}무료입니다."

    assert labels(text) == ["언제 와요?", "얼마예요?"]


def test_two_headings_of_one_name_are_told_apart():
    text = "# 안내\n## 교환\n### 비용\n6천 원입니다.\n## 반품\n### 비용\n3천 원입니다."

    assert labels(text) == ["비용", "반품 비용"]


def test_a_document_with_no_headings_is_cited_by_its_name():
    assert [str(article.citation) for article in split("반품은 7일 안에 됩니다.")] == ["약관"]


def test_clauses_lose_their_marks_and_keep_their_lists():
    text = "① 보냅니다. 빠릅니다. ② 다음은 안 됩니다.\n1. 쓴 것\n2. 빤 것\n※ 예외가 있습니다."

    assert split_clauses(text) == [
        Clause(["보냅니다.", "빠릅니다."]),
        Clause(["다음은 안 됩니다."], ["쓴 것", "빤 것"]),
        Clause(["예외가 있습니다."]),
    ]


PARTS = [
    "제1조",
    "제2조의2",
    "(목적)",
    "\n",
    " ",
    "## ",
    "- ",
    "①",
    "|",
    "---",
    "Q. ",
    "?",
    "합니다.",
    "(",
]


@given(st.lists(st.sampled_from(PARTS), max_size=30).map("".join))
def test_any_text_splits_into_articles_that_are_cited_differently(text):
    articles = split_articles(Document("약관", text))

    assert len({article.citation for article in articles}) == len(articles)
    assert all(c.sentences or c.items for a in articles for c in split_clauses(a.text))
