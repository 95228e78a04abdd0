"""What the console says about answers, notices and documents."""

SUBJECTS = {"delivery": "배송", "claims": "반품·교환·환불", "all": "모든 문의"}
SOURCES = {"taught": "가르친 답변", "article": "정책 문서", "description": "상품 설명"}

WARNING = "주의:"  # a message that starts so is shown as a warning
SAVED = "저장했습니다."
REMOVED = "삭제했습니다."
TAUGHT = "가르쳤습니다. 이제부터 같은 뜻의 질문에는 이 답변이 나갑니다."
DISMISSED = "목록에서 뺐습니다. 같은 질문이 또 오면 다시 나타납니다."
MARKED = "잘못된 답변으로 표시했습니다. ‘가르치기’ 목록에서 고칠 수 있습니다."
MORE_DOUBTS = " 확인할 곳이 {count}군데 더 있습니다."
CHANGED_BY = "다른 담당자({name})의 수정으로 "

NO_TITLE = "문서 제목을 입력해 주세요."
NO_QUESTION = "물어볼 말을 입력해 주세요."
WHICH_PRODUCT = "‘{words}’ 상품이 여럿입니다. 번호로 적어 주세요: {names}"
BAD_DAY = "날짜를 읽을 수 없습니다. 2026-03-18처럼 입력해 주세요."
NOTHING_TAUGHT = "아직 가르친 답변이 없습니다."
ALREADY_SETTLED = "그사이 다른 담당자가 가르쳤거나 목록에서 뺀 질문입니다."
PERSONAL = (
    "‘{detail}’ 부분은 고객의 개인정보이거나 그것을 가린 자리입니다."
    " 답변은 모든 고객에게 나가니 지우거나 고쳐 주세요."
)

REPLY_RULES = {
    "shows the internal mark": "내부에서만 쓰는 표시가 들어 있습니다",
    "says that a refund was made": "환불이 끝났다는 말은 담당자가 기록한 때에만 할 수 있습니다",
    "asks for an order number": "주문은 AI가 직접 찾으므로 고객에게 주문번호를 묻지 않습니다",
    "sends the customer elsewhere": (
        "이미 상담 중인 고객을 고객센터나 마이페이지로 보내지 않습니다."
        " ‘담당자가 확인해 드립니다’처럼 고쳐 주세요"
    ),
}
FAULTS = {
    "no_question": "질문을 한 줄 이상 입력해 주세요.",
    "long_question": "질문은 한 줄에 {limit:,}자까지 쓸 수 있습니다: “{words}”",
    "many_questions": "한 답변에 질문은 {limit}개까지 둘 수 있습니다.",
    "taken": "“{words}” 질문에는 이미 다른 답변이 있습니다. 그것을 고치거나 이 줄을 지워 주세요.",
    "title_taken": "‘{words}’ 문서가 이미 있습니다. 그 문서를 고치거나 다른 제목을 써 주세요.",
    "empty": "내용이 비어 있습니다. 고객에게 전할 말을 입력해 주세요.",
    "long": "내용이 너무 깁니다. {limit:,}자까지 쓸 수 있습니다.",
    "dates": "종료일이 시작일보다 빠릅니다.",
    "full": "{limit:,}개까지 둘 수 있습니다. 쓰지 않는 것을 먼저 삭제해 주세요.",
    "forbidden": "“{words}” 문장은 답변에 쓸 수 없습니다. {rule}.",
    "number": "‘{words}’ 부분이 처리번호처럼 보입니다. 붙임표(-)를 빼고 써 주세요.",
    "stale": (
        "화면을 연 뒤에 {who}내용이 바뀌어서 저장하지 않았습니다."
        " 쓰신 글을 복사해 두고 새로 고쳐 주세요."
    ),
    "gone": "화면을 연 뒤에 삭제되어 저장하지 않았습니다. 필요하면 새로 추가해 주세요.",
    "elsewhere": "“{words}” 문장은 상담 중인 고객을 다른 곳으로 보내는 말일 수 있습니다.",
    "unlawful": "“{words}” 문장은 법보다 고객에게 불리해 효력이 없을 수 있습니다. {rule}",
    "unknown_product": "상품 목록에 ‘{words}’ 상품이 없어, 그 상품이 등록된 뒤에야 쓰입니다.",
    "cited": (
        "처리 규칙의 근거인 조항이 바뀌거나 없어졌습니다({words})."
        " 기간과 배송비는 규칙에 적힌 대로 처리되니 규칙도 맞는지 확인해 주세요."
    ),
}
