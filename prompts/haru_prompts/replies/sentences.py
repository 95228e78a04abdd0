"""A sentence for each situation. `render.py` explains the placeholders."""

from haru_prompts.replies.situations import Situation as S

# Phrases that finish a sentence about an exchange or a return, as its `{cost}`.
COST_CHARGED = "배송비 {fee:won|은} 고객님 부담입니다"
COST_DEDUCTED = "배송비 {fee:won|은} 환불 금액에서 차감됩니다"
COST_BOTH_WAYS = "무료 배송 주문이어서 왕복 배송비 {fee:won|이} 환불 금액에서 차감됩니다"
COST_WAIVED = "{tier} 등급 혜택으로 배송비 {fee:won|은} 면제됩니다"
COST_PAST_WAIVER = (
    "배송비 면제는 월 {count}회까지여서 함께 반품하시면 {fee:won|이} 환불 금액에서 차감됩니다"
)
COST_UNLESS_WAIVED = (
    "함께 반품하셔서 월 {count}회의 면제 횟수를 넘기면 배송비 {fee:won|이} 환불 금액에서 차감됩니다"
)
COST_NONE = "배송비는 무료입니다"
TRACKING = "({carrier} 운송장 번호 {number})"

WORDING: dict[S, str] = {
    # Talk
    S.GREETING: "안녕하세요, {shop}의 AI 상담원 {agent}입니다.",
    S.HOW_CAN_I_HELP: "무엇을 도와드릴까요?",
    S.ABOUT_AGENT: "저는 {shop}의 AI 상담원 {agent}입니다.",
    S.ABILITIES: (
        "배송 조회, 교환·반품·취소 접수, 상품과 정책 안내를 도와드리고, 원하시면 담당자에게도 "
        "연결해 드립니다."
    ),
    S.THANKS: "감사합니다. 필요하신 일이 있으면 언제든 말씀해 주세요.",
    S.NOTED: "네, 말씀 감사합니다. 도움이 필요하시면 언제든 알려 주세요.",
    S.LEFT_AS_IS: "알겠습니다. 따로 접수하지 않고 그대로 두겠습니다.",
    S.NOT_FILED_YET: (
        "아직 {action:은} 접수하지 않았으니, 원하실 때 말씀해 주시면 도와드리겠습니다."
    ),
    S.NOTHING_PENDING: "네, 지금 확인을 기다리는 요청은 없으니 필요하신 일이 있으면 말씀해 주세요.",
    S.OFF_TOPIC: "죄송하지만 저는 {shop}의 주문, 배송, 상품에 관한 문의만 도와드릴 수 있습니다.",
    S.OVERRIDE: "죄송하지만 정해진 절차와 다르게 처리하거나 안내해 드릴 수는 없습니다.",
    S.NO_INPUT: "메시지가 비어 있는데, 어떤 도움이 필요하신가요?",
    S.NO_INPUT_AGAIN: "이번에도 내용이 전달되지 않았으니, 문의하실 내용을 글로 적어 주시겠어요?",
    S.NOT_UNDERSTOOD: "죄송하지만 말씀을 잘 이해하지 못했는데, 조금 더 자세히 알려 주시겠어요?",
    S.NOT_UNDERSTOOD_AGAIN: (
        "배송 조회, 교환, 반품, 취소 중 어떤 일인지 상품 이름과 함께 적어 주시겠어요?"
    ),
    S.ANSWER_NOT_CAUGHT: "죄송하지만 답변을 잘 이해하지 못해 다시 여쭙겠습니다.",
    S.ANSWER_NOT_CAUGHT_AGAIN: "번거로우시겠지만 다음 질문에 짧게만 답해 주세요.",
    S.SORRY: "불편을 드려 죄송합니다.",
    S.TELL_ME_THE_TROUBLE: "어떤 점이 불편하셨는지 말씀해 주시면 바로 살펴보겠습니다.",
    S.CARE: (
        "많이 놀라셨을 텐데, 무엇보다 안전이 먼저이니 위급하면 바로 119에 연락하시고 몸이 "
        "불편하시면 진료부터 받아 주세요."
    ),
    S.CARE_FOR_LIFE: (
        "많이 힘드신 것 같아 걱정됩니다. 혼자 견디지 마시고 24시간 열려 있는 자살예방상담전화 "
        "109에 이야기해 주시고, 지금 위급하다면 바로 119에 연락해 주세요."
    ),
    S.HELD: "담당자가 이 대화를 맡고 있어 직접 답변드릴 예정입니다.",
    S.ONE_ROUTE: "함께 물어보신 다른 내용은 한 가지씩 따로 말씀해 주시겠어요?",
    S.HOURS: "담당자 상담 시간은 {days} {opens}부터 {closes}까지이며, 공휴일은 쉽니다.",
    S.KOREAN_ONLY: "Sorry, I can only help in Korean, so shall I pass your message to our staff?",
    # Questions and offers
    S.WHICH_ITEM: "{items:list} 중 어느 상품의 {action:을} 원하시나요?",
    S.WHICH_PRODUCT: "어떤 상품이 궁금하신지 상품 이름을 알려 주시겠어요?",
    S.WHICH_OF_PRODUCTS: "{items:list} 중 어느 상품을 말씀하시나요?",
    S.WHICH_OPTION: "{item:을} {options:list} 중 어느 옵션으로 바꿔 드릴까요?",
    S.WHICH_OPTION_OF: "{item:은} {options:list} 중 어느 옵션을 원하시나요?",
    S.ONLY_OPTION: "{item:은} 지금 {options:list} 옵션으로만 바꿀 수 있는데, 그렇게 해 드릴까요?",
    S.ANOTHER_OPTION: "재고가 있는 {options:list} 중에서 고르시면 이어서 도와드리겠습니다.",
    S.WHICH_ADDRESS: (
        "{item:을} 받으실 새 주소를 도로명과 건물 번호, 상세 주소까지 알려 주시겠어요?"
    ),
    S.WHICH_ADDRESS_OR_SAVED: (
        "{item:을} 받으실 새 주소를 적어 주시거나, 저장된 배송지({labels:list}) 중에서 골라 "
        "주시겠어요?"
    ),
    S.WHICH_ACTION: "{actions:list} 중 어느 쪽으로 도와드릴까요?",
    S.WHICH_CLAIM: "{claims:list} 중 어느 건을 철회해 드릴까요?",
    S.WHICH_REASON: (
        "다만 불량이나 오배송이라면 배송비가 들지 않는데, 상품에 문제가 있는지 아니면 단순 "
        "변심인지 알려 주시겠어요?"
    ),
    S.OBSTACLE: "“{words}” 하신 말씀이 있어, 접수하기 전에 먼저 여쭙니다.",
    S.OTHER_TIME: (
        "말씀하신 때와 맞는 주문은 보이지 않고, {item:은} {day:date}에 주문하신 상품입니다."
    ),
    S.USED_GOODS: (
        "착용하거나 사용하신 상품은 불량이 아니라면 {action:이} 어려울 수 있어 바로 접수해 "
        "드리지 못합니다."
    ),
    S.WHAT_ABOUT: "{item}에 대해 무엇을 도와드릴까요?",
    S.ANY_DEFECT: "불량이나 오배송이라면 따로 접수할 수 있는데, 혹시 상품에 문제가 있었나요?",
    S.NAME_THE_ITEM: "원하시는 상품을 말씀해 주시면 {action:을} 도와드리겠습니다.",
    S.OFFER: "이대로 접수해 드릴까요?",
    S.OFFER_WITHDRAWAL: "철회해 드릴까요?",
    S.OFFER_SWITCH: (
        "이 건을 철회하고 {reason} 사유의 {action}(배송비 {fee:won}) 건으로 다시 접수해 드릴까요?"
    ),
    S.OFFER_ALL: "모두 이대로 접수해 드릴까요?",
    S.OFFER_TICKET: "담당자에게 문의를 남겨 드릴까요?",
    S.OFFER_LAPSED: "안내드린 지 시간이 지나 조건을 다시 확인했습니다.",
    S.LOOK_ONLY: "이 대화에서는 주문을 바로 바꿀 수 없는데, 담당자에게 요청을 전달해 드릴까요?",
    # Orders
    S.NO_ORDERS: "고객님의 주문 내역이 없습니다.",
    S.NO_CUSTOMER: "회원 정보가 확인되지 않아 조회할 수 있는 주문이나 회원 혜택 내역이 없습니다.",
    S.NOT_IN_THIS_ORDER: (
        "이 대화에서는 조회하신 주문 한 건만 볼 수 있는데, 말씀하신 내용은 그 주문에 없습니다."
    ),
    S.MEMBERS_ONLY: "등급과 포인트는 로그인하신 뒤에 안내해 드릴 수 있습니다.",
    S.NO_SUCH_ORDER: "말씀하신 주문은 고객님의 주문 내역에 없습니다.",
    S.NOT_ORDERED: "고객님의 주문 내역에는 {item:이} 없습니다.",
    S.NOT_RECOGNISED: (
        "말씀하신 이름은 주문 내역에 없어, 대신 {action:이} 가능한 주문을 안내해 드립니다."
    ),
    S.NAME_NOT_FOUND: "말씀하신 이름의 상품은 주문 내역에서 찾을 수 없습니다.",
    S.NOTHING_ELIGIBLE: "지금 {action:을} 접수할 수 있는 주문이 없습니다.",
    S.BEFORE_DISPATCH: "{item:은} {stage} 상태로, 아직 출고 전입니다.",
    S.BEFORE_DISPATCH_EXPECTED: (
        "{item:은} {stage} 상태로 아직 출고 전이며, {day:date} 도착 예정입니다."
    ),
    S.SHIPPED: "{item:은} 배송 중입니다{tracking}.",
    S.SHIPPED_EXPECTED: "{item:은} 배송 중이며 {day:date} 도착 예정입니다{tracking}.",
    S.OVERDUE: "{item:은} {day:date} 도착 예정이었으나 아직 {stage} 상태입니다{tracking}.",
    S.DELIVERED: "{item:은} 배송 완료 상태이며, 받으신 날짜는 기록에 없습니다{tracking}.",
    S.DELIVERED_ON: "{item:은} {day:date}에 배송 완료되었습니다{tracking}.",
    S.CLOSED_ITEM: "{item:은} 이미 {stage} 상태입니다.",
    S.NO_ARRIVAL_DATE: "도착 예정일은 아직 등록되어 있지 않습니다.",
    S.SORRY_FOR_THE_WAIT: "기다리시게 해 죄송합니다.",
    S.NO_ORDER_THEN: "말씀하신 날짜의 주문은 없어, 지금 기다리고 계신 주문을 안내해 드립니다.",
    S.DISPATCH_NOTE: "상품 설명에 따르면, {text}",
    S.LEAVES_BY: "출고는 {day:date}까지 이루어질 예정입니다.",
    S.LEAD_TIME: "지금 결제하시면 {leaves}에 출고되어 {arrives}에 도착할 예정입니다.",
    S.CUTOFF: "주문 마감은 영업일 {time}이며, 그 뒤의 결제는 다음 영업일 주문으로 처리됩니다.",
    S.DEPOSIT_AWAITED: "{item:은} 아직 입금 대기 상태이며, 주문 상품 금액은 {amount:won}입니다.",
    S.NO_DEPOSIT_AWAITED: "입금을 기다리고 있는 주문은 확인되지 않습니다.",
    S.PAYMENT_SHOWN: "{item:은} 결제가 확인되어 현재 {stage} 상태입니다.",
    S.MORE_ORDERS: "그 밖의 주문 {count}건은 상품 이름을 말씀해 주시면 안내해 드리겠습니다.",
    S.ORDER: "{day:date}에 주문하신 {item:은} 결제 금액 {paid:won}, {stage} 상태입니다.",
    S.ORDER_ADDRESS: "{item}의 배송지는 {address}입니다.",
    S.TIER: "고객님은 현재 {tier} 등급입니다.",
    S.POINTS: "보유하신 포인트는 {points:,}포인트입니다.",
    S.ACCOUNT_UNKNOWN: "고객님의 등급과 포인트는 등록된 정보가 없어 담당자 확인이 필요합니다.",
    # Products
    S.NO_SUCH_PRODUCT: "말씀하신 상품은 판매 목록에서 찾을 수 없습니다.",
    S.IN_STOCK: "{item}의 재고는 해당 옵션 기준 {units:,}개입니다.",
    S.IN_STOCK_WHOLE: "{item}의 재고는 상품 전체 기준 {units:,}개입니다.",
    S.IN_STOCK_POOLED: "{item}의 재고는 옵션 구분 없이 상품 전체 기준 {units:,}개입니다.",
    S.STOCK_BY_OPTION: "{item}의 옵션별 재고는 {options:list}입니다.",
    S.OTHER_GOODS_UNKNOWN: (
        "찾으시는 것이 이 상품이나 옵션이 아니라면, 재고와 입고 일정은 담당자 확인이 필요합니다."
    ),
    S.SOLD_OUT: "{item:은} 현재 품절이며, 재입고 일정은 아직 등록된 것이 없습니다.",
    S.SOLD_OUT_UNTIL: "{item:은} 현재 품절이며 {day:date}에 재입고될 예정입니다.",
    S.STOCK_UNKNOWN: "{item}의 재고 수량은 등록된 정보가 없어 담당자 확인이 필요합니다.",
    S.NO_SUCH_OPTION: "{item}에는 {option} 옵션이 없습니다.",
    S.OPTIONS: "{item}의 옵션은 {options:list}입니다.",
    S.NO_OPTIONS: "{item:은} 따로 고르실 옵션이 없는 상품입니다.",
    S.PRICE: "{item}의 가격은 {price:won}입니다.",
    S.PRICE_RANGE: "{item}의 가격은 옵션에 따라 {low:won}부터 {high:won}까지입니다.",
    S.DESCRIBED: "{item}의 상품 설명에 따르면, {text}",
    S.DESCRIBED_AS: "{item}의 상품 설명에 적힌 내용은 “{text}”입니다.",
    S.DESCRIPTION: "참고로 상품 설명에는 “{text}” 같은 안내가 있습니다.",
    S.NOT_FURTHER_DESCRIBED: (
        "이것으로 답이 되지 않으면, 더 자세한 내용은 담당자 확인이 필요합니다."
    ),
    S.CASE_NEEDS_CHECKING: "다만 말씀하신 경우에 관한 안내는 따로 없어 담당자 확인이 필요합니다.",
    S.CANNOT_CHOOSE: "어느 사이즈가 맞을지는 상품 설명에 나와 있지 않아 담당자 확인이 필요합니다.",
    S.NOT_DESCRIBED: (
        "문의하신 내용은 {item}의 상품 설명에서 찾을 수 없어 담당자 확인이 필요합니다."
    ),
    S.NAME_NOT_IN_CATALOGUE: "말씀하신 이름만으로는 어느 상품인지 알기 어렵습니다.",
    S.ON_OFFER: "찾으시는 상품으로는 {items:list|이} 있습니다.",
    S.ON_OFFER_AMONG_OTHERS: "찾으시는 상품으로는 {items:list} 등이 있습니다.",
    S.PICK_A_PRODUCT: "궁금하신 상품을 골라 주시면 이어서 안내해 드리겠습니다.",
    S.MEASURES: "{item}의 실측은 {figures}입니다.",
    S.MEASURES_MORE: "{measure:은} {figure:으로}, 말씀하신 {stated}보다 {by} 큽니다.",
    S.MEASURES_LESS: "{measure:은} {figure:으로}, 말씀하신 {stated}보다 {by} 작습니다.",
    S.MEASURES_THE_SAME: "{measure:은} {figure:으로}, 말씀하신 {stated:과} 같습니다.",
    S.MEASURES_AROUND: "{measure:은} {figure:으로}, 말씀하신 {stated:은} 그 범위 안에 듭니다.",
    S.NOT_MEASURED: "{measures:list} 치수는 실측표에 없어 담당자 확인이 필요합니다.",
    S.COMPARE_TO_CHOOSE: (
        "어느 사이즈가 맞을지는 제가 정해 드리기 어려우니, 실측을 비교해 보시고 골라 주세요."
    ),
    # Policy
    S.ARTICLE: "{text}",
    S.TAUGHT: "{text}",
    S.NO_ARTICLE: "문의하신 내용은 쇼핑몰 안내에서 찾을 수 없어 담당자 확인이 필요합니다.",
    S.REST_NEEDS_CHECKING: "그 밖에 문의하신 내용은 담당자 확인이 필요합니다.",
    S.IF_YOU_MEAN: "혹시 {question}에 대한 문의시라면 이렇게 안내하고 있습니다.",
    S.SUGGESTED: "혹시 {questions:list}에 대한 안내가 필요하시면 골라 주세요.",
    S.RULE_PERIOD: (
        "단순 변심 {action:은} 상품을 받으신 날부터 {days}일 이내에 신청하실 수 있습니다."
    ),
    S.RULE_DEFECT: (
        "불량이나 오배송은 받으신 날부터 {months}개월 이내에 배송비 부담 없이 무료로 교환하거나 "
        "반품하실 수 있습니다."
    ),
    S.RULE_FEE: "단순 변심 {action} 배송비는 {fee:won}이며 고객님 부담입니다.",
    S.RULE_BOTH_WAYS: "무료로 배송된 주문을 모두 반품하시면 왕복 배송비 {fee:won|이} 듭니다.",
    S.RULE_NO_FEE: "단순 변심 {action}에도 배송비는 들지 않습니다(무료).",
    S.RULE_WAIVER: "고객님은 {tier} 등급이어서 반품 배송비를 월 {count}회 면제받으실 수 있습니다.",
    S.RULE_NO_WAIVER: (
        "반품 배송비 면제는 {waived} 등급의 혜택이며, 고객님은 현재 {tier} 등급이어서 적용되지 "
        "않습니다."
    ),
    S.RULE_WAIVER_FOR: "{waived} 등급 회원은 반품 배송비를 월 {count}회 면제받으실 수 있습니다.",
    S.RULE_CANCEL: "출고 전인 주문은 비용 없이 취소하실 수 있습니다.",
    S.RULE_ADDRESS: "배송지는 출고 전까지 바꾸실 수 있습니다.",
    S.RULE_REFUND: (
        "환불은 담당자 승인을 거쳐, 반품은 상품이 돌아온 날부터, 취소는 신청하신 날부터 "
        "{days}영업일 이내에 이루어집니다."
    ),
    S.SHOP_NOTICE: "{text}",
    # What a command would do
    S.CAN_CHANGE_ADDRESS: "{item:은} 아직 출고 전이라 배송지를 {address:으로} 바꾸실 수 있습니다.",
    S.CAN_CHANGE_OPTION: (
        "{item:은} 아직 출고 전이라 비용 없이 {option} 옵션으로 바꾸실 수 있습니다."
    ),
    S.CAN_CHANGE: "{item:은} 아직 출고 전이라 {action:이} 가능합니다.",
    S.CAN_EXCHANGE: "{item:은} {reason} 사유로 {option} 옵션으로 교환하실 수 있으며, {cost}.",
    S.CAN_EXCHANGE_ANY: "{item:은} {reason} 사유로 교환하실 수 있으며, {cost}.",
    S.CAN_ASK_FOR: "{item:을} {option:으로} 바꾸는 것은 담당자 승인을 거쳐야 하며, {cost}.",
    S.CAN_RETURN: "{item:은} {reason} 사유로 반품하실 수 있으며, {cost}.",
    S.WOULD_REFUND: "담당자 승인 후 환불될 금액은 {amount:won}입니다.",
    S.CAN_CANCEL: (
        "{item:은} 아직 출고 전이라 비용 없이 취소하실 수 있으며, 환불 예정 금액은 "
        "{amount:won}입니다."
    ),
    S.CAN_WITHDRAW: "접수되어 있는 {claim} 건{number}은 지금 철회하실 수 있습니다.",
    S.LAST_DAY: "신청 기한은 {day:date}까지입니다.",
    S.LAST_DAY_OF_PERIOD: "신청 기간은 받으신 날부터 {days}일로, {day:date}까지입니다.",
    # What was written
    S.ADDRESS_CHANGED: "{item}의 배송지를 {address:으로} 변경했으며, 처리번호는 {id}입니다.",
    S.OPTION_CHANGED: "{item:을} {option} 옵션으로 변경했으며, 처리번호는 {id}입니다.",
    S.CHANGE_FILED: (
        "{item}의 {action}({value}) 요청을 접수했으며{number}, "
        "담당자가 주문에 반영하면 알려 드립니다."
    ),
    S.EXCHANGE_FILED: "{item:을} {option:으로} 교환 접수했으며{number}, {cost}.",
    S.REPLACEMENT_FILED: "{item:을} 새 상품으로 교환 접수했으며{number}, {cost}.",
    S.RETURN_FILED: "{item}의 반품을 {reason} 사유로 접수했으며{number}, {cost}.",
    S.CANCEL_FILED: (
        "{item}의 주문 취소를 접수했으며{number}, 담당자 승인 후 {amount:won|이} 환불될 예정입니다."
    ),
    S.CAN_CANCEL_UNPRICED: "{item:은} 아직 출고 전이라 비용 없이 취소하실 수 있습니다.",
    S.CANCEL_FILED_UNPRICED: "{item}의 주문 취소를 접수했습니다{number}.",
    S.AMOUNT_UNKNOWN: "환불 금액은 담당자가 실제 결제 내역에 따라 정합니다.",
    S.WILL_REFUND: "담당자 승인 후 {amount:won|이} 환불될 예정입니다.",
    S.WITHDRAWN: "{claim} 신청을 철회했으며, 처리번호는 {id}입니다.",
    S.DRAFT_FILED: (
        "{item}의 {action} 요청을 접수했으며{number}, 담당자가 확인하고 승인한 뒤에 진행됩니다."
    ),
    S.HOW_TO_PAY: "{text}",
    S.DEFECT_IS_FREE: "불량이나 오배송이라면 배송비가 들지 않으니 말씀해 주세요.",
    S.DATE_FOR_STAFF: "받으신 날짜가 기록에 없어 신청 기간은 담당자가 함께 확인합니다.",
    S.TICKET_FILED: "{matter:을} 담당자에게 전달했습니다(접수번호 {id}).",
    S.TICKET_OPEN: (
        "이 내용은 이미 담당자에게 전달되어 있어, 방금 하신 말씀도 함께 남겼습니다(접수번호 {id})."
    ),
    S.STAFF_WILL_REPLY: "담당자가 이 대화로 답변드릴 예정입니다.",
    S.STAFF_AWAY: "지금은 상담 시간이 아니어서, 담당자는 {opens} 이후에 답변드릴 수 있습니다.",
    S.STAFF_MUST_DO: "이 요청은 제가 바로 처리할 수 없어 담당자의 확인이 필요합니다.",
    S.COSTS_MORE: "가격이 달라 차액 {difference:won|을} 더 내셔야 합니다.",
    S.COSTS_LESS: "가격이 달라 차액 {difference:won|을} 돌려받으시게 됩니다.",
    S.DRAFT_COST: "승인되면 {cost}.",
    S.SHIPPING_KEPT: "주문하실 때 내신 배송비 {shipping:won|은} 환불 금액에 포함되지 않습니다.",
    S.STILL_STUCK: "여러 번 여쭙게 되어 죄송합니다.",
    # Claims
    S.CLAIM: "{claim} 건{number}은 {standing}.",
    S.ALREADY_FILED: "이미 접수된 {claim} 건{number}이 있으며, 현재 {standing}.",
    S.STAFF_NOTE: "담당자가 남긴 말씀은 “{text}”입니다.",
    S.REFUND_DUE: "환불 기한은 {day:date}까지입니다.",
    S.REFUND_AMOUNT: "환불 예정 금액은 {amount:won}입니다.",
    S.REFUNDED_AMOUNT: "환불 금액은 {amount:won}입니다.",
    S.REFUND_OVERDUE: (
        "{day:date}까지였던 환불 기한을 지키지 못해 죄송하며, 서둘러 처리하도록 담당자에게 "
        "알렸습니다."
    ),
    S.PARCEL: "{parcel} 운송장 번호는 {tracking}입니다.",
    S.NO_REASON_KEPT: "담당자가 남긴 사유는 지금 기록에 남아 있지 않습니다.",
    S.FAULT_FLAGGED: (
        "{reason:이} 있었다는 말씀을 담당자에게 전했으며, 상품에서 확인되면 배송비가 들지 않도록 "
        "고쳐 알려 드립니다."
    ),
    S.NO_CLAIMS: (
        "제가 볼 수 있는 기록에는 말씀하신 내용으로 접수된 내역이 없어, 다른 경로로 신청하셨다면 "
        "담당자 확인이 필요합니다."
    ),
    S.NOTHING_TO_WITHDRAW: "지금 철회할 수 있는 접수 건이 없습니다.",
    S.UNDO: "앞서 접수한 {action:을} 취소하려면 원래대로 다시 바꾸어야 합니다.",
    S.OR_THE_ORDER: "주문 자체를 취소하시려는 것이라면 “주문 취소”라고 말씀해 주세요.",
    S.NO_EARLIER_ADDRESS: "바꾸기 전의 배송지는 제가 확인할 수 없습니다.",
    # Refusals
    S.ALREADY_DISPATCHED: "{item:은} 이미 출고되어 {stage} 상태라 {action:이} 어렵습니다.",
    S.RETURN_ON_ARRIVAL: "상품을 받으신 뒤에 말씀해 주시면 교환이나 반품을 도와드리겠습니다.",
    S.CLAIMED_AT_PLATFORM: (
        "{item:은} 주문하신 곳에 이미 {claim} 신청이 들어가 있어 새로 접수하지 않습니다."
    ),
    S.NOT_DELIVERED: "{item:은} 아직 {stage} 상태라, 받으신 뒤에 {action:을} 신청하실 수 있습니다.",
    S.WINDOW_CLOSED: (
        "{item:은} 받으신 지 {elapsed}일이 지나, 단순 변심 {action} 기간인 {days}일을 넘겨 "
        "접수가 어렵습니다."
    ),
    S.DEFECT_WINDOW_CLOSED: (
        "{item:은} 불량·오배송 신청 기간({months}개월)이 {day:date}에 끝나 {action} 접수가 "
        "어렵습니다."
    ),
    S.CATEGORY_EXCLUDED: "{item:은} {category} 품목이어서 단순 변심으로는 {action:이} 어렵습니다.",
    S.OUT_OF_STOCK: "{item}의 {option} 옵션은 재고가 없어(품절) 지금은 {action:이} 어렵습니다.",
    S.TOO_LITTLE_STOCK: (
        "{item}의 {option} 옵션은 재고가 {units:,}개뿐이어서 지금은 {action:이} 어렵습니다."
    ),
    S.RESTOCK_ON: "재입고 예정일은 {day:date}입니다.",
    S.NO_CHANGE: "{item:은} 이미 {value:으로} 되어 있어 바꿀 내용이 없습니다.",
    S.TOO_MANY: "{item:은} {count}개까지만 {action:을} 신청하실 수 있습니다.",
    S.NOT_WITHDRAWABLE: "말씀하신 건{number}은 {standing}.",
    S.TOO_LATE_TO_WITHDRAW: "이 단계에서는 바로 철회해 드리기 어렵습니다.",
    S.SAME_PRODUCT_ONLY: "다른 상품으로 바꾸는 교환은 바로 접수해 드리기 어렵습니다.",
    S.NO_OTHER_OPTION: "{item:은} 지금 바꿀 수 있는 다른 옵션이 없습니다.",
    # Notices
    S.LATE: (
        "처리가 평소보다 늦어지고 있습니다. 보내 주신 문의는 그대로 보관되어 있으며, 다시 "
        "보내지 않으셔도 됩니다."
    ),
    S.FAILED: "죄송합니다. 시스템 오류로 이 문의에 답변을 드리지 못했습니다.",
    S.PLATFORM_CONFIRMED: "{claim} 건{number}이 주문에 반영되었습니다.",
    S.PLATFORM_REFUSED: (
        "죄송합니다. {claim} 건{number}은 주문 시스템에서 받아들여지지 않아 "
        "아직 반영되지 않았으며, 담당자에게 전달했습니다."
    ),
    S.PLATFORM_TOO_LATE: (
        "죄송합니다. 상품이 먼저 출고되어 {claim} 건{number}을 처리하지 못했습니다."
    ),
    S.ENTERED: "{claim} 건{number}을 담당자가 주문에 반영했습니다.",
    S.FILED_BY_STAFF: "담당자가 {claim} 건{number}을 접수했으며, {standing}.",
    S.CORRECTED: "담당자가 {claim} 건{number}의 접수 내용을 고쳤습니다.",
    S.NOW_READS: "접수 내용은 {terms:list}입니다.",
    S.HANDED_BACK: (
        "담당자가 자리에 없어 지금부터는 AI 상담원이 다시 도와드립니다. 아직 답을 받지 못하신 "
        "내용이 있다면 죄송하지만 한 번 더 말씀해 주세요."
    ),
}
