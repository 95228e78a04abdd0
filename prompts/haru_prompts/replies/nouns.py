"""The Korean names of things, and the short phrases that sentences are built from."""

from collections.abc import Sequence
from datetime import date

from haru_prompts.replies.render import day_of
from haru_prompts.topics import TOPICS
from haru_shared.messages import topics
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import Reason
from haru_shared.messages.topics import TicketCategory
from haru_shared.public import Kind, Status

KINDS = {
    Kind.ADDRESS_CHANGE: "배송지 변경",
    Kind.OPTION_CHANGE: "옵션 변경",
    Kind.EXCHANGE: "교환",
    Kind.RETURN: "반품",
    Kind.CANCEL: "취소",
    Kind.WITHDRAW: "철회",
    Kind.TICKET: "문의",
}

CHANGES = {topic: TOPICS[topic].name for topic in topics.CHANGES}

STAGES = {
    Stage.UNPAID: "입금 대기",
    Stage.PAID: "결제 완료",
    Stage.PREPARING: "상품 준비 중",
    Stage.SHIPPED: "배송 중",
    Stage.DELIVERED: "배송 완료",
    Stage.CANCELLED: "취소 완료",
    Stage.RETURNED: "반품 완료",
}

REASONS = {
    Reason.CHANGE_OF_MIND: "단순 변심",
    Reason.DEFECT: "불량",
    Reason.WRONG_ITEM: "오배송",
}

MATTERS: dict[TicketCategory, str] = {
    "person": "상담원 연결 요청",
    "payment": "결제 문제",
    "account": "계정 문제",
    "delivery": "배송 확인 요청",
    "safety": "안전 문제",
    "request": "요청하신 내용",
    "question": "문의하신 내용",
    "attachment": "보내 주신 파일",
    "not_understood": "문의하신 내용",
}

# Each finishes "… 건은 ".
STANDINGS = {
    Status.DONE: "처리가 끝났습니다",
    Status.DRAFT: "담당자 확인을 기다리고 있으며, 주문은 아직 바뀌지 않았습니다",
    Status.ACCEPTED: "상품 회수를 기다리고 있습니다",
    Status.AWAITING_APPROVAL: "담당자 승인을 기다리고 있습니다",
    Status.APPROVED: "담당자가 승인했습니다",
    Status.REJECTED: "담당자 검토 결과 승인되지 않았습니다",
    Status.WITHDRAWN: "고객님 요청으로 철회되었습니다",
    Status.PICKED_UP: "상품을 회수해 쇼핑몰로 옮기는 중입니다",
    Status.RECEIVED: "회수한 상품이 쇼핑몰에 도착했습니다",
    Status.REFUNDED: "담당자가 환불을 마쳤습니다",
    Status.REPLACEMENT_SENT: "교환 상품을 발송했습니다",
    Status.OPEN: "담당자에게 전달되어 답변을 기다리고 있습니다",
    Status.CLOSED: "담당자가 처리를 마쳤습니다",
}
AWAITING_ENTRY = "접수되어 담당자가 주문에 반영하기를 기다리고 있습니다"
GOODS_BACK, REPLACEMENT = "회수", "교환 상품의"
# The terms of a claim, as a notice lists them.
TERMS = {
    "cause": "사유 {}",
    "option": "바꿀 옵션 {}",
    "address": "새 배송지 {}",
    "quantity": "수량 {}개",
    "fee": "고객님 부담 배송비 {:,}원",
}

YES, NO = "네, 진행해 주세요", "아니요, 괜찮아요"
REASON_CHOICES = ["불량이에요", "다른 상품이 왔어요", "단순 변심이에요"]
IN_ENGLISH = ["Yes", "No"]
WEEKDAYS = dict(
    zip(("mon", "tue", "wed", "thu", "fri", "sat", "sun"), "월화수목금토일", strict=True)
)
SOLD_OUT, STOCK_UNKNOWN = "품절", "수량 미확인"
QUOTED = "“{}”"
CITATION = "(근거: {})"
NUMBER = "(처리번호 {})"
MARK_WRITTEN = "[시스템 확인] {}"
MARK_NOTHING = "[시스템 확인] 새로 처리되거나 접수된 것은 없음"
MEMORY = "{day}: {subject} {kind} 접수({number})"

# Questions that Haru puts to the shop's documents on a customer's behalf.
PICKUP_QUESTION = "수거는 언제 하나요?"
USED_GOODS_QUESTION = "착용하거나 사용한 상품도 반품할 수 있나요?"
LEAD_TIME_QUESTIONS = ("결제 후 출고까지 며칠 걸리나요?", "배송은 며칠 걸리나요?")
SAME_DAY_QUESTION = "{} 상품은 몇 시까지 결제하면 그날 출고되나요?"
DEPOSIT_DEADLINE_QUESTION = "입금 기한은 언제까지인가요?"
DEPOSIT_SHOWS_QUESTION = "무통장 입금이 반영되기까지 얼마나 걸리나요?"
HOURS_QUESTION = "고객센터 상담은 평일 몇 시까지 하나요?"
OTHER_PRODUCT_QUESTION = "다른 상품으로 교환할 수 있나요?"


def goods(
    name: str, option: str = "", quantity: int | None = None, ordered_on: date | None = None
) -> str:
    details = [text for text in (option, ordered_on and f"{day_of(ordered_on)} 주문") if text]
    label = f"{name}({', '.join(details)})" if details else name
    return f"{label} {quantity}개" if quantity else label


def replacement(name: str | None, option: str | None) -> str:
    """The name is given only when it is another product."""
    return goods(name, option or "") if name else option or ""


def several(labels: list[str], most: int = 3, between: str = ", ") -> str:
    rest = len(labels) - most
    return between.join(labels[:most]) + (f" 외 {rest}건" if rest > 0 else "")


def on_offer(name: str, prices: list[int], *, sold_out: bool) -> str:
    price = f"{prices[0]:,}원{'부터' * (len(prices) > 1)}" if prices else ""
    return goods(name, ", ".join(filter(None, [price, SOLD_OUT * sold_out])))


def size_row(size: str, figures: list[tuple[str, str]]) -> str:
    return f"{_size(size)} " + ", ".join(f"{measure} {figure}" for measure, figure in figures)


def measure_of(name: str, size: str, measure: str) -> str:
    return " ".join(filter(None, [name and f"{name}의", _size(size), measure]))


def _size(size: str) -> str:
    return f"{size} 사이즈" if size.isascii() and size else size


def figure(written: str, all_round: str, flat: str) -> str:
    if all_round:
        return f"{written}(둘레로 치면 약 {all_round})"
    return f"{written}(단면으로 치면 약 {flat})" if flat else written


def stock_of(option: str, units: int | None) -> str:
    amount = STOCK_UNKNOWN if units is None else f"{units:,}개" if units > 0 else SOLD_OUT
    return f"{option} {amount}"


def clock(day: date, hour: int, minute: int) -> str:
    return f"{day_of(day)} {time_of(hour, minute)}"


def time_of(hour: int, minute: int) -> str:
    half = "오전" if hour < 12 else "오후"
    return f"{half} {(hour - 1) % 12 + 1}시" + (f" {minute}분" if minute else "")


def days(first: date, last: date) -> str:
    return day_of(first) if first == last else f"{day_of(first)}~{day_of(last)}"


def weekdays(names: Sequence[str]) -> str:
    letters = "".join(letter for name, letter in WEEKDAYS.items() if name in names)
    return {"월화수목금": "평일", "월화수목금토일": "매일"}.get(letters, "·".join(letters) + "요일")
