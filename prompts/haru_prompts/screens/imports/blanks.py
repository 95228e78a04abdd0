"""The workbooks that staff download to fill in."""

from typing import NamedTuple


class Column(NamedTuple):
    title: str
    hint: str  # Excel shows it beside the cell that is selected
    choices: str = ""
    is_text: bool = True  # or Excel drops a number's first zero, and rounds a long one


class Blank(NamedTuple):
    name: str
    kind: str  # of import
    columns: tuple[Column, ...]


def _day(title: str) -> Column:
    return Column(title, "예: 2026-03-18", is_text=False)


_STATUSES = "입금대기,결제완료,상품준비중,배송중,배송완료,취소완료,반품완료"
_CUSTOMER = Column("고객 번호", "쇼핑몰의 회원 아이디나 번호입니다. 없으면 휴대폰을 적어 주세요.")
_PHONE = Column("휴대폰", "예: 010-2345-6789")
_PRODUCT = Column("상품 번호", "없으면 비워 두세요. 상품명으로 찾습니다.")
_OPTION = Column("옵션", "예: 블루 / L. 옵션이 없는 상품이면 비워 두세요.")
_STOCK = Column("재고", "남은 수량입니다. 비워 두면 알 수 없는 것으로 봅니다.", is_text=False)

BLANKS = {
    "orders": Blank(
        "주문",
        "orders",
        (
            Column(
                "주문번호(필수)", "한 행에 한 상품입니다. 같은 주문은 같은 번호로 이어 적으세요."
            ),
            _day("주문일(필수)"),
            Column("주문 상태(필수)", "목록에서 골라 주세요.", _STATUSES),
            Column("상품명(필수)", "상품 목록의 이름과 같게 적어 주세요."),
            _OPTION,
            Column("수량(필수)", "예: 1", is_text=False),
            Column(
                "상품별 결제 금액(필수)", "수량 전체의 금액으로, 배송비는 뺍니다.", is_text=False
            ),
            Column("배송비", "주문의 첫 행에만 적으면 됩니다.", is_text=False),
            _CUSTOMER,
            Column("주문자 이름", "예: 김하루"),
            Column("주문자 휴대폰", "받는 분이 아니라 주문한 분의 번호입니다. 예: 010-2345-6789"),
            Column("주소", "받는 곳의 주소를 상세 주소까지 적어 주세요."),
            Column("택배사", "발송한 뒤에 적어 주세요."),
            Column("운송장 번호", "발송한 뒤에 적어 주세요."),
            _day("배송 완료일"),
        ),
    ),
    "products": Blank(
        "상품",
        "products",
        (
            Column("상품명(필수)", "한 행에 한 옵션입니다. 같은 상품은 같은 이름으로 적으세요."),
            _OPTION,
            Column("가격", "한 개의 판매가입니다. 예: 39000", is_text=False),
            _STOCK,
            Column("분류", "예: 셔츠"),
            _day("재입고일"),
            Column("설명", "소재, 크기, 관리법처럼 고객이 묻는 내용을 적어 주세요."),
            _PRODUCT,
        ),
    ),
    "stock": Blank(
        "재고",
        "products",
        (Column("상품명(필수)", "상품 목록의 이름과 같게 적어 주세요."), _OPTION, _STOCK, _PRODUCT),
    ),
    "customers": Blank(
        "고객",
        "customers",
        (
            _CUSTOMER,
            _PHONE,
            Column("이름", "예: 김하루"),
            Column("등급", "‘가게 정보’의 회원 등급 가운데 하나입니다."),
            Column("적립금", "예: 3000", is_text=False),
        ),
    ),
    "addresses": Blank(
        "배송지",
        "addresses",
        (
            _CUSTOMER,
            _PHONE,
            Column("배송지명(필수)", "예: 집, 회사"),
            Column("주소(필수)", "상세 주소까지 적어 주세요."),
        ),
    ),
    "answers": Blank(
        "답변",
        "answers",
        (
            Column("질문(필수)", "같은 뜻의 질문이 여럿이면 Alt+Enter로 줄을 바꿔 적으세요."),
            Column("답변(필수)", "고객에게 그대로 나가는 말입니다."),
            Column("상품 번호", "한 상품에만 해당하는 답변일 때 적어 주세요."),
        ),
    ),
    "notices": Blank(
        "공지",
        "notices",
        (
            Column("내용(필수)", "고객에게 그대로 나가는 말입니다."),
            Column("주제(필수)", "어떤 문의에 덧붙일지 골라 주세요.", "배송,반품·교환·환불,전체"),
            _day("시작일"),
            _day("종료일"),
        ),
    ),
}
