"""The words for where an ordered item is."""

from functools import lru_cache

from haru_services.action.imports.reading.values import folded
from haru_shared.messages.orders import Stage
from haru_shared.public import Kind

# The first word of each is the shop folder's own.
_WORDS = {
    Stage.UNPAID: "입금대기 결제대기 입금전 미입금 입금확인중 주문접수중",
    Stage.PAID: "결제완료 입금완료 입금확인 신규주문 발송대기 주문완료",
    Stage.PREPARING: "상품준비중 배송준비중 배송준비 발주확인 배송대기 배송보류 발송지연 출고대기"
    " 취소접수거부 취소철회",
    Stage.SHIPPED: "배송중 발송완료 발송처리 출고완료 배송지시 업체직접배송 fulfilled",
    Stage.DELIVERED: "배송완료 구매확정 구매확정연장 구매확정보류 교환완료 교환 반품철회 교환철회"
    " 반품접수거부 교환접수거부",
    Stage.CANCELLED: "취소완료 취소 주문취소 결제취소 구매취소 판매취소 미결제취소 미입금취소"
    " 입금전취소 직권취소 취소처리중환불완료 canceled",
    Stage.RETURNED: "반품완료 반품",
}
# A claim that is open at the platform leaves the item where it was.
_CLAIMED = {
    Stage.PREPARING: "취소요청 취소신청 취소접수 취소중 취소처리중",
    Stage.DELIVERED: "반품요청 반품신청 반품접수 반품중 반품처리중 반품수거중 반품수거완료 수거중"
    " 수거완료 교환요청 교환신청 교환접수 교환중 교환처리중 교환수거중 교환수거완료 교환재배송중"
    " 반품보류 교환보류 교환준비",
}

WORD_OF = {stage: words.split()[0] for stage, words in _WORDS.items()}
_CLAIMED_ELSEWHERE = {word: stage for stage, words in _CLAIMED.items() for word in words.split()}
_STAGE_OF = _CLAIMED_ELSEWHERE | {
    word: stage for stage, words in _WORDS.items() for word in (stage.value, *words.split())
}


def stage_of(word: str) -> Stage | None:
    return _STAGE_OF.get(_known_part(word))


def claim_named_by(word: str) -> Kind | None:
    """The claim that is open at the platform, if the word tells of one."""
    if (known := _known_part(word)) not in _CLAIMED_ELSEWHERE:
        return None
    return {"취소": Kind.CANCEL, "교환": Kind.EXCHANGE}.get(known[:2], Kind.RETURN)


def is_exchanged(word: str) -> bool:
    return _known_part(word) == "교환완료"


def is_awaited_replacement(word: str) -> bool:
    """Cafe24 lists a replacement as soon as the exchange is accepted."""
    return folded(word) in ("교환접수교환상품", "교환접수카드결제대기")


@lru_cache(maxsize=256)
def _known_part(word: str) -> str:
    """Of "반품완료 - 환불전", the part before the dash says where the item is."""
    whole = folded(word)
    return whole if whole in _STAGE_OF else folded(word.partition("-")[0])
