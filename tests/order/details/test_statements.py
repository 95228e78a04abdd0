import random
from datetime import date

import pytest

from haru_services.order.details.dispatch import day_in, dispatch_note
from haru_services.order.details.statements import (
    LONGEST_STATEMENT,
    MOST_STATEMENTS,
    statements_of,
)


def table(*rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row.split(",")) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


@pytest.mark.parametrize(
    ("written", "statements"),
    [
        (
            "<h3>DETAIL</h3><p>통주물&nbsp;팬입니다.<br>인덕션 가능</p><script>x()</script>",
            ["통주물 팬입니다.", "인덕션 가능"],
        ),
        ("&lt;p&gt;면 100%&lt;/p&gt;", ["면 100%"]),
        ("<p>정가 <del>3만원</del> <b>2만원</b>입니다</p>", ["정가 2만원입니다"]),
        (
            "[세탁]\n찬물 손세탁\n건조기 금지\n\n여분 단추 동봉",
            ["세탁 : 찬물 손세탁", "세탁 : 건조기 금지", "여분 단추 동봉"],
        ),
        (
            "<p><b>[교환 불가]</b></p><ul><li>개봉한 상품</li><li>각인한 상품</li></ul>",
            ["교환 불가 : 개봉한 상품", "교환 불가 : 각인한 상품"],
        ),
        ("● 안감 있음\n● 비침 없음\n[세탁]", ["안감 있음", "비침 없음"]),
        (
            "<p>원목 특성상 옹이가 있어</p><p>무늬가 저마다 다릅니다.</p>",
            ["원목 특성상 옹이가 있어 무늬가 저마다 다릅니다."],
        ),
        ("무게 < 1kg, 길이 > 30cm", ["무게 < 1kg, 길이 > 30cm"]),
        (table("소재,참나무", "제조국,베트남"), ["소재 : 참나무", "제조국 : 베트남"]),
        (
            table("소재,면,제조국,한국", "색상,흰색,두께,얇음"),
            ["소재 : 면", "제조국 : 한국", "색상 : 흰색", "두께 : 얇음"],
        ),
        (table("사이즈,목,가슴", "S,20,30", "M,25,-"), ["S : 목 20 / 가슴 30", "M : 목 25"]),
        (table("cm,SS,Q", "가로,110,150"), ["가로 : SS 110cm / Q 150cm"]),
        (table("어깨,가슴,총장", "40,50,60"), ["어깨 40 / 가슴 50 / 총장 60"]),
        (
            "<table><tr><td>size</td><td>폭</td><td>높이</td></tr>"
            "<tr><td>S</td><td>40</td><td rowspan=2>72</td></tr><tr><td>L</td><td>60</td></tr>",
            ["S : 폭 40 / 높이 72", "L : 폭 60 / 높이 72"],
        ),
        (
            "사이즈 어깨 총장\nM 44 68\nL 46 70",
            ["M : 어깨 44 / 총장 68", "L : 어깨 46 / 총장 70"],
        ),
    ],
)
def test_a_description_becomes_whole_statements(written, statements):
    assert list(statements_of(written)) == statements


def test_any_markup_gives_a_bounded_text_without_tags():
    pieces = [
        "<p>",
        "</p>",
        "<table>",
        "<tr>",
        "<td>",
        "</td>",
        "</table>",
        "<b>",
        "<br>",
        "<li>",
        "|",
        "면",
        "12",
        "[세탁]",
        "\n",
        "&amp;",
    ]
    chance = random.Random(3)
    for _ in range(200):
        statements = statements_of("<p>" + "".join(chance.choices(pieces, k=40)))
        assert not any("</" in each or "**" in each or "\n" in each for each in statements)
    long = statements_of("".join(f"<p>{n}번째 설명{'입니다. ' * (n % 90)}</p>" for n in range(900)))
    assert len(long) == MOST_STATEMENTS
    assert max(map(len, long)) <= LONGEST_STATEMENT


@pytest.mark.parametrize(
    ("statement", "is_note", "day"),
    [
        ("예약 상품으로 12월 28일부터 순차 출고됩니다.", True, date(2026, 12, 28)),
        ("1/8(금) 일괄 발송 예정", True, date(2027, 1, 8)),
        ("프리오더: 2027.02.03 출고", True, date(2027, 2, 3)),
        ("블랙은 1/8, 화이트는 1/15부터 발송됩니다.", True, None),
        ("1월 중순 입고 예정인 예약 상품", True, None),
        ("주문 제작이라 2-3주 정도 소요됩니다.", True, None),
        ("맞춤 상품은 결제 후 5~7일 뒤 출고", True, None),
        ("오후 2시 전 주문은 당일 출고, 배송은 1-2일 소요", False, None),
        ("국내에서 제작된 가방, 무게 1.2kg", False, None),
        ("주문 제작 상품은 7일 안에도 반품 배송이 안 됩니다.", False, None),
    ],
)
def test_a_wait_before_dispatch_is_found_with_its_day(statement, is_note, day):
    note = dispatch_note(["면 100%", statement])
    assert (note, day_in(note, date(2026, 12, 20))) == (statement * is_note, day)
