"""What the console says when something was done, or could not be."""

SIGN_IN_AGAIN = "로그인이 풀렸습니다. 새 탭에서 다시 로그인한 뒤 이 화면을 새로 고쳐 주세요."
FORGED = "오래된 화면이나 다른 곳에서 온 요청이라 처리하지 않았습니다. 새로 고쳐 주세요."
MANAGERS_ONLY = "관리자 계정만 할 수 있는 일입니다."
NOT_FOUND = "찾는 내용이 없습니다. 주소가 틀렸거나 보관 기간이 지났습니다."
BAD_INPUT = "입력한 값을 읽을 수 없습니다: {fields}"
BAD_ADDRESS = "주소를 읽을 수 없습니다."
TOO_LARGE = "보낸 내용이 너무 큽니다. {limit}까지 받을 수 있습니다."
TOO_LONG = "{most:,}자까지 쓸 수 있습니다."
EMPTY = "내용을 입력해 주세요."
NO_DATABASE = "데이터베이스에 연결하지 못했습니다. 잠시 뒤에 다시 해 주세요."
TIMED_OUT = (
    "제때 응답을 받지 못했습니다."
    " 요청은 대기열에 남아 나중에 처리될 수 있으니, 결과를 확인한 뒤에 다시 해 주세요."
)
WORKER_FAILED = "처리하다 오류가 났습니다. 결과를 확인하시고, 계속되면 운영 로그를 살펴봐 주세요."

WRONG_LOGIN = "이름이나 비밀번호가 맞지 않습니다."
WRONG_PASSWORD = "지금 비밀번호가 맞지 않습니다."
PASSWORDS_DIFFER = "두 비밀번호가 서로 다릅니다."
TOO_MANY_LOGINS = "로그인 시도가 너무 많습니다. {minutes}분 뒤에 다시 해 주세요."
BAD_SETUP_LINK = "이미 썼거나 기한이 지난 링크입니다."
ACCOUNT_FAULTS = {
    "bad_name": "이름은 2~40자로, 글자와 숫자, 기호 . _ @ - 만 쓸 수 있습니다.",
    "weak_password": (
        "비밀번호는 10~200자여야 합니다."
        " 숫자만 쓰거나, 몇 글자만 되풀이하거나, 이름과 같으면 안 됩니다."
    ),
    "name_taken": "이미 있는 이름입니다.",
    "no_account": "그런 계정이 없습니다.",
    "last_manager": "하나뿐인 관리자 계정은 정지할 수 없습니다.",
    "not_first": BAD_SETUP_LINK,
}
ACCOUNT_ADDED = "{name} 계정을 만들었습니다."
ACCOUNT_DISABLED = "{name} 계정을 정지했습니다. 맡고 있던 대화는 AI에게 돌아갑니다."
PASSWORD_SET = "비밀번호를 바꿨습니다."

NEEDS_REASON = "거절하려면 고객에게 전할 사유를 적어 주세요."
MOVED = "{id}: ‘{status}’ 상태가 되었습니다."
ENTERED = "{id}: 반영했다고 표시했습니다."
RECEIVED_LATE = "{id}: 입고를 기록했습니다."
FILED = "{id}: 접수했습니다. 지금 상태는 ‘{status}’입니다."
AMENDED = "{id}: 내용을 고쳤습니다."
TOLD = {
    "yes": "고객과의 대화로 알림이 갑니다.",
    "later": "카카오톡 알림은 고객이 다시 말을 걸 때 전달되니, 급하면 직접 연락해 주세요.",
    "trial": "‘대화해 보기’에서 접수한 건이어서 알림은 그 화면에만 나타납니다.",
    "no": "알림이 닿는 대화가 없으니 고객에게 직접 안내해 주세요.",
    "unknown": "알림이 닿는지 확인하지 못했으니 고객에게 직접 안내해 주세요.",
}
NO_ITEM = "상품과 수량을 골라 주세요."
OTHER_PRODUCT = "출고 전에는 같은 상품의 옵션으로만 바꿀 수 있습니다."
HOLD_FIRST = "이 대화에서 접수하려면 먼저 대화를 맡아 주세요."
EXCUSABLE = " 예외로 받으려면 예외 사유를 적어 주세요."
HANDED_BACK = " 대화는 AI에게 돌려주었습니다."
STILL_HELD = " 대화는 아직 {held_by} 님이 맡고 있어 AI가 답하지 않습니다."
UNCHANGED = "아무것도 바뀌지 않았습니다. {why}"
STANDS_AT = " 지금 상태는 ‘{status}’입니다."

DESK_PROBLEMS = {
    "no_conversation": "오래되어 닫힌 대화입니다. 고객이 다시 말을 걸면 맡을 수 있습니다.",
    "held_by_another": "{held_by} 님이 맡고 있는 대화입니다.",
    "not_held": "아무도 맡고 있지 않은 대화입니다.",
    "no_mode": "그런 모드가 없습니다.",
}
MODE_SET = "다음 메시지부터 바꾼 모드로 응대합니다."
NO_CUSTOMER = "그런 고객 번호가 없습니다."
STILL_WAITING = "아직 답이 오지 않았습니다. 문의는 대기열에 있고, 답이 오면 여기에 나타납니다."

SAVED = "설정을 저장했습니다."
PAUSED = "자동 처리를 멈췄습니다. 고객의 변경 요청은 문의로 접수됩니다."
RESUMED = "자동 처리를 다시 시작했습니다."

FORGOTTEN = "이 고객에 대한 기억을 지웠습니다."
TYPE_THE_ID = "확인을 위해 고객 번호를 그대로 입력해 주세요."
ERASED = (
    "개인정보를 삭제했습니다. 주문 {orders:,}건과 처리 {claims:,}건의 법정 기록은 남아 있습니다."
)
ERASED_REPLY = "이미 답변드린 문의이며, 답변 내용은 개인정보와 함께 삭제되었습니다."
ERASED_IN_PART = "삭제를 끝까지 확인하지 못했습니다. 일부만 지워졌을 수 있으니 다시 실행해 주세요."

BLANK_FILE = "{name} 양식.xlsx"
NO_FILE = "파일을 골라 주세요."
PREVIEW_FIRST = "미리 본 파일과 다릅니다. 다시 미리 보기를 해 주세요."
SETTLED = "충돌을 정리했습니다."
NOT_SETTLED = {
    "gone": "그사이 없어진 충돌입니다. 새로 고쳐 주세요.",
    "kept_ours": "이미 정리된 충돌입니다. 먼저 처리한 담당자가 장부 값을 유지했습니다.",
    "took_theirs": "이미 정리된 충돌입니다. 먼저 처리한 담당자가 파일 값을 반영했습니다.",
    "claim_stands": "환불이나 교환이 걸려 있는 주문이어서 파일 값으로 되돌릴 수 없습니다.",
    "changed": "파일 값을 반영하지 못했습니다. 진행 중인 처리가 있거나 주문이 그사이 달라졌습니다.",
}
