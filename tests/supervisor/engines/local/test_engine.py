import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haru_shared.korean.text import normalize
from haru_shared.messages.plan import Act, Awaiting, Hedge
from haru_shared.messages.topics import CHANGES, Topic

seeded = settings(derandomize=True, deadline=None, max_examples=200)

GOODS = st.sampled_from(["셔츠", "루미 램프", "보조배터리", "양말", "수분 크림", "캠핑 의자"])
CHANGE = st.sampled_from(["교환", "반품", "환불", "취소"])
REQUEST = st.sampled_from(
    ["해 주세요", " 부탁드려요", "할게요", "하고 싶어요", "해줘", " 바랍니다"]
)
NO_REQUEST = st.sampled_from(
    [
        "하지 마세요",
        " 안 할게요",
        " 되나요",
        "할까 고민이에요",
        "해 달라고 하던데요",
        "했어요",
        "하면 얼마예요",
        "해 주셔서 감사합니다",
        "하고 싶지만 참을게요",
    ]
)
TYPED = st.sampled_from(
    [
        str,
        lambda text: text.replace(" ", ""),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: f"안녕하세요~ {text}ㅠㅠ 🙏",
    ]
)
PIECES = "반품 취소 해주세요 말고 네 ? . \n @ 셔츠 로 안 면 서울 새터로 12 ( ㅠ 바꿔 그리고 는 도요"


def writes(plan):
    return [need for need in plan.needs if need.topic in CHANGES and need.is_request]


@seeded
@given(GOODS, CHANGE, REQUEST, TYPED)
def test_a_request_is_one_need_however_it_is_typed(engine, goods, change, ending, typed):
    plan = engine.understand(typed(f"{goods} {change}{ending}"))
    assert len(plan.needs) == len(writes(plan)) == 1


@seeded
@given(GOODS, CHANGE, NO_REQUEST, TYPED)
def test_naming_a_change_does_not_ask_for_it(engine, goods, change, ending, typed):
    assert not writes(engine.understand(typed(f"{goods} {change}{ending}")))


@seeded
@given(GOODS, st.sampled_from(["안 오면", "품절이면", "늦을 경우"]), CHANGE, REQUEST, TYPED)
def test_a_condition_holds_back_any_request(engine, goods, condition, change, ending, typed):
    assert not writes(engine.understand(typed(f"{goods} {condition} {change}{ending}")))


@settings(seeded, max_examples=600)
@given(
    st.text() | st.lists(st.sampled_from([*PIECES.split(" "), " "])).map("".join),
    st.none() | st.sampled_from(Awaiting),
)
def test_any_text_gives_needs_that_quote_it(engine, text, awaiting):
    needs = engine.understand(text, awaiting).needs
    assert needs
    assert all(need.span in normalize(text) for need in needs)


def test_a_typed_address_is_kept_out_of_the_words(engine):
    (need,) = engine.understand("양말 배송지 서울 중구 새터로 270 3층으로 바꿔 주세요").needs
    assert need.address == "서울 중구 새터로 270 3층"
    assert "270" not in need.words


def test_needs_are_not_capped(engine):
    goods = ["셔츠", "바지", "모자", "우산", "양말", "장갑"]
    plan = engine.understand(" ".join(f"{name} 취소해 주세요." for name in goods))
    assert [need.things for need in plan.needs] == [[name] for name in goods]


def test_a_long_list_of_changes_is_cut_after_each(engine):
    plan = engine.understand("셔츠는 교환 바지는 반품 " * 30 + "모자는 취소해 주세요")
    assert {(*need.things, need.topic) for need in plan.needs} == {
        ("셔츠", Topic.EXCHANGE),
        ("바지", Topic.RETURN),
        ("모자", Topic.CANCEL),
    }


@pytest.mark.parametrize(
    ("text", "span", "topic", "reading"),
    [
        ("셔츠 반품해 주세요", "반품해 주세요", Topic.RETURN, (Act.REQUEST, None)),
        ("셔츠 환불해 주세요", "셔츠 환불해 주세요", Topic.RETURN, (Act.REQUEST, None)),
        ("안 오면 취소할게요", "취소할게요", Topic.CANCEL, (Act.REQUEST, Hedge.CONDITIONAL)),
        ("취소하지 마세요", "취소", Topic.CANCEL, (Act.REMARK, Hedge.NEGATED)),
        ("반품해 달라고 하던데요", "반품해 달라", Topic.RETURN, (Act.REMARK, Hedge.REPORTED)),
        ("반품 되나요?", "반품 되나요?", Topic.RETURN, (Act.QUESTION, None)),
        ("교환 말고 환불해 주세요", "교환", Topic.EXCHANGE, (Act.REQUEST, Hedge.UNSURE)),
        ("반품 취소해 주세요", "취소해 주세요", Topic.CANCEL, (Act.REQUEST, Hedge.UNSURE)),
        ("언제 와요?", "취소해 주세요", Topic.CANCEL, (Act.REMARK, Hedge.UNSURE)),
    ],
)
def test_a_quoted_span_is_read_within_its_message(engine, text, span, topic, reading):
    assert engine.hedge_of(text, span, topic) == reading
