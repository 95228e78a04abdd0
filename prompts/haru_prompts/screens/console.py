"""The console's names for things, and what it tells staff. Its pages hold their own headings."""

from haru_prompts import topics
from haru_prompts.replies import nouns
from haru_prompts.screens import platforms
from haru_shared.messages.moves import Move
from haru_shared.messages.plan import Act, Hedge
from haru_shared.messages.staff import Obstacle
from haru_shared.public import Outcome, Status

STATUSES = {
    Status.DONE: "완료",
    Status.DRAFT: "확인 대기",
    Status.ACCEPTED: "접수",
    Status.AWAITING_APPROVAL: "승인 대기",
    Status.APPROVED: "승인",
    Status.REJECTED: "거절",
    Status.WITHDRAWN: "철회",
    Status.PICKED_UP: "회수 중",
    Status.RECEIVED: "입고",
    Status.REFUNDED: "환불 완료",
    Status.REPLACEMENT_SENT: "교환품 발송",
    Status.OPEN: "답변 대기",
    Status.CLOSED: "종료",
}

MOVES = {
    Move.APPROVE: "승인",
    Move.PICK_UP: "회수 기록",
    Move.RECEIVE: "입고 기록",
    Move.REFUND: "환불 완료 기록",
    Move.SEND_REPLACEMENT: "교환품 발송 기록",
    Move.CLOSE: "문의 종료",
    Move.REJECT: "거절",
    Move.WITHDRAW: "철회",
}

OBSTACLES: dict[Obstacle, str] = {
    "not_found": "그런 처리번호가 없습니다.",
    "stale": "화면을 연 뒤에 내용이 바뀌었거나 이미 처리된 건입니다.",
    "not_allowed": "지금 상태에서는 할 수 없는 처리입니다.",
    "already_dispatched": "접수한 뒤에 상품이 출고되었습니다.",
    "order_changed": "접수한 뒤에 주문이나 상품 정보가 달라졌습니다.",
    "out_of_stock": "바꿀 옵션의 재고가 없습니다.",
    "not_withdrawable": "철회할 건이 이미 다음 단계로 넘어갔습니다.",
    "bad_date": "입고일은 접수일부터 오늘 사이여야 합니다.",
    "nothing_to_enter": "반영할 일이 남아 있지 않습니다.",
    "refused": "규정에 맞지 않습니다.",
    "already_filed": "그 상품에는 진행 중인 건이 이미 있습니다.",
    "not_amendable": "이 건에서는 고칠 수 없는 항목입니다.",
    "no_change": "지금 내용과 같습니다.",
    "needs_exception": "규정과 다른 금액으로 하려면 예외 사유를 적어 주세요.",
    "below_the_law": (
        "법이 보장하는 것보다 고객에게 불리합니다."
        " 단순 변심에는 왕복 배송비까지만 받을 수 있고, 그 밖에는 받을 수 없습니다."
    ),
    "above_paid": "이 상품과 배송비로 결제한 금액보다 많이 환불할 수는 없습니다.",
}

OUTCOMES = {
    Outcome.ACTED: "처리",
    Outcome.HANDED_OFF: "담당자 연결",
    Outcome.HELD: "담당자 응대",
    Outcome.REFUSED: "규정상 불가",
    Outcome.ASKED: "되물음",
    Outcome.DECLINED: "답변 사양",
    Outcome.ANSWERED: "답변",
}

TOPICS = {topic: words.name for topic, words in topics.TOPICS.items()}

ACTS = {Act.REQUEST: "요청", Act.QUESTION: "질문", Act.ANSWER: "대답", Act.REMARK: "언급"}

HEDGES = {
    Hedge.NEGATED: "부정",
    Hedge.CONDITIONAL: "조건부",
    Hedge.REPORTED: "전해 들은 말",
    Hedge.PAST: "지난 일",
    Hedge.EITHER_OR: "둘 중 하나",
    Hedge.WAVERING: "망설임",
    Hedge.UNSURE: "불확실",
}

MATTERS = nouns.MATTERS | {
    "request": "직접 처리할 요청",
    "question": "답하지 못한 질문",
    "attachment": "첨부 파일",
    "not_understood": "이해하지 못한 문의",
}

WORKERS = {"order": "주문 조회", "policy": "정책 검색", "action": "규칙·장부"}
ENGINES = {"local": "내장 엔진", "gemini": "Gemini"}
STEPS = {"understand": "이해", "look_up": "조회", "act": "처리", "compose": "답변 작성"}
CHECKLIST = {"done": "완료", "asked": "고객 답 대기", "with_staff": "담당자 몫", "refused": "불가"}
DECIDERS = {"customer": "고객", "staff": "담당자", "system": "시스템"}

MODES = {
    "delegate": "맡김 · 바로 처리",
    "cowork": "함께 · 담당자 확인 후 처리",
    "clarify": "조회만 · 주문을 바꾸지 않음",
    "direct": "한 분야씩 · 요청은 담당자에게",
}

TRUST = {
    "off": "담당자에게 넘김",
    "draft": "담당자 확인 후",
    "confirm": "고객 확인 후",
    "auto": "바로 처리",
}

# What an audit row or the action worker's report can say was asked, and what came of it.
ACTIONS = (
    platforms.ACTIONS
    | {str(kind): f"{name} 요청" for kind, name in nouns.KINDS.items()}
    | {str(move): name for move, name in MOVES.items()}
    | {
        f"{verb}_{thing}": f"{name} {done}"
        for thing, name in {"answer": "답변", "notice": "공지", "document": "정책 문서"}.items()
        for verb, done in {"add": "추가", "edit": "수정", "remove": "삭제"}.items()
    }
    | {
        "mark_entered": "시스템 반영 표시",
        "amend": "내용 정정",
        "report_fault": "회수 후 하자 신고",
        "take": "대화 맡음",
        "take_over": "대화 넘겨받음",
        "hand_back": "대화 돌려줌",
        "edit_rules": "처리 규칙 변경",
        "edit_shop": "가게 정보 변경",
        "leave_demo": "데모를 지우고 시작",
        "download_shop": "폴더로 내려받음",
        "add_account": "계정 추가",
        "set_password": "비밀번호 변경",
        "disable_account": "계정 정지",
        "deadline": "환불 기한 알림",
        "set_controls": "자동화 설정 변경",
        "erase_customer": "개인정보 삭제",
        "import": "자료 가져오기",
        "settle_conflict": "충돌 정리",
    }
)
VERDICTS = {str(status): name for status, name in STATUSES.items()} | {
    **platforms.VERDICTS,
    "filed": "접수함",
    "already_filed": "이미 접수된 건",
    "quoted": "가능 · 기록하지 않음",
    "claims": "처리 내역 조회",
    "paused": "일시 중지 중",
    "off": "자동 처리 꺼짐",
    "price_differs": "가격이 다른 옵션",
    "key_reused": "중복된 요청 번호",
    "not_found": "대상 없음",
    "already_dispatched": "이미 출고됨",
    "not_delivered": "아직 배송되지 않음",
    "already_closed": "이미 취소·반품됨",
    "claimed_at_platform": "판매처에 이미 신청됨",
    "window_closed": "단순 변심 기간 지남",
    "defect_window_closed": "하자 신청 기간 지남",
    "category_excluded": "반품 제외 품목",
    "out_of_stock": "재고 없음",
    "no_such_option": "없는 옵션",
    "no_change": "바뀌는 것 없음",
    "too_many": "수량 초과",
    "not_withdrawable": "철회할 수 없음",
    "stale": "이미 처리되어 무효",
    "not_allowed": "할 수 없는 처리",
    "order_changed": "주문이 달라짐",
    "bad_date": "잘못된 날짜",
    "nothing_to_enter": "반영할 일 없음",
    "refused": "규정상 불가",
    "not_amendable": "고칠 수 없음",
    "needs_exception": "예외 사유 없음",
    "below_the_law": "법정 기준 미달",
    "above_paid": "결제 금액 초과",
    "defect": "불량",
    "wrong_item": "오배송",
    "near": "기한 임박",
    "overdue": "기한 지남",
    "kept_ours": "장부 값 유지",
    "took_theirs": "파일 값 반영",
}

RESOLUTIONS = {
    "resolved": "해결",
    "watching": "지켜보는 중",
    "came_back": "다시 문의함",
    "person": "담당자 필요",
    "unanswered": "답하지 못함",
    "left": "되물음에 답 없음",
}

CONFLICTS = {
    "address": "배송지",
    "option": "옵션",
    "stage": "주문 상태",
    "quantity": "수량",
    "paid": "결제 금액",
    "customer": "주문한 고객",
    "tracking_no": "운송장 번호",
    "dispatch": "취소 요청 중 출고",
}

WEEKDAYS = "월화수목금토일"

DAILY_HEADER = ["날짜", "메시지", *OUTCOMES.values(), "용건", *RESOLUTIONS.values()]
NO_ARTICLE_HEADER = ["질문", "횟수"]
OVERDUE_HEADER = ["처리번호", "종류", "상태", "주문번호", "고객", "환불액", "환불 기한"]
