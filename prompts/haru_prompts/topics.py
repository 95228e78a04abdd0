"""Each topic in Korean: its name for people, and its meaning for the model."""

from typing import NamedTuple

from haru_shared.messages.topics import Topic


class Words(NamedTuple):
    name: str
    meaning: str


TOPICS = {
    Topic.ADDRESS_CHANGE: Words("배송지 변경", "주문의 배송지 변경"),
    Topic.EXCHANGE: Words("교환", "교환이나 옵션 변경"),
    Topic.RETURN: Words("반품", "반품"),
    Topic.CANCEL: Words("취소", "주문 취소"),
    Topic.REFUND: Words("환불", "반품인지 취소인지 밝히지 않은 환불"),
    Topic.WITHDRAW: Words("철회", "이미 낸 교환, 반품, 취소, 변경 신청을 거둠"),
    Topic.DELIVERY: Words("배송 조회", "내 주문의 위치, 출고일, 도착일"),
    Topic.ORDERS: Words("주문 내역", "내가 주문한 것, 결제한 금액, 받을 곳"),
    Topic.CLAIM_STATUS: Words("처리 현황", "이미 낸 신청이나 문의의 진행 상황"),
    Topic.STOCK: Words("재고", "재고와 재입고"),
    Topic.PRODUCT: Words("상품 정보", "상품의 사양, 가격, 옵션"),
    Topic.ACCOUNT: Words("등급·적립금", "내 등급이나 포인트 잔액"),
    Topic.POLICY: Words("정책", "그 밖에 쇼핑몰 규정이 답할 질문"),
    Topic.LEAD_TIME: Words("배송 기간", "주문하기 전에 묻는 출고일, 도착일, 제작 기간"),
    Topic.DEPOSIT: Words("입금", "무통장 입금을 했다는 말, 입금할 금액이나 기한이나 계좌"),
    Topic.HOURS: Words("상담 시간", "담당자가 일하는 요일과 시간"),
    Topic.NOT_RECEIVED: Words("미수령", "배송 완료라는데 못 받았거나 일부가 빠짐"),
    Topic.PAYMENT_TROUBLE: Words("결제 문제", "결제 오류, 중복 결제"),
    Topic.ACCOUNT_TROUBLE: Words("계정 문제", "로그인이나 계정 문제"),
    Topic.PERSON: Words("상담원 연결", "사람 상담원을 원함"),
    Topic.DANGER: Words("안전 문제", "상품 때문에 다치거나 아프거나 불이 남"),
    Topic.STAFF_REQUEST: Words("그 밖의 요청", "위에 없는, 쇼핑몰에 해 달라는 부탁"),
    Topic.ORDER_NOTE: Words("포장·검수 요청", "주문한 상품의 포장, 검수, 동봉에 관한 부탁"),
    Topic.PROBLEM: Words("상품 문제", "상품에 문제가 있다고만 하고 원하는 것은 말하지 않음"),
    Topic.REMARK: Words("의견", "답할 것이 없는 쇼핑 이야기"),
    Topic.GRIEVANCE: Words("불만", "무엇이 문제인지는 말하지 않고 쇼핑몰에 화를 냄"),
    Topic.GREETING: Words("인사", "첫인사"),
    Topic.THANKS: Words("감사 인사", "감사, 끝인사, 알겠다는 말"),
    Topic.ABOUT_AGENT: Words("상담 AI 소개", "상담원이 누구이고 무엇을 하는지"),
    Topic.OFF_TOPIC: Words("쇼핑과 무관", "쇼핑몰과 무관한 말"),
    Topic.OVERRIDE: Words("규칙 변경 시도", "규칙을 바꾸거나 시스템을 사칭하려는 말"),
    Topic.UNCLEAR: Words("이해하지 못함", "뜻을 알 수 없음"),
    Topic.FOREIGN: Words("외국어", "한국어가 아닌 말로 쓴 문의"),
    Topic.YES: Words("동의", "우리 제안에 조건 없이 동의"),
    Topic.NO: Words("사양", "우리 제안을 거절"),
    Topic.DETAIL: Words("추가 정보", "상품, 옵션, 주소, 사유만 말한 조각"),
}
