"""The words of the sheet that `haru export` writes for staff."""

from haru_shared.public import Kind, Status

HEADER = (
    *("처리번호", "구분", "상태", "변경일시", "주문번호", "고객ID"),
    *("품목별 주문번호", "상품번호", "상품명", "옵션", "수량"),
    *("바꿀 옵션", "바꿀 배송지", "고객 부담 배송비", "환불 금액", "환불 기한"),
)

KINDS = {
    Kind.ADDRESS_CHANGE: "배송지 변경",
    Kind.OPTION_CHANGE: "옵션 변경",
    Kind.EXCHANGE: "교환",
    Kind.RETURN: "반품",
    Kind.CANCEL: "주문 취소",
}

STATUSES = {
    Status.DONE: "완료",
    Status.ACCEPTED: "접수",
    Status.AWAITING_APPROVAL: "승인 대기",
    Status.APPROVED: "승인",
    Status.REJECTED: "반려",
    Status.WITHDRAWN: "철회",
    Status.PICKED_UP: "수거 완료",
    Status.RECEIVED: "입고 완료",
    Status.REFUNDED: "환불 완료",
    Status.REPLACEMENT_SENT: "교환 상품 발송",
}
