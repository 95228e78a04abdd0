"""What the E-Commerce Act guarantees, in its own words. Its 제35조 voids anything harsher."""

from dataclasses import dataclass

WITHDRAWAL_DAYS = 7
DEFECT_MONTHS = 3
DEFECT_DAYS_FROM_FINDING = 30
REFUND_BUSINESS_DAYS = 3


@dataclass(frozen=True)
class Provision:
    article: str
    words: str

    @property
    def name(self) -> str:
        return f"전자상거래법 {self.article}"

    def __str__(self) -> str:
        return f'{self.name}: "{self.words}"'


WITHDRAWAL = Provision("제17조 제1항", "재화등을 공급받거나 재화등의 공급이 시작된 날부터 7일")
OPENING = Provision(
    "제17조 제2항", "재화등의 내용을 확인하기 위하여 포장 등을 훼손한 경우는 제외한다"
)
DEFECT = Provision("제17조 제3항", "그 재화등을 공급받은 날부터 3개월 이내")
REFUND = Provision("제18조 제2항", "3영업일 이내에 이미 지급받은 재화등의 대금을 환급하여야 한다")
NO_PENALTY = Provision("제18조 제9항", "청약철회등을 이유로 위약금이나 손해배상을 청구할 수 없다")
DEFECT_SHIPPING = Provision(
    "제18조 제10항", "재화등의 반환에 필요한 비용은 통신판매업자가 부담한다"
)
VOID = Provision("제35조", "소비자에게 불리한 것은 효력이 없다")
