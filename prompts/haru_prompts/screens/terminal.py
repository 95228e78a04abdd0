"""What `haru chat` itself says."""

WELCOME = "AI 상담원 {agent}입니다. 무엇을 도와드릴까요? (고객 {customer}, 끝내려면 Ctrl-D)"
PROMPT = "고객> "
ANSWER = "{agent}> "
NOTICE = "알림> "
STAFF = "상담원> "
TOO_LONG = "한 번에 {limit:,}자까지 보내실 수 있습니다."
NOT_DELIVERED = "메시지를 처리하지 못했습니다({reason})."
