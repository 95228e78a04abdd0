from dataclasses import replace
from datetime import date

import pytest

from haru_prompts.replies.situations import Situation as S
from haru_services.action.imports.service import answer
from haru_services.supervisor.dialogue.shop_notices import asks_lead_time, with_notices
from haru_services.supervisor.state.agenda import Agenda, Errand, say
from haru_services.supervisor.state.conversation import Focus
from haru_shared.db.postgres import connect_blocking
from haru_shared.korean.reply_rules import count_sentences
from haru_shared.messages.imports import ImportFile
from haru_shared.messages.knowledge import Knowledge, Notice, digest_of
from haru_shared.messages.plan import Act, Need
from haru_shared.messages.topics import Topic
from tests.action.imports.files import as_csv
from tests.supervisor.engines.gemini.turns import context_for
from tests.support.harness import until

DELAY = "폭설로 3월 23일부터 출고됩니다."
PICKUP = "이번 주에는 수거가 이틀 늦어집니다."


def asking(words, topic=Topic.POLICY):
    return Need(topic=topic, act=Act.QUESTION, span=words)


def said(notice, facts):
    agenda = Agenda(errands=[Errand(need=asking("배송 며칠 걸려요"), steps=[])], focus=Focus())
    context = replace(context_for(), knowledge=Knowledge(notices=[notice]))
    return [
        fact.values.get("text", fact.situation) for fact in with_notices(facts, agenda, context)
    ]


@pytest.mark.parametrize(
    "words",
    [
        "오늘 시키면 언제 와요",
        "사료 떨어져 가는데 내일 받을 수 있을까요",
        "배송 기간이 어떻게 되나요",
        "주문하고 보통 며칠 걸려요?",
        "금요일 생일인데 그전에 도착할까요",
        "당일 발송 몇 시까지예요",
        "설날에도 택배 보내시나요",
        "요즘 배송 많이 밀렸나요",
        "급해서 그런데 빨리 보내주실 수 있나요",
        "지금 사면 언제쯤 받을까요",
        "결제하면 바로 출고되나요",
    ],
)
def test_a_lead_time_is_asked(words):
    assert asks_lead_time(asking(words))


@pytest.mark.parametrize(
    "words",
    [
        "배송비 얼마예요",
        "택배사 어디예요",
        "오늘 사면 쿠폰 받을 수 있나요",
        "환불은 언제 받을 수 있나요",
        "충전 시간 얼마나 걸려요",
        "유통기한 언제까지예요",
        "검정은 언제 들어 오나요",
        "내일까지 사면 무료 배송인가요",
        "해외 배송 되나요",
        "몇 시까지 상담해요",
    ],
)
def test_another_time_or_another_matter_of_delivery_is_no_lead_time(words):
    assert not asks_lead_time(asking(words))


@pytest.mark.parametrize(("first", "last", "is_said"), [(18, 18, 1), (19, 25, 0), (10, 17, 0)])
def test_both_of_its_days_are_included(first, last, is_said):
    days = {"starts_on": date(2026, 3, first), "ends_on": date(2026, 3, last)}

    assert said(Notice(text=DELAY, about="delivery", **days), []) == [DELAY] * is_said


def test_it_stands_in_for_a_missing_answer_and_stays_out_of_an_emergency():
    assert said(Notice(text=DELAY, about="delivery"), [say(S.NO_ARTICLE)]) == [DELAY]
    assert said(Notice(text=DELAY, about="all"), [say(S.CARE)]) == [S.CARE]


@pytest.mark.parametrize(
    ("taken", "expected"), [(1, [f"안녕하세요. {DELAY} 감사합니다."]), (4, [DELAY]), (5, [])]
)
def test_it_takes_only_the_room_that_the_reply_leaves(taken, expected):
    notice = Notice(text=f"안녕하세요. {DELAY} 감사합니다.", about="delivery")

    assert said(notice, [say(S.ARTICLE, text="그렇습니다. " * taken)])[1:] == expected


def test_a_taught_question_is_known_whatever_its_spaces_and_marks():
    knowledge = Knowledge(questions={digest_of("AS 되나요?")})
    asked = [replace(context_for(text), knowledge=knowledge) for text in ("as되나요~", "AS 돼요?")]

    assert [(each.has_taught, each.is_taught) for each in asked] == [(True, True), (True, False)]
    assert not context_for().has_taught


async def test_an_imported_notice_is_said_once_to_those_whom_it_concerns(haru):
    rows = [["text", "about"], [DELAY, "delivery"], [PICKUP, "claims"]]
    file = ImportFile(kind="notices", name="n.csv", content=as_csv(rows), apply=True)
    answer(connect_blocking(haru.database_url), file)

    async def is_in_force():
        return DELAY in (await haru.say("지금 주문하면 언제 받아요?", customer="C003")).text

    await until(is_in_force)
    turns = [("C001", "운동화 언제 도착해요?"), *[("C001", "무드등 왜 아직 안 와요?")] * 2]
    turns += [("C001", "후드티 반품해 주세요")]
    texts = [(await haru.say(text, customer=customer)).text for customer, text in turns]

    assert [[n for n in (DELAY, PICKUP) if n in text] for text in texts] == [
        [],
        [DELAY],
        [],
        [PICKUP],
    ]
    assert max(map(count_sentences, texts)) <= 5
