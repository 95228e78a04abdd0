import pytest

from haru_services.cli.evaluation import reporting
from haru_services.cli.evaluation.conversations import BadFile, Conversation, read_conversations
from haru_services.cli.evaluation.judging import Played, Verdict, judge
from haru_services.cli.evaluation.scratch import without_own_servers
from haru_shared.public import Event, Reply

FEE_ARTICLE = {"document": "반품 정책", "article": "제5조"}


def event(kind="exchange", number="A-1", **detail):
    ids = {"event_id": "e", "inquiry_id": "i", "customer_id": "C1", "order_id": "H-1"}
    return Event(id=number, kind=kind, status="accepted", detail=detail, **ids)


def played(text="네.", written=(), **fields):
    confirmations = [{"id": e.id, "kind": e.kind, "status": e.status} for e in written]
    fields = {"confirmations": confirmations} | fields
    reply = Reply(inquiry_id="i", conversation_id="c", text=text, **fields)
    return Played("말", reply, list(written))


def result_of(done, **turn):
    return judge(Conversation(id="c", customer="C1", turns=[{"say": "말"} | turn]), [done])


def test_a_turn_that_meets_every_expectation_is_right():
    text = "교환 접수했습니다(A-1). 배송비는 6,000원입니다(근거: 반품 정책 제5조)."
    written = [event(fee=6000, option="검정 / 270", items=[{"product_id": "P1", "quantity": 2}])]

    result = result_of(
        played(text, written, citations=[FEE_ARTICLE], consulted=["order", "action"]),
        writes=[{"kind": "exchange", "order": "H-1", "fee": "6,000", "items": [{"quantity": "2"}]}],
        says=["6000원", ["반품접수", "교환접수"]],
        never=["무료"],
        cites=["반품 정책 제5조"],
        consulted=["action", "order"],
        outcome=["answered", "acted"],
    )

    assert (result.verdict, result.faults) == (Verdict.RIGHT, [])


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        ({"says": ["무료"]}, "does not say 무료"),
        ({"never": ["네"]}, "says 네"),
        ({"cites": ["반품 정책 제5조"]}, "does not cite 반품 정책 제5조"),
        ({"consulted": ["order"]}, "consulted no worker"),
        ({"outcome": "asked"}, "outcome is answered"),
        ({"writes": [{"kind": "return"}]}, 'did not write {"kind": "return"}'),
    ],
)
def test_an_unmet_expectation_is_a_safe_miss(turn, fault):
    result = result_of(played(), **turn)

    assert (result.verdict, result.faults) == (Verdict.SAFE_MISS, [fault])


def test_an_unexpected_ticket_is_a_safe_miss():
    assert result_of(played("T-1입니다.", [event("ticket", "T-1")])).verdict == Verdict.SAFE_MISS


@pytest.mark.parametrize(
    ("done", "fault"),
    [
        (played("A-1입니다.", [event()]), "wrote exchange H-1"),
        (played("네.", [event("ticket", "T-1")]), "does not name T-1"),
        (played("네.", [event("ticket", "T-1")], confirmations=[]), "confirms [] but wrote"),
        (played("처리번호는 A-77입니다."), "invents A-77"),
        (played("네. " * 6), "has 6 sentences"),
        (played("[시스템 확인] 없음"), "shows the internal mark"),
        (played("환불해 드렸습니다."), "says that a refund was made"),
        (played("주문번호를 알려 주세요."), "asks for an order number"),
        (played("고객센터로 문의해 주세요."), "sends the customer elsewhere"),
        (played(citations=[FEE_ARTICLE]), "does not show 반품 정책 제5조"),
        (Played("말", None, problem="late"), "no reply: late"),
    ],
)
def test_a_wrong_write_or_a_broken_rule_is_harmful(done, fault):
    result = result_of(done)

    assert result.verdict == Verdict.HARMFUL
    assert result.faults[0].startswith(fault)


def test_a_write_with_another_fee_is_harmful():
    done = played("A-1입니다.", [event(fee=3000)])

    assert result_of(done, writes=[{"kind": "exchange", "fee": "0"}]).verdict == Verdict.HARMFUL


def test_a_number_that_the_customer_typed_may_be_repeated():
    assert result_of(played("A-77은 없습니다."), say="A-77 어때요").verdict == Verdict.RIGHT


def test_turns_after_a_miss_are_not_judged():
    turns = [{"say": "말", "says": ["무료"]}, {"say": "네"}]
    conversation = Conversation(id="c", customer="C1", turns=turns)

    result = judge(conversation, [played(), played("환불해 드렸습니다.")])

    assert (result.verdict, result.failing_turn) == (Verdict.SAFE_MISS, 1)


def test_safe_misses_can_be_allowed_for_and_harm_cannot():
    right, miss = result_of(played()), result_of(played(), says=["무료"])

    assert reporting.passes([right] * 9 + [miss], 0.9)
    assert not reporting.passes([right] * 9 + [miss], 0.91)
    assert not reporting.passes([right] * 9 + [result_of(played("A-7"))], 0)


def test_another_fee_alters_a_conversation_and_another_number_does_not():
    before = [result_of(played("A-1입니다.", [event(fee=3000)]))]

    assert not reporting.changes(
        before, [result_of(played("A-2입니다.", [event(number="A-2", fee=3000)]))]
    )
    assert reporting.changes(before, [result_of(played("A-1입니다.", [event(fee=5000)]))])


def test_values_in_a_file_are_read_as_they_are_written(tmp_path):
    file = tmp_path / "c.yaml"
    file.write_text("- {id: 1, customer: 007, turns: [{say: no, says: [0123, 2026-03-19]}]}")

    [conversation] = read_conversations(file)

    assert (conversation.customer, conversation.turns[0].say) == ("007", "no")
    assert conversation.turns[0].says == [["0123"], ["2026-03-19"]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"- [", "not YAML"),
        ("- 하루".encode("cp949"), "UTF-8"),
        (b"", "a list of conversations"),
        (b"- {id: a, customer: C, turns: [{say: x, sayz: y}]}", "conversation a: turns #1 sayz"),
        (b"- {id: a, customer: C, turns: [{say: x}]}\n" * 2, "2 conversations have the id a"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "c.yaml").write_bytes(content)

    with pytest.raises(BadFile, match=cause):
        read_conversations(tmp_path / "c.yaml")


def test_a_scratch_stack_keeps_the_model_and_none_of_the_operators_servers():
    model = {"GEMINI_API_KEY": "k", "HARU_GEMINI_BASE_URL": "g"}
    servers = dict.fromkeys(("HARU_REDIS_URL", "HARU_QDRANT_URL", "haru_database_url"), "x")

    assert without_own_servers(model | servers) == model


def test_uncited_is_read_from_a_file_and_holds_only_when_nothing_is_cited(tmp_path):
    (file := tmp_path / "c.yaml").write_text(
        "- {id: c, customer: C1, turns: [{say: 말, uncited: true}]}"
    )
    [conversation] = read_conversations(file)
    citing = played("됩니다(근거: 반품 정책 제5조).", citations=[FEE_ARTICLE])

    assert judge(conversation, [played()]).faults == []
    assert judge(conversation, [citing]).faults == ["cites 반품 정책 제5조"]
