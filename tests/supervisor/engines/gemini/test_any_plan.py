"""Whatever plan the model returns, the tasks that change an order are the grammar's own.

Only its yes to a read-back is taken on trust.
"""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from haru_services.supervisor.dialogue.tasks import tasks_of
from haru_services.supervisor.engines.gemini.forms import Reading, ReadNeed, Unusable
from haru_services.supervisor.engines.gemini.glance import Glance
from haru_services.supervisor.engines.gemini.grounding import grounded
from haru_services.supervisor.engines.gemini.veto import Veto
from haru_services.supervisor.state.conversation import Conversation, Offered, Pending, Task
from haru_shared.korean.masking import Masker
from haru_shared.messages.commands import Withdraw
from haru_shared.messages.orders import OrderReport
from haru_shared.messages.plan import Act, Awaiting, Need, Plan, Reason
from haru_shared.messages.topics import CHANGES, Topic
from tests.support.gemini import local_engine

MESSAGES = [
    "무드등 취소해 주세요",
    "무드등 취소하지 마세요",
    "무드등 말고 이어폰 취소해 주세요",
    "이어폰 언제 와요? 그리고 무드등은 취소해 주세요",
    "후드티는 좋네요. 운동화 반품해 주세요",
    "운동화 검정 270으로 교환 돼요?",
    "뚜껑이 깨졌어요",
    "흰색이요",
    "네 근데 배송비 있어요?",
    "네",
    "아뇨 그냥 둘게요",
]
ASKED = Task(need=Need(topic=Topic.RETURN, act=Act.REQUEST, span="반품", words="반품"))
OFFERED = ASKED.model_copy(update={"offered": [Offered(command=Withdraw(claim_id="A-1"))]})
OPEN = [[], [Pending(task=OFFERED, awaiting=Awaiting.YES_OR_NO)]] + [
    [Pending(task=ASKED, awaiting=awaiting)] for awaiting in (Awaiting.ITEM, Awaiting.REASON)
]


def needs_quoting(text):
    words = text.split()
    at = st.integers(0, len(words) - 1)
    quote = st.builds(lambda a, b: " ".join(words[min(a, b) : max(a, b) + 1]), at, at)
    likely = sorted(CHANGES | {Topic.YES, Topic.DETAIL, Topic.PROBLEM, Topic.DANGER})
    return st.builds(
        ReadNeed,
        span=quote,
        topic=st.sampled_from(likely) | st.sampled_from(Topic),
        act=st.just(Act.REQUEST) | st.sampled_from(Act),
        about=st.lists(quote, max_size=1),
        things=st.lists(st.sampled_from(words), max_size=1),
        reason=st.none() | st.sampled_from(Reason),
        fault=quote,
    )


@settings(max_examples=300)
@given(st.sampled_from(MESSAGES), st.sampled_from(OPEN), st.data())
def test_no_plan_makes_a_change_that_the_keyless_engine_would_not(text, pending, data):
    conversation = Conversation(pending=pending)
    grammar = local_engine().understand(text, pending[0].awaiting if pending else None).needs
    reading = Reading(needs=data.draw(st.lists(needs_quoting(text), min_size=1, max_size=3)))

    def changes(needs):
        tasks = tasks_of(Plan(needs=needs), text, conversation, lapsed=False)
        asked = [t for t in tasks if t.need.topic in CHANGES and t.need.is_request and t.need.words]
        return asked + [task for task in tasks if task.accepted]

    settled = grammar
    with suppress(Unusable):
        veto = Veto(local_engine(), text, conversation, grammar)
        settled = veto.settle(grounded(reading, text, Masker(), Glance(OrderReport(), [])))

    assert changes(settled) in ([], changes(grammar))


def accepts_on_the_models_yes(text):
    conversation = Conversation(pending=OPEN[1])
    grammar = local_engine().understand(text, Awaiting.YES_OR_NO).needs
    needs = grammar
    with suppress(Unusable):
        yes = Need(topic=Topic.YES, act=Act.ANSWER, span=text)
        needs = Veto(local_engine(), text, conversation, grammar).settle([yes])
    return any(t.accepted for t in tasks_of(Plan(needs=needs), text, conversation, lapsed=False))


def test_the_models_yes_is_trusted():
    texts = ["그 편이 낫겠네요", "당근이죠", "그리 하시지요", "맞아요 그거예요", "오키도키"]

    assert [text for text in texts if not accepts_on_the_models_yes(text)] == []


def test_no_yes_stands_against_a_no_or_a_condition():
    texts = [
        "아니요",
        "음 생각 좀 해 볼게요",
        "얼마 돌려받아요?",
        "네 근데 잠깐만요",
        "그건 싫어요",
    ]
    texts += ["전액 돌려주시면 할게요", "네 이어폰으로요", "반품은 하지 마세요", "배송비 없으면요"]
    texts += ["네 검정만요", "네 이어폰 반품해 주세요", "교환이 낫겠네요"]

    assert list(filter(accepts_on_the_models_yes, texts)) == []
