"""The short texts of a prompt: headings and runtime facts."""

HEADINGS = {
    "role": "역할",
    "mode": "업무 방식",
    "principles": "공통 규칙",
    "persona": "말투",
    "preferences": "운영자 선호",
    "memory": "이 고객의 지난 상담 기록(참고 자료)",
    "runtime": "현재 상황",
    "task": "할 일",
    "turn": "이번 답변의 규칙",
}
RUNTIME = "오늘은 {day} {weekday}요일입니다. 채널: {channel}. 모드: {mode}."
WEEKDAYS = "월화수목금토일"
DAYS = dict(zip(("mon", "tue", "wed", "thu", "fri", "sat", "sun"), WEEKDAYS, strict=True))
HOURS = "담당자는 공휴일을 뺀 {days}요일 {opens:%H:%M}부터 {closes:%H:%M}까지 상담합니다."
NO_CHANNEL = "채팅"
WITHHELD = "(주소가 들어 있어 생략)"
