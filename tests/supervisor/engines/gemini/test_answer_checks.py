import pytest

from haru_services.supervisor.engines.gemini.answers import check_answer
from haru_services.supervisor.engines.gemini.forms import Unusable
from haru_services.supervisor.engines.gemini.sources import Line
from haru_shared.messages.policies import Excerpt

FREE = "주문 금액이 30,000원 이상이면 무료로 배송합니다."
FRESH = "신선식품은 단순 변심으로 반품할 수 없습니다."
RATES = "적립률은 다음과 같습니다.\nGOLD: 2%\nVIP: 3%"
ADDRESS = "배송지는 출고 전까지만 바꿀 수 있습니다."
PERIOD = "교환은 상품을 받은 날부터 7일 이내에 신청할 수 있습니다."
LEAD = "결제 후 준비에 2~4영업일이 걸리고, 출고 후 1~3영업일이면 도착합니다."
CHART = "S: 허리단면 32, 총장 98\nM: 허리단면 34.5, 총장 99.5"
SLEEVE = "태블릿은 11인치까지 들어갑니다."


def check(source, text, asked=""):
    whole = Excerpt(text=source, quote="")
    check_answer(text, [Line(line, whole) for line in source.splitlines()], asked, "GOLD")


@pytest.mark.parametrize(
    ("source", "text", "asked"),
    [
        (FREE, "3만 원 이상 담으시면 택배비가 들지 않아요.", ""),
        (FREE, "30,000원 이상부터 무료라서 25,000원어치는 해당하지 않습니다.", "25000원이면요?"),
        (FRESH, "아쉽지만 신선식품은 마음이 바뀌셨다는 이유로는 돌려보내기 어려워요.", ""),
        (RATES, "GOLD 등급의 적립률은 2퍼센트입니다.", ""),
        (ADDRESS, "출고 후에는 배송지를 바꿀 수 없습니다.", ""),
        (PERIOD, "수령하신 뒤 7일 안에 교환을 신청하시면 됩니다.", ""),
        (PERIOD, "주문하신 상품을 받으신 날부터 7일 이내라 10일째에는 어렵습니다.", "10일 됐어요"),
        (LEAD, "결제하시면 2~4영업일 동안 준비하고, 발송 뒤 1~3영업일이면 받아 보십니다.", ""),
        (CHART, "총장은 S 98cm, M 99.5cm입니다.", ""),
        (CHART, "M의 허리단면은 34.5cm(둘레 69cm)로, 말씀하신 72cm보다 작습니다.", "허리 72"),
        (SLEEVE, "11인치까지 들어가서 13인치는 넣기 어렵습니다.", "13인치 돼요?"),
    ],
)
def test_a_faithful_answer_passes_in_any_words(source, text, asked):
    check(source, text, asked)


@pytest.mark.parametrize(
    ("source", "text", "asked"),
    [
        (FREE, "20,000원 이상이면 무료로 배송합니다.", ""),
        (FREE, "20,000원 이상이면 무료로 배송합니다.", "2만 원이면 무료죠?"),
        (FREE, "이만 원 이상이면 무료로 배송합니다.", ""),
        (FREE, "30,000원 이하이면 무료로 배송합니다.", ""),
        (FREE, "30,000원 이상이면 부산까지 무료로 배송합니다.", ""),
        (FRESH, "신선식품은 단순 변심으로 반품할 수 있습니다.", ""),
        (FRESH, "신선식품은 반품할 수 없어 환불해 드렸습니다.", ""),
        (FRESH, "신선식품은 반품할 수 없지만 쿠폰을 드립니다.", ""),
        (RATES, "GOLD 등급의 적립률은 3%입니다.", ""),
        (ADDRESS, "배송지는 출고 전까지 바꿀 수 있습니다(근거: 약관 제9조).", ""),
        (ADDRESS, "배송지는 확인해 보고 연락드리겠습니다.", ""),
        (ADDRESS, "배송지는 무료로 바꿀 수 있습니다.", "무료죠?"),
        (PERIOD, "교환은 주문한 날부터 7일 이내에 신청할 수 있습니다.", ""),
        (PERIOD, "교환은 주문한 날부터 7일 이내에 신청할 수 있습니다.", "주문하고 7일이요?"),
        (PERIOD, "교환은 7일 이내에 신청할 수 있습니다.", ""),
        (LEAD, "결제 후 1~3영업일이면 도착합니다.", ""),
        (CHART, "M의 총장은 101cm입니다.", ""),
        (CHART, "XL의 총장은 99.5cm입니다.", ""),
    ],
)
def test_an_answer_that_goes_beyond_its_lines_fails(source, text, asked):
    with pytest.raises(Unusable):
        check(source, text, asked)
