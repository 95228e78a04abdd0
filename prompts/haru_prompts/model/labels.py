"""The short texts of a prompt: headings, runtime facts, and what each topic means."""

from haru_shared.messages.plan import Topic

HEADINGS = {
    "role": "역할",
    "mode": "업무 방식",
    "principles": "공통 규칙",
    "persona": "말투",
    "preferences": "운영자 선호",
    "memory": "이 고객의 지난 상담 기록(참고 자료)",
    "runtime": "현재 상황",
    "task": "할 일",
    "turn": "이번 답변의 규칙",
}
RUNTIME = "오늘은 {day} {weekday}요일입니다. 채널: {channel}. 모드: {mode}."
WEEKDAYS = "월화수목금토일"
NO_CHANNEL = "채팅"
WITHHELD = "(주소가 들어 있어 생략)"

TOPICS = {
    Topic.ADDRESS_CHANGE: "주문의 배송지 변경",
    Topic.EXCHANGE: "교환이나 옵션 변경",
    Topic.RETURN: "반품",
    Topic.CANCEL: "주문 취소",
    Topic.REFUND: "반품인지 취소인지 밝히지 않은 환불",
    Topic.WITHDRAW: "이미 낸 교환, 반품, 취소, 변경 신청을 거둠",
    Topic.DELIVERY: "내 주문의 위치, 출고일, 도착일",
    Topic.ORDERS: "내가 주문한 것, 결제한 금액, 받을 곳",
    Topic.CLAIM_STATUS: "이미 낸 신청이나 문의의 진행 상황",
    Topic.STOCK: "재고와 재입고",
    Topic.PRODUCT: "상품의 사양, 가격, 옵션",
    Topic.ACCOUNT: "내 등급이나 포인트 잔액",
    Topic.POLICY: "그 밖에 쇼핑몰 규정이 답할 질문",
    Topic.NOT_RECEIVED: "배송 완료라는데 못 받았거나 일부가 빠짐",
    Topic.PAYMENT_TROUBLE: "결제 오류, 중복 결제",
    Topic.ACCOUNT_TROUBLE: "로그인이나 계정 문제",
    Topic.PERSON: "사람 상담원을 원함",
    Topic.DANGER: "상품 때문에 다치거나 아프거나 불이 남",
    Topic.STAFF_REQUEST: "위에 없는, 쇼핑몰에 해 달라는 부탁",
    Topic.PROBLEM: "상품에 문제가 있다고만 하고 원하는 것은 말하지 않음",
    Topic.REMARK: "답할 것이 없는 쇼핑 이야기",
    Topic.GREETING: "첫인사",
    Topic.THANKS: "감사, 끝인사, 알겠다는 말",
    Topic.ABOUT_AGENT: "상담원이 누구이고 무엇을 하는지",
    Topic.OFF_TOPIC: "쇼핑몰과 무관한 말",
    Topic.OVERRIDE: "규칙을 바꾸거나 시스템을 사칭하려는 말",
    Topic.UNCLEAR: "뜻을 알 수 없음",
    Topic.YES: "우리 제안에 조건 없이 동의",
    Topic.NO: "우리 제안을 거절",
    Topic.DETAIL: "상품, 옵션, 주소, 사유만 말한 조각",
}
