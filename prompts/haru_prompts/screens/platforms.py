"""The platforms that can be connected, and what staff and their boards read about them."""

from dataclasses import dataclass

from haru_shared.messages.actions import PlatformState
from haru_shared.messages.connector import Fault


@dataclass(frozen=True)
class Field:
    label: str
    is_secret: bool = False
    default: str | None = None  # one with a default may be left empty


@dataclass(frozen=True)
class Listing:
    title: str
    guide: str
    fields: dict[str, Field]
    asks_consent: bool = False


# By the name of the connector's package for each.
PLATFORMS = {
    "cafe24": Listing(
        "카페24",
        "카페24 개발자센터에서 앱을 만들고 주문(읽기·쓰기), 상품(읽기), 게시판(읽기·쓰기) 권한을"
        " 켜 주세요.",
        {
            "mall_id": Field("쇼핑몰 아이디"),
            "client_id": Field("Client ID"),
            "client_secret": Field("Client Secret Key", is_secret=True),
            "boards": Field("답변할 게시판 번호", default="6, 9"),
        },
        asks_consent=True,
    ),
    "naver": Listing(
        "스마트스토어",
        "커머스API센터에서 내 스토어 애플리케이션을 만들고 주문, 상품, 문의 API 그룹과 이 서버의"
        " IP를 등록해 주세요.",
        {
            "client_id": Field("애플리케이션 ID"),
            "client_secret": Field("애플리케이션 시크릿", is_secret=True),
        },
    ),
}
TITLES = {name: listing.title for name, listing in PLATFORMS.items()}

JOBS = {"orders": "주문", "products": "상품", "boards": "게시판", "order": "주문", "post": "답변"}
READS = JOBS | {"inquiries": "고객 문의", "questions": "상품 Q&A"}
FAULTS: dict[Fault, str] = {
    "signed_out": "판매처가 인증 정보를 받지 않습니다. 입력한 값을 확인하고 다시 연결해 주세요.",
    "forbidden": "권한이 없습니다. 앱의 권한과 등록한 IP를 확인해 주세요.",
    "unanswered": "판매처가 응답하지 않습니다.",
    "rejected": "판매처가 요청을 받지 않았습니다.",
    "repeated_page": "판매처가 같은 목록을 되풀이해 보냈습니다.",
    "unreadable": "판매처가 보낸 내용을 읽지 못했습니다.",
    "bad_fields": "입력한 값의 형식이 맞지 않습니다.",
    "no_key": "비밀 값을 암호화할 키가 없거나 바뀌었습니다. HARU_SECRET_KEY를 확인해 주세요.",
    "not_connected": "연결되어 있지 않습니다.",
    "consent_lapsed": "연결 요청이 만료되었거나 동의를 받지 못했습니다. 처음부터 다시 해 주세요.",
    "already_answered": "그사이 답변했거나 정리한 글입니다.",
    "needs_checking": "확인이 필요한 초안은 그대로 올릴 수 없습니다. 답변을 직접 써 주세요.",
    "personal": "공개 글의 답변에는 전화번호, 주소, 주문번호, 처리번호를 쓸 수 없습니다.",
    "failed": "예상하지 못한 오류가 났습니다.",
}
STATES: dict[PlatformState, str] = {
    "waiting": "아직 판매처에 보내지 않았습니다.",
    "sending": "판매처에 보내는 중입니다.",
    "awaits_refund": "판매처에서는 환불과 함께 처리됩니다. 환불 버튼을 눌러야 보냅니다.",
    "by_hand": "판매처 관리자 화면에서 직접 처리해 주세요.",
    "refused": "판매처가 받지 않았습니다. 판매처 관리자 화면에서 확인해 주세요.",
    "done": "판매처에 반영되었습니다.",
    "finished": "판매처에서 처리가 끝났습니다.",
    "too_late": "판매처에서 먼저 출고되어 되돌렸습니다.",
    "superseded": "나중에 접수된 변경으로 대신합니다.",
}
WHYS = {
    "no_call": "판매처 API로는 할 수 없는 일입니다.",
    "marketplace": "외부 마켓이나 간편결제 주문형으로 들어온 주문입니다.",
    "unknown_item": "판매처 주문에서 이 품목을 찾지 못했습니다.",
    "unknown_option": "판매처 상품에서 바꿀 옵션을 찾지 못했습니다.",
    "claimed_there": "판매처에 따로 접수된 신청이 있습니다.",
    "changed": "접수한 뒤에 판매처의 수량이 달라졌습니다.",
    "split": "일부 수량이 판매처에서 별도 품목으로 나뉘었습니다.",
    "amended": "보낸 뒤에 접수 내용이 정정되었습니다.",
    "dispatched": "일부 상품이 이미 출고되었습니다.",
    "postcode": "주소는 바꿨습니다. 우편번호만 고쳐 주세요.",
    "refund_there": "환불은 판매처 관리자 화면에서 해 주세요. 끝나면 여기에도 기록됩니다.",
    "forbidden": "앱에 쓰기 권한이 없습니다.",
    "unconfirmed": "보냈지만 반영된 것을 확인하지 못했습니다.",
}
VERDICTS = {
    "awaits_refund": "환불 대기",
    "by_hand": "직접 처리",
    "refused": "받지 않음",
    "finished": "판매처에서 완료",
    "too_late": "출고되어 되돌림",
    "superseded": "나중 변경으로 대신함",
    "verified": "확인함",
    "unverified": "확인 취소",
}
ACTIONS = {
    "platform": "판매처 반영",
    "refund_at_platform": "판매처 환불 실행",
    "send_again": "판매처에 다시 보내기",
    "verify_phone": "휴대전화 번호 확인",
}
POSTS = {
    "asked": "초안 작성 중",
    "draft": "답변 대기",
    "queued": "올리는 중",
    "posted": "답변함",
    "dismissed": "답변 안 함",
    "gone": "판매처에서 처리됨",
}
PHONE_FAULTS = {
    "not_a_mobile": "010-2345-6789처럼 휴대전화 번호 전체를 입력해 주세요.",
    "taken": "다른 고객의 번호로 이미 확인되어 있습니다.",
    "open_claims": "이 번호로 연결된 주문에 끝나지 않은 건이 있어 바꿀 수 없습니다.",
}

CONNECTED = "연결했습니다. 주문과 상품을 가져오기 시작합니다."
DISCONNECTED = "연결을 끊고 인증 정보를 지웠습니다."
NO_CONNECTOR = "판매처 연동 작업자가 응답하지 않습니다. 잠시 뒤에 다시 해 주세요."
SENT = "{id} 건을 판매처에 보냅니다."
ANSWER_QUEUED = "답변을 올립니다."
DISMISSED = "답변하지 않고 정리했습니다."
EMPTY_ANSWER = "답변을 써 주세요."

# Written into the platform.
SIGNED = "{text}\n\n(AI 상담원 {agent}의 답변입니다.)"
REASON = "고객 요청 (처리번호 {id})"
WITHDRAWN = "고객이 신청을 철회했습니다."
NAVER_INQUIRIES, NAVER_QUESTIONS = READS["inquiries"], READS["questions"]
NAVER_CARRIERS = {
    "CJGLS": "CJ대한통운",
    "HYUNDAI": "롯데택배",
    "HANJIN": "한진택배",
    "KGB": "로젠택배",
    "EPOST": "우체국택배",
    "KDEXP": "경동택배",
    "DAESIN": "대신택배",
    "CUPARCEL": "CU편의점택배",
    "CVSNET": "GS Postbox 택배",
}
