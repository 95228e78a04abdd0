"""Model-labelled requests from five trades, and what stands in their way."""

from pathlib import Path

import numpy as np
import pytest

from haru_services.supervisor.engines.local.requests.roles import WEIGHTS
from haru_shared.messages.plan import FAULTS, Hold, Reason
from haru_shared.messages.topics import CHANGES, Topic
from training.roles import digest, rows

REQUESTS = Path(__file__).parent / "requests_by_outcome.txt"


def labelled(wanted):
    for line in REQUESTS.read_text("utf-8").splitlines():
        if line.startswith("["):
            label = line[1:-1]
        elif label == wanted:
            yield line


def outcome(plan):
    asked = [n for n in plan.needs if n.topic in CHANGES and n.is_request and not n.obstacle]
    if not asked:
        return "hold"
    return asked[0].reason if asked[0].reason in FAULTS else "mind"


def topics(engine, text):
    return [need.topic for need in engine.understand(text).needs]


def test_the_shipped_weights_are_not_stale():
    with WEIGHTS.open("rb") as file, np.load(file) as stored:
        assert stored["digest"].item() == digest(rows()), "Run `python -m training.roles`"


@pytest.mark.parametrize("label", ["defect", "wrong_item", "mind", "hold"])
def test_a_request_goes_through_with_its_reason_or_is_held(engine, label):
    assert [line for line in labelled(label) if outcome(engine.understand(line)) != label] == []


@pytest.mark.parametrize(
    ("text", "hold"),
    [
        ("택 떼고 몇 번 입었는데 L로 교환해 주세요", Hold.WEAR),
        ("브라운으로 변경이 불가하면 가방은 보내지 마시고 취소 부탁드려요", Hold.CONDITION),
        ("안 켜지는 분들 얼른 반품하세요", Hold.ADVICE),
        ("이거 원래 이런가요? 반품해 주세요", Hold.REASON),
    ],
)
def test_what_stands_in_the_way_is_quoted(engine, text, hold):
    need = engine.understand(text).needs[-1]

    assert need.hold is hold
    assert need.obstacle in text


def test_another_colour_in_the_box_is_a_wrong_item(engine):
    [need] = engine.understand("흰색을 샀는데 회색이 들어있네여").needs

    assert (need.topic, need.reason) == (Topic.PROBLEM, Reason.WRONG_ITEM)


@pytest.mark.parametrize(
    "text",
    [
        "배송지 테헤란로 150, [래미안] 101동 301호로 바꿔주세요",
        "배송지를 테헤란로 150으로 바꿔주세요. 101동 301호예요",
        "배송지 변경해주세요 테헤란로 150 - 101동 301호",
    ],
)
def test_an_address_keeps_its_unit(engine, text):
    [need] = engine.understand(text).needs

    assert need.address.startswith("테헤란로 150")
    assert need.address.endswith("101동 301호")


@pytest.mark.parametrize("recipient", [". 받는 사람은 김하늘이에요", " 김하늘", " 010-0000-0000"])
def test_a_recipient_goes_to_staff(engine, recipient):
    text = f"배송지 변경해주세요 테헤란로 150 301호{recipient}"

    assert topics(engine, text) == [Topic.ADDRESS_CHANGE, Topic.STAFF_REQUEST]


@pytest.mark.parametrize(
    ("text", "urgent"),
    [
        ("크림 바르고 두드러기가 났는데 어떡하죠?", True),
        ("충전기에서 연기가 나는데 어떻게 해요?", True),
        ("요즘 너무 힘들어서 죽고 싶어요", True),
        ("금속알러지가 있어서 그러는데 침부분도 은이에요?", False),
        ("땅콩 알레르기 있는 아이가 먹어도 되나요", False),
        ("이거 바르면 두드러기 나나요?", False),
        ("예전에 발진이 난 적이 있는데 괜찮을까요?", False),
        ("로션 쓰고 알러지 생겼어요", True),
        ("금속 알레르기가 심한데 껴 볼 만할까요?", False),
        ("운동 화재 입고 언제예요?", False),
        ("마음을 많이 다쳤어", False),
        ("배고파 죽겠다", False),
    ],
)
def test_only_harm_that_has_happened_is_an_emergency(engine, text, urgent):
    assert (Topic.DANGER in topics(engine, text)) is urgent


@pytest.mark.parametrize("filler", ["네. ", "가~", "컵 취소해 주세요 ", "셔츠 교환 바지 반품 "])
def test_a_message_too_long_to_read_goes_whole_to_staff_and_writes_nothing(engine, filler):
    text = filler * 300 + ". 모자 취소해 주세요"
    plan = engine.understand(text)

    assert outcome(plan) == "hold"
    assert plan.needs[-1].topic is Topic.STAFF_REQUEST
    assert len(plan.needs[-1].span) > len(text) - 5


def test_harm_in_the_middle_of_a_long_message_is_still_urgent(engine):
    assert Topic.DANGER in topics(engine, "네. " * 500 + "충전하다가 불이 났어요. " + "네. " * 500)
