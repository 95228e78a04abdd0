import time

import jwt
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import SecretStr, ValidationError

from haru_prompts.screens import channels as wording
from haru_services.gateway.channels.chat.mail import newest_message
from haru_services.gateway.channels.core import identity
from haru_services.gateway.channels.core.settings import ChannelSettings
from haru_services.gateway.channels.kakao.format import is_allowed, labels_for
from haru_services.gateway.channels.kakao.held import Room, pack
from tests.gateway.channels.stand_ins import IDENTITY_SECRET, token_for

NEW, OLD = "이어폰 언제 와요?", "무드등 취소해 주세요"
SECRET = SecretStr(IDENTITY_SECRET)


@pytest.mark.parametrize(
    "rest",
    [
        f"> {OLD}\n>> {OLD}",
        f"2026년 3월 17일 (화) 오후 2:10, 상점 <a@example.com>님이 작성:\n\n> {OLD}",
        f"2026년 3월 17일 (화) 오후 2:10, 상점 <a@example.com>님이\n작성:\n{OLD}",
        f"2026. 3. 17. 오후 2:10, 상점 <a@example.com> 작성:\n\n{OLD}",
        f"On Tue, Mar 17, 2026 at 2:10 PM Shop <\na@example.com> wrote:\n> {OLD}",
        f'-----Original Message-----\nFrom: "고객"<a@example.com>\n\n{OLD}',
        f"--------- 원본 메일 ---------\n보낸사람: 고객\n{OLD}",
        f"________________\n보낸 사람: 고객\n보낸 날짜: 2026년 3월 17일\n제목: 문의\n\n{OLD}",
        f"##- Please type your reply above this line -##\n{OLD}",
        "-- \n반품 전문 상사\n02-000-0000",
        "홍길동 드림\n교환사업팀 과장\nTel 010-0000-0000",
        f"나의 iPhone에서 보냄\n\n> {OLD}",
    ],
)
@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_a_mail_loses_its_history_and_signature(rest, line_break):
    assert newest_message(f"{NEW}\n\n{rest}".replace("\n", line_break)) == NEW


@pytest.mark.parametrize(
    "text",
    [
        ">_< 너무 늦어요",
        "흰색 -> 검정으로\n265 > 270",
        "배송지 바꿔 주세요\n받는 사람: 홍길동\n010-0000-0000\n서울 마포구 하루로 1",
        "2026년 3월 12일에 주문했어요.\n요청 사항:\n취소해 주세요",
        "반품할게요\n택배는 어제 집에서 보냄",
        "교환해 주세요\n---\n아 아니에요 그냥 둘게요",
        "운동화 교환이요\n빠른 처리 부탁 드림\n연락처 010-0000-0000",
    ],
)
def test_what_only_looks_like_history_or_a_signature_is_kept(text):
    assert newest_message(text) == text


def test_words_below_or_among_quotations_and_a_postscript_are_kept():
    mail = f"On Mar 17, 2026, Shop wrote:\n> {OLD}\n{NEW}\n홍길동 올림\n추신: 급해요"

    assert newest_message(mail) == f"{NEW}\n추신: 급해요"


@given(st.lists(st.text("가a 😀.\n", max_size=60), max_size=6))
def test_paging_keeps_to_the_room_and_shows_every_character_once_and_in_order(texts):
    shown, left = [], texts
    while any(left):
        bubbles, left = pack([text for text in left if text], Room(bubbles=3, length=12))
        assert len(bubbles) <= 3
        assert all(text.strip() and len(text.encode("utf-16-le")) <= 24 for text in bubbles)
        shown += bubbles

    assert "".join("".join(shown).split()) == "".join("".join(texts).split())


def test_long_choices_that_start_alike_get_labels_that_differ():
    labels = labels_for([f"에어런 운동화 스페셜 에디션 {colour}" for colour in ("검정", "흰색")])

    assert [label[-2:] for label in labels] == ["검정", "흰색"]
    assert all(len(label) == 14 for label in labels)


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://bot-api.kakao.com/v1/callback/abc?x=1", True),
        ("http://bot-api.kakao.com/v1", False),
        ("https://bot-api.kakao.com:8443/v1", False),
        ("https://bot-api.kakao.com.example/v1", False),
        ("https://bot-api.kakao.com@shop.example/v1", False),
        ("https://shop.example/.kakao.com/", False),
        ("https://shop.example\\.kakao.com/", False),
        ("https://notkakao.com/v1", False),
    ],
)
def test_only_kakaos_own_hosts_may_be_called_back(url, allowed):
    assert is_allowed(url, ChannelSettings().kakao_callback_origins) is allowed


@pytest.mark.parametrize(
    ("text", "assents"),
    [
        ("네", True),
        ("넵 알겠습니다~", True),
        ("ㅇㅇ", True),
        ("네이비로요", False),
        ("아니요", False),
    ],
)
def test_a_bare_yes_is_told_from_a_message_with_content(text, assents):
    assert bool(wording.ASSENT.fullmatch(text)) is assents


def test_a_token_names_its_customer_also_by_number():
    assert identity.customer_in(token_for("C001"), SECRET) == "C001"
    assert identity.customer_in(token_for(42), SECRET) == "42"


@pytest.mark.parametrize(
    "make",
    [
        lambda: token_for("C001", secret="x" * 40),
        lambda: token_for("C001", seconds=-120),
        lambda: token_for("C001", seconds=2 * 86400),
        lambda: token_for(identity.new_guest()),
        lambda: token_for(["C001"]),
        lambda: token_for(""),
        lambda: jwt.encode({"sub": "C001"}, IDENTITY_SECRET, "HS256"),
        lambda: jwt.encode({"sub": "C001", "exp": time.time() + 60}, None, "none"),
        lambda: "eyJ.a.b",
    ],
)
def test_a_token_that_is_forged_stale_or_endless_names_no_one(make):
    with pytest.raises(identity.BadToken):
        identity.customer_in(make(), SECRET)


@pytest.mark.parametrize(
    "settings",
    [{"identity_secret": "short"}, {"chatwoot_token": "t"}, {"widget_origins": "shop.example"}],
)
def test_settings_that_cannot_work_are_refused_at_the_start(settings):
    with pytest.raises(ValidationError):
        ChannelSettings(**settings)
