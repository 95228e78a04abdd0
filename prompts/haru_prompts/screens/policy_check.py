"""The policy check's findings: in English for the terminal, and in Korean for the console."""

DISCLAIMER = "이 점검은 숫자와 문구를 대조할 뿐, 법률 자문이 아닙니다."

RULES = {
    "change_of_mind": "단순 변심 기간",
    "defect": "불량·오배송 기간",
    "return_fee": "반품 배송비",
    "exchange_fee": "교환 배송비",
    "refund": "환불 기한",
    "not_returnable": "변심 반품이 안 되는 상품",
    "cancel": "출고 전 취소",
    "address_change": "배송지·옵션 변경",
    "return_fee_waiver": "등급별 반품 배송비 면제",
    "lead_time": "배송 소요 기간",
}
UNITS = {
    "change_of_mind": "일",
    "defect": "개월",
    "return_fee": "원",
    "exchange_fee": "원",
    "refund": "영업일",
    "return_fee_waiver": "회",
}

_VOID = {
    "no_ground": (
        "refuses a return on no ground that the law allows",
        "법이 인정하는 사유 없이 반품이나 환불을 막습니다",
    ),
    "ordinary_goods": (
        "refuses returns of goods that the law does not exempt",
        "법이 예외로 두지 않은 상품의 반품을 막습니다",
    ),
    "no_cancelling": (
        "refuses to cancel an order on no ground that the law allows",
        "법이 인정하는 사유 없이 주문 취소를 막습니다",
    ),
    "rationed": ("limits how often a customer may return", "반품할 수 있는 횟수를 제한합니다"),
    "opened": (
        "refuses a return because the parcel was opened",
        "포장을 열었다는 이유로 반품을 막습니다",
    ),
    "short_period": (
        "allows less than 7 days from receipt for a return",
        "반품 기간을 받은 날부터 7일보다 짧게 정합니다",
    ),
    "short_defect_period": (
        "allows less than 3 months to report a defect",
        "불량을 알릴 기간을 3개월보다 짧게 정합니다",
    ),
    "credit": ("refunds in store credit instead of money", "돈 대신 적립금으로 환불합니다"),
    "defect_shipping": (
        "makes the customer pay to send back a defect",
        "불량품을 돌려보내는 비용을 고객에게 물립니다",
    ),
    "penalty": ("charges a penalty for a return", "반품에 위약금이나 수수료를 물립니다"),
    "late_refund": ("refunds later than 3 business days", "환불을 3영업일보다 늦춥니다"),
}

ENGLISH = {
    "harsher": "rules.{rule}.{field} = {value} is harsher than the law. {law}",
    "harsher_category": 'rules.{rule}.categories = "{value}" is harsher than the law. {law}',
    "no_cite": "rules.{rule} has no cite, so replies will name no article for it",
    "no_article": 'rules.{rule} cites "{cite}", but {absence}',
    "other_figure": (
        'rules.{rule}.{field} is {value}, but "{cite}" does not say so (it has {stated})'
    ),
    "no_figure": 'rules.{rule}.{field} is {value}, but "{cite}" does not say so (it has no figure)',
    "not_named": 'rules.{rule} names "{value}", but "{cite}" does not',
} | {code: '{where}"{sentence}" ' + fault + ". {law}; {void}" for code, (fault, _) in _VOID.items()}

KOREAN = {
    "harsher": "{rule} {value:,}{unit}은 법이 정한 {limit}{unit}보다 고객에게 불리합니다. {law}",
    "harsher_category": "‘{value}’ 분류의 반품을 막는 것은 법보다 고객에게 불리합니다. {law}",
    "no_cite": "{rule}: 근거 조항을 고르지 않아, 답변에서 근거를 말하지 않습니다.",
    "no_article": "{rule}: 근거로 고른 ‘{cite}’ 조항이 문서에 없습니다. 다시 골라 주세요.",
    "other_figure": "{rule}: 규칙은 {value:,}{unit}인데, ‘{cite}’에 적힌 것은 {stated}입니다.",
    "no_figure": "{rule}: 규칙은 {value:,}{unit}인데, ‘{cite}’에는 숫자가 없습니다.",
    "not_named": "{rule}: ‘{cite}’에 ‘{value}’에 관한 말이 없습니다.",
} | {
    code: "“{sentence}”({cite}) 이 문장은 " + fault + ". 효력이 없을 수 있습니다({article})."
    for code, (_, fault) in _VOID.items()
}
