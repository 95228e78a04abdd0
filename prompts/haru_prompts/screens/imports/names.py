"""The console's names for kinds of file, their columns and their layouts."""

from haru_prompts.screens import policy_check
from haru_prompts.screens.imports.remark import Remark, as_worded

KINDS = {
    "orders": "주문",
    "products": "상품·재고",
    "customers": "고객",
    "addresses": "배송지",
    "policies": "정책 문서",
    "answers": "답변",
    "notices": "공지",
    "rules": "규칙 (shop.toml)",
}
LAYOUTS = {
    "SmartStore": "스마트스토어",
    "Coupang": "쿠팡",
    "Cafe24": "카페24",
    "Shopify": "Shopify",
}
YES_OR_NO = {"True": "예", "False": "아니요"}
DATE_ORDERS = {"ymd": "연·월·일", "mdy": "월·일·연", "dmy": "일·월·연"}

_FIELDS = {
    "order_id": "주문번호",
    "item_id": "품목 번호",
    "customer_id": "고객 번호",
    "customer_name": "주문자 이름",
    "buyer_phone": "주문자 휴대폰",
    "ordered_on": "주문일",
    "status": "주문 상태",
    "product_id": "상품 번호",
    "product_name": "상품명",
    "option": "옵션",
    "quantity": "수량",
    "unit_price": "단가",
    "paid": "상품별 결제 금액",
    "amount": "결제 금액",
    "shipping_paid": "배송비",
    "address": "주소",
    "unit": "상세 주소",
    "carrier": "택배사",
    "tracking_no": "운송장 번호",
    "expected_on": "도착 예정일",
    "delivered_on": "배송 완료일",
    "name": "이름",
    "category": "분류",
    "price": "가격",
    "colour": "색상",
    "size": "사이즈",
    "stock": "재고",
    "restock_on": "재입고일",
    "description": "설명",
    "phone": "휴대폰",
    "tier": "등급",
    "points": "적립금",
    "label": "배송지 이름",
    **dict.fromkeys(("question", "questions"), "질문"),
    "answer": "답변",
    "text": "내용",
    "about": "주제",
    **dict.fromkeys(("starts_on", "from"), "시작일"),
    **dict.fromkeys(("ends_on", "until"), "종료일"),
    "document": "문서",
    "article": "조항",
    "title": "제목",
    "key": "항목",
    "value": "값",
}
FIELDS = dict.fromkeys(KINDS, _FIELDS) | {"products": _FIELDS | {"name": "상품명"}}

_SETTINGS = policy_check.RULES | {
    "rules": "",
    **dict.fromkeys(("days", "months", "won", "business_days", "categories"), ""),
    "cite": "근거",
    "how_to_pay": "내는 방법",
    "refund_shipping": "첫 배송비 환불",
    "both_ways_if_free": "무료 배송이면 왕복",
    "tier": "등급",
    "per_month": "월 횟수",
    "name": "쇼핑몰 이름",
    "agent": "상담원 이름",
    "timezone": "시간대",
    "today": "고정한 날짜",
    "tiers": "회원 등급",
    "hours": "상담 시간",
    "opens": "시작",
    "closes": "종료",
    "mode": "모드",
    "trust": "맡기는 정도",
    "paused": "일시 정지",
    "manual_entry": "직접 반영",
    "words": "별칭",
    "widget_origins": "채팅 창을 달 주소",
}


def kind_of_file(kind: str) -> Remark:
    return as_worded(kind, KINDS[kind])


def column(kind: str, title: str) -> Remark:
    """A platform's own title is the same in both languages."""
    return as_worded(title, FIELDS[kind].get(title, title))


def setting(key: str) -> str:
    return " ".join(filter(None, (_SETTINGS.get(part, part) for part in key.split("."))))
