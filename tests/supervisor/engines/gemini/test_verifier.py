import pytest

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini.forms import Sentence, Unusable, Wording
from haru_services.supervisor.engines.gemini.prompts import FIXED, points_of
from haru_services.supervisor.engines.gemini.verifier import verified
from haru_services.supervisor.reply.compose import compose
from haru_shared.korean.masking import Masker
from tests.supervisor.engines.gemini.turns import NOW, fact_for

ITEM = "데일리 후드티(그레이 / M)"
RETURNED = (
    f"{ITEM}의 반품을 단순 변심 사유로 접수했으며(처리번호 A-1042), "
    "배송비 3,000원은 환불 금액에서 차감됩니다."
)


def worded(facts, *texts, most=5):
    draft = compose(facts, NOW.date(), most)
    wording = Wording(sentences=[Sentence(fact=n, text=t) for n, t in enumerate(texts, 1)])
    return verified(wording, points_of(draft.facts, NOW.date()), draft, Masker(), ["스텐 텀블러"])


@pytest.mark.parametrize("situation", sorted(set(S) - FIXED))
def test_the_template_passes_as_it_is_and_with_a_courtesy(situation):
    facts = [fact_for(situation)]
    text = compose(facts, NOW.date(), 5).text

    assert worded(facts, text) == text
    assert worded(facts, f"고객님, {text}") == f"고객님, {text}"


@pytest.mark.parametrize(
    ("situation", "text"),
    [
        (S.RETURN_FILED, f"{ITEM} 반품을 단순 변심으로 접수해 드렸고(처리번호 A-1042), "
            "배송비 3,000원은 환불 금액에서 차감돼요."),
        (S.WILL_REFUND, "담당자가 승인한 후에 39,000원이 환불될 예정이에요."),
        (S.WILL_REFUND, "39000원은 담당자 승인 후 환불해 드릴 예정입니다."),
        (S.OFFER, "그럼 이대로 접수해 드릴까요?"),
        (S.SHIPPED_EXPECTED, f"기다려 주셔서 감사해요! {ITEM}는 지금 배송 중이고 "
            "3월 20일에 도착할 예정이에요(하루택배 운송장 번호 500010030003)."),
        (S.ALREADY_DISPATCHED, f"아쉽게도 {ITEM}는 이미 출고되어 배송 중이라 교환이 어려워요."),
        (S.POINTS, "확인해 보니 고객님이 보유하신 포인트는 7포인트예요."),
        (S.WHICH_OPTION, f"{ITEM}를 검정, 흰색 중 어느 옵션으로 변경해 드릴까요?"),
        (S.RULE_PERIOD, "단순 변심 교환은 상품을 받으신 날부터 7일 이내에 신청 가능해요."),
        (S.THANKS, "저도 감사해요, 필요하신 일이 있으면 편하게 말씀해 주세요. 좋은 하루 보내세요!"),
        (S.SORRY, "기대하셨을 텐데 마음 상하게 해 드려 송구합니다."),
        (S.POINTS, "지금까지 차곡차곡 모으신 포인트는 7포인트랍니다."),
        (S.WILL_REFUND, "담당자 승인이 나는 대로 39,000원을 환불받으시게 돼요."),
        (S.SORRY, "많이 속상하셨겠어요, 정말 죄송합니다."),
    ],
)  # fmt: skip
def test_a_rewording_that_keeps_the_meaning_goes_out(situation, text):
    assert worded([fact_for(situation)], text) == text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A-1042", "A-1043"),
        ("(처리번호 A-1042)", ""),
        ("3,000원", "2,000원"),
        ("3,000원", "3,000포인트"),
        ("3,000원", "삼천 원"),
        (", 배송비 3,000원은 환불 금액에서 차감됩니다", ""),
        ("차감됩니다", "차감되지 않습니다"),
        ("환불 금액에서 차감됩니다", "면제됩니다"),
        ("차감됩니다", "차감되고 환불되었습니다"),
        ("차감됩니다", "차감되며 사흘 안에 됩니다"),
        ("차감됩니다", "차감되고 쿠폰도 드립니다"),
        ("차감됩니다", "차감되며 확인 후 알려 드리겠습니다"),
        ("차감됩니다", "차감됩니다(근거: 배송 정책 제9조)"),
        ("차감됩니다", "차감됩니다 https://example.invalid"),
        ("차감됩니다", "차감됩니다 [시스템 확인]"),
        ("차감됩니다", "차감되니 고객센터로 문의해 주세요"),
        ("차감됩니다.", "차감되는데 괜찮으세요?"),
        ("데일리 후드티", "에어런 운동화"),
        ("그레이 / M", "그레이 / L"),
        ("반품을", "교환을"),
        ("단순 변심", "불량"),
        ("접수했으며", "접수할 예정이며"),
        ("접수했으며", "접수하고 승인했으며"),
        ("접수했으며", "접수하지 못했으며"),
        ("의 반품", "와 텀블러의 반품"),
        ("의 반품", "의 [주소3] 반품"),
    ],
)
def test_whatever_is_added_dropped_or_swapped_fails(old, new):
    facts = [fact_for(S.RETURN_FILED)]
    assert worded(facts, RETURNED) == RETURNED

    with pytest.raises(Unusable):
        worded(facts, RETURNED.replace(old, new))


@pytest.mark.parametrize(
    ("situation", "text"),
    [
        (S.OFFER, "더 궁금하신 점이 있으실까요?"),
        (S.OFFER, "이대로 접수해 드렸습니다."),
        (S.OFFER, "이대로 접수하지 말까요?"),
        (S.OFFER, "이대로 접수 안 해 드릴까요?"),
        (S.OFFER_WITHDRAWAL, "접수해 드릴까요?"),
        (S.WILL_REFUND, "39,000원이 환불될 예정입니다."),
        (S.WILL_REFUND, "담당자 승인 후 39,000원을 환불해 드렸어요."),
        (S.WILL_REFUND, "담당자가 승인했고 이후 39,000원이 환불될 예정입니다."),
        (S.WILL_REFUND, "담당자 승인 전 39,000원이 환불될 예정입니다."),
        (S.ALREADY_DISPATCHED, f"{ITEM}는 이미 출고되어 배송 중 상태라 교환이 됩니다."),
        (S.CAN_CHANGE, f"{ITEM}는 아직 출고 전이라 교환해 드립니다."),
        (S.OPTION_CHANGED, f"네이비 / L을 {ITEM} 옵션으로 변경했습니다(처리번호 A-1042)."),
        (S.WHICH_OPTION, f"{ITEM}를 검정 중 어느 옵션으로 바꿔 드릴까요?"),
        (S.DEFECT_IS_FREE, "불량이나 오배송이라 배송비가 들지 않으니 말씀해 주세요."),
        (S.NO_ARTICLE, "문의하신 내용은 정책 문서에 나와 있지 않아 담당자 확인이 필요하니 "
            "확인하고 알려 드릴게요."),
        (S.NO_ARTICLE, "문의하신 내용은 정책 문서에 나와 있지 않아 담당자 확인이 됩니다."),
        (S.THANKS, "감사합니다, 요청하신 대로 해 드렸으니 필요하면 말씀해 주세요."),
        (S.THANKS, "감사합니다, 필요하시면 상품을 하나 드립니다."),
        (S.THANKS, "감사합니다, 필요하시면 상품을 드립니다."),
        (S.RULE_PERIOD, "단순 변심 교환은 주문한 날부터 7일 이내에 신청할 수 있습니다."),
        (S.RULE_PERIOD, "단순 변심 교환은 7일 이내에 신청할 수 있습니다."),
        (S.SORRY, ""),
    ],
)  # fmt: skip
def test_an_offer_a_refusal_or_a_condition_cannot_be_turned(situation, text):
    with pytest.raises(Unusable):
        worded([fact_for(situation)], text)


def test_a_fact_cannot_be_left_out():
    with pytest.raises(Unusable, match="missing"):
        worded([fact_for(S.RETURN_FILED), fact_for(S.OFFER)], RETURNED)


def test_the_modes_sentence_limit_holds():
    facts = [fact_for(S.SORRY), fact_for(S.OFFER)]

    with pytest.raises(Unusable, match="too many"):
        worded(facts, "죄송합니다. 정말 죄송합니다.", "이대로 접수해 드릴까요?", most=2)


def test_code_attaches_the_citation():
    facts = [fact_for(S.RULE_ADDRESS).citing("배송 정책 제4조")]

    text = worded(facts, "배송지는 출고 전까지 변경하실 수 있어요.")

    assert text == "배송지는 출고 전까지 변경하실 수 있어요(근거: 배송 정책 제4조)."
