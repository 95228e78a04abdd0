"""What the console says about the first-run guide, the rules and the shop's own details."""

DAYS = {"mon": "월", "tue": "화", "wed": "수", "thu": "목", "fri": "금", "sat": "토", "sun": "일"}

RULE_HINTS = {
    "change_of_mind": "받은 날부터 셉니다. 법이 정한 최소는 7일입니다.",
    "defect": "받은 날부터 셉니다. 법이 정한 최소는 3개월입니다.",
    "return_fee": "단순 변심일 때 환불액에서 빼는 편도 금액입니다. 무료이면 0을 적습니다.",
    "exchange_fee": "단순 변심일 때 고객이 내는 왕복 금액입니다. 무료이면 0을 적습니다.",
    "refund": "상품이 돌아온 날부터 셉니다. 법이 정한 최대는 3영업일입니다.",
    "not_returnable": "상품 목록의 카테고리를 쉼표로 나눠 적습니다. 없으면 비워 둡니다.",
    "cancel": "출고 전에는 언제나 취소를 받습니다. 근거만 골라 주세요.",
    "address_change": "출고 전에는 언제나 바꿔 줍니다. 근거만 골라 주세요.",
    "return_fee_waiver": "없으면 등급을 비워 둡니다.",
    "lead_time": "적어 두면 출고일과 도착일을 날짜로 안내합니다. 비우면 문서의 문장을 전합니다.",
}
LEAD_TIME_DAYS = {"dispatch_days": "결제부터 출고까지", "transit_days": "출고부터 도착까지"}

STARTED = "{name} 쇼핑몰을 시작했습니다. 이제 정책 문서를 올려 주세요."
GUIDE_CLOSED = "시작 안내를 닫았습니다. ‘규칙·가게 정보’에서 다시 볼 수 있습니다."
RULES_SAVED = "규칙을 저장했습니다. 지금부터 이 규칙대로 처리합니다."
SAVED = "저장했습니다."

NO_NAME = "쇼핑몰 이름을 입력해 주세요."
NO_AGENT = "상담원 이름을 입력해 주세요."
NOT_CONFIRMED = "데모의 자료를 지운다는 데에 표시해 주세요."
NO_NUMBER = "{rule}: 숫자를 입력해 주세요."
BAD_NUMBER = "{rule}: ‘{typed}’ 대신 {least:,}부터 {most:,}까지의 숫자를 적어 주세요."
BAD_SPAN = "{rule}: 영업일을 1 또는 1~2처럼 적은 수부터 적어 주세요. 당일이면 0입니다."
BAD_CUTOFF = "주문 마감 시각을 14:00처럼 입력하거나 비워 주세요."
UNKNOWN_TIER = "‘{tier}’ 등급은 회원 등급({tiers})에 없습니다. ‘가게 정보’에서 먼저 추가해 주세요."
TIER_IN_USE = "‘{tier}’ 등급은 반품 배송비 면제 규칙에 쓰이고 있어 뺄 수 없습니다."
BAD_HOURS = "상담 시작과 종료 시각을 10:00처럼 둘 다 입력하거나, 둘 다 비워 주세요."
HOURS_OUT_OF_ORDER = "상담 종료 시각은 시작 시각보다 늦어야 합니다."
NO_DAYS = "상담하는 요일을 하루 이상 골라 주세요."
BAD_SITE = "‘{site}’ 주소를 읽을 수 없습니다. https://myshop.co.kr처럼 입력해 주세요."
TOO_MANY_ROWS = "{most:,}행이 넘는 자료가 있어 폴더로 내려받을 수 없습니다."
REFUSALS = {
    "stale": (
        "화면을 연 뒤에 다른 담당자가 내용을 바꿔서 저장하지 않았습니다."
        " 새 탭에서 바뀐 내용을 확인하고 다시 고쳐 주세요."
    ),
    "unlawful": "법보다 고객에게 불리한 규칙은 저장할 수 없습니다.",
    "connected": "판매처가 연결되어 있어 지우지 않았습니다. ‘판매처 연결’에서 먼저 끊어 주세요.",
    "not_a_demo": "이미 데모가 아닌 쇼핑몰이어서 아무것도 지우지 않았습니다. 새로 고쳐 주세요.",
}
