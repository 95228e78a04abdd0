"""What the chat channels themselves say, around Haru's replies."""

import re
from collections.abc import Sequence

from haru_prompts.replies import nouns
from haru_shared.public import Confirmation, Kind

GREETING = "안녕하세요, {shop}의 AI 상담원 {agent}입니다."
GUEST_SIGN_IN = (
    "상품과 정책은 바로 안내해 드리며, 주문 관련 문의는 로그인하신 뒤 도와드릴 수 있습니다."
)
GUEST_FORM = (
    "상품과 정책은 바로 안내해 드리며,"
    " 주문 관련 문의는 로그인이나 비회원 주문 조회 뒤에 도와드릴 수 있습니다."
)
ORDER_OPENED = (
    "조회하신 주문({order_id})에 대해 도와드리며,"
    " 주문을 바꾸는 요청은 담당자가 확인한 뒤 진행됩니다."
)
CONTACT_LEFT = "비회원이 남긴 연락처: {contact}"  # for staff
FROM_STAFF = "[담당자] {text}"
TOO_LONG = "한 번에 {limit:,}자까지 보내실 수 있습니다. 나누어 보내 주세요."
TOO_FAST = "메시지가 너무 많아 방금 보내신 내용은 접수하지 못했습니다. 1분 뒤에 다시 보내 주세요."
NOT_TAKEN = "죄송합니다, 지금은 메시지를 접수하지 못했습니다. 잠시 후 다시 보내 주세요."

# KakaoTalk. SEE_ANSWER, SEE_MORE and UNLINK are also what a user sends.
SEE_ANSWER = "답변 확인"
SEE_MORE = "이어서 보기"
UNLINK = "연결 해제"
GUEST_LINK = (
    "상품과 정책은 바로 안내해 드리며,"
    " 주문 관련 문의는 쇼핑몰에서 받으신 연결 코드를 보내 주시면 도와드릴 수 있습니다."
)
LINKED = f"쇼핑몰 계정이 연결되었습니다. 연결을 끊으시려면 '{UNLINK}'라고 보내 주세요."
NOT_LINKED = (
    "연결 코드가 올바르지 않거나, 만료되었거나, 이미 사용되었습니다. 새 코드를 받아 보내 주세요."
)
UNLINKED = "쇼핑몰 계정 연결을 해제했습니다."
LISTENING = "네, 듣고 있습니다."
PREPARING = f"AI 상담원이 답변을 준비하고 있습니다. 잠시 후 '{SEE_ANSWER}'을 눌러 주세요."
NOTHING_NEW = "아직 새로 온 답변이 없습니다."
# A message that only agrees, and so means whatever was last said to its writer.
ASSENT = re.compile(
    r"(?:[네넵넹넴예옙응웅어ㅇㅋㅎ]|오케이|ok|okay|yes|그래요?|좋아요?|좋습니다|알겠(?:습니다|어요?)"
    r"|알았어요?|그렇게|그럼|진행|접수|해|주세요|줘요?|부탁(?:해요?|드려요|드립니다|합니다)"
    r"|감사(?:해요|합니다)|고마워요?|[\W_]){1,40}",
    re.IGNORECASE,
)

# Chatwoot. A NOTE is for staff only.
TOO_LONG_FOR_HARU = "내용이 많아 담당자가 직접 읽고 이 대화로 답변드릴 예정입니다."
NOTE_TOO_LONG = "[AI 상담 인계] 글이 길거나 첨부가 많아 읽지 않았고, 처리한 것도 없습니다."
IDENTITY_CHANGED = "본인 확인이 필요해 담당자가 확인한 뒤 이 대화로 답변드릴 예정입니다."
NOTE_IDENTITY_CHANGED = (
    "[AI 상담 인계] 대화 도중 고객 식별자가 바뀌었습니다."
    " 다른 사람일 수 있으니 본인 확인 후 응대해 주세요."
)
NOTE_UNSENT = "[AI 상담 알림, 고객에게 보내지 않음] {text}"


def hand_over_note(
    ticket_id: str | None,
    customer_id: str | None,
    said: Sequence[str],
    written: Sequence[Confirmation],
) -> str:
    done = [
        f"{nouns.KINDS[each.kind]} {each.id}(주문 {each.order_id})"
        for each in written
        if each.kind is not Kind.TICKET
    ]
    lines = [
        f"[AI 상담 인계] 접수번호 {ticket_id or '없음'}",
        f"고객: {customer_id or '본인 확인을 하지 않은 방문자'}",
        f"이 대화에서 접수한 것: {', '.join(done) or '없음'}",
        "고객의 최근 메시지:",
        *(f"- {text}" for text in said),
    ]
    return "\n".join(lines)


WIDGET = {
    "title": "AI 상담",
    "open": "문의하기",
    "unread": "새 답변 {count}",
    "close": "닫기",
    "log": "대화 내용",
    "input": "메시지 입력",
    "send": "보내기",
    "again": "보내지 못했습니다. 다시 보내기",
    "staff": "담당자",
    "waiting": "답변을 준비하고 있습니다…",
    "offline": "연결이 원활하지 않습니다.",
    "expired": "로그인 정보가 만료되었습니다. 페이지를 새로 고쳐 주세요.",
    "tooFast": TOO_FAST,
    "notSent": NOT_TAKEN,
    "notNow": "죄송합니다, 지금은 처리하지 못했습니다. 잠시 후 다시 시도해 주세요.",
    "signIn": "로그인",
    "cancel": "돌아가기",
    "orderOpen": "주문 {id} 조회 중",
    "closeOrder": "조회 종료",
    # A number is what a form says when it is refused with that status.
    "forms": {
        "order": {
            "title": "비회원 주문 조회",
            "offer": "로그인하시거나, 비회원으로 주문하셨다면 주문을 조회해 주세요.\n",
            "lead": "주문하실 때 적으신 정보로 그 주문 한 건을 확인합니다.",
            "order_id": "주문번호",
            "phone": "주문자 휴대폰 번호",
            "submit": "조회하기",
            "question": "주문 내역 알려 주세요",
            "404": (
                "입력하신 내용과 맞는 주문이 없습니다. 다시 확인해 보시고, 그래도 조회되지 않으면"
                " 대화에서 상담원 연결을 요청해 주세요."
            ),
            "422": "주문번호와 휴대폰 번호를 모두 입력해 주세요.",
            "429": (
                "조회 횟수를 넘었습니다. 한 시간 뒤에 다시 시도하시거나, 대화에서 상담원 연결을"
                " 요청해 주세요."
            ),
        },
        "contact": {
            "title": "연락처 남기기",
            "offer": "자리를 비우셔도 담당자가 연락드릴 수 있도록 연락처를 남기실 수 있습니다.\n",
            "lead": "남기신 연락처는 문의 내용과 함께 담당자에게 전달됩니다.",
            "contact": "전화번호 또는 이메일",
            "submit": "전달하기",
            "taken": "남기신 연락처를 담당자에게 전달했습니다.",
            "409": "이 문의는 이미 종료되었습니다. 도움이 더 필요하시면 대화에서 말씀해 주세요.",
            "422": "전화번호나 이메일 주소를 정확히 입력해 주세요.",
        },
    },
}
