from typing import get_args
from urllib.parse import unquote, urlencode

from bs4 import BeautifulSoup

from haru_prompts.screens import knowledge as says
from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.gateway.console.teaching.likeness import grouped
from haru_shared.messages.knowledge import Fault
from tests.gateway.console.desk import sql, words_of
from tests.support.harness import until

WRAPPING = {"questions": "선물 포장 되나요?", "answer": "<b>무료</b>로 포장해 드립니다."}
EDITS = "SELECT actor, action FROM audit WHERE action ~ 'answer|notice' ORDER BY id"


async def refusal(desk, path, **fields):
    response = await desk.submit(path, **fields)
    assert response.status_code in (400, 403, 409), response.text
    return words_of(response)


async def saved(desk, path, **fields):
    """What the next page says."""
    response = await desk.submit(path, **fields)
    assert response.status_code == 303, words_of(response)
    return unquote(response.cookies["haru_flash"])


async def form_of(desk, path, **query):
    page = (await desk.get(path, params=query)).text
    fields = BeautifulSoup(page, "lxml").select_one("main form")
    values = {field["name"]: field.text for field in fields.select("textarea")}
    values |= {field["name"]: field["value"] for field in fields.select("input[checked]")}
    return fields["action"].removeprefix("/console/"), values


def turns_copied(haru):
    return until(lambda: sql(haru, "SELECT count(*) FROM turns") >= [(len(haru.answers),)])


def test_every_fault_has_its_korean():
    assert set(says.FAULTS) == set(get_args(Fault.model_fields["code"].annotation))


def test_questions_group_by_their_matter_and_not_by_their_manner():
    groups = [
        ["선물 포장 되나요?", "혹시 선물포장도 가능한가요", "안녕하세요 선물 포장 해주시나요?"],
        ["해외 배송 되나요?", "해외로도 배송 가능할까요"],
        ["새벽 배송 되나요?"],
        ["각인 되나요?", "각인도 해주세요?"],
        ["주차 되나요?"],
    ]
    questions = [question for group in groups for question in group]

    found = [sorted(questions[at] for at in places) for places in grouped(questions)]

    assert sorted(found) == sorted(map(sorted, groups))


async def test_answers_and_notices_are_edited_audited_and_kept_from_a_stale_page(haru, sign_in):
    first, second = await sign_in("manager"), await sign_in("colleague")
    for _ in range(2):  # the same form twice is one answer
        await saved(first, "knowledge/answer", **WRAPPING)
    assert WRAPPING["answer"] in await first.read("knowledge", q="선물포장")
    assert "찾는 답변이 없습니다" in await first.read("knowledge", q="%")

    for fields, cause in [
        ({"questions": "주차요", "answer": " "}, "비어 있습니다"),
        ({"questions": "주차요", "answer": "가" * 2001}, "2,000자까지"),
        ({"questions": "??", "answer": "됩니다."}, "질문을 한 줄"),
        ({"questions": "선물포장되나요", "answer": "안 됩니다."}, "이미 다른 답변"),
    ]:
        assert cause in await refusal(first, "knowledge/answer", **fields)

    await saved(first, "knowledge/answer", **WRAPPING, product_id="무드등")
    assert sql(haru, "SELECT name FROM taught_answers JOIN products USING (product_id)")[0][
        0
    ].endswith("무드등")

    action, _ = await form_of(first, "knowledge/answer", id=1)
    doubted = WRAPPING | {"answer": "세일 상품은 반품이 불가합니다."}
    assert "전자상거래법 제17조" in await saved(second, action, **doubted)
    assert "다른 담당자(colleague)의 수정으로" in await refusal(first, action, **WRAPPING)
    assert "다른 담당자(colleague)의 수정으로" in await refusal(first, action, remove="1")
    await saved(first, (await form_of(first, "knowledge/answer", id=1))[0], remove="1")
    assert "삭제되어" in await refusal(second, action, **WRAPPING)

    notice = {"text": "폭설로 늦습니다.", "about": "all", "starts_on": "2026-03-18"}
    backwards = await refusal(first, "knowledge/notice", **notice, ends_on="2026-03-17")
    assert "종료일이 시작일보다 빠릅니다" in backwards
    await saved(first, "knowledge/notice", **notice)
    assert "게시 중 폭설로 늦습니다" in await first.read("knowledge/notices")
    assert sql(haru, EDITS) == [
        ("manager", "add_answer"),
        ("manager", "add_answer"),
        ("colleague", "edit_answer"),
        ("manager", "remove_answer"),
        ("manager", "add_notice"),
    ]
    assert "답변 수정 1번" in await first.read("audit")


async def test_a_manager_edits_documents_and_the_box_answers_without_a_trace(haru, sign_in):
    desk, colleague = await sign_in("manager"), await sign_in("colleague")
    parking = {"title": "매장 안내", "body": "제1조 (주차)\n매장 주차는 2시간까지 무료입니다."}
    assert "관리자" in await refusal(colleague, "knowledge/document", **parking)
    await saved(desk, "knowledge/document", **parking)
    assert "이미 있습니다" in await refusal(desk, "knowledge/document", **parking | {"body": "끝."})
    assert "매장 안내 1개 조항" in await desk.read("knowledge/documents", q="주차")

    answered = words_of(await desk.submit("knowledge/try", asked="매장 주차 무료인가요?"))
    person = words_of(await desk.submit("knowledge/try", asked="상담원 연결해 주세요"))
    assert "근거 정책 문서 · 매장 안내 제1조" in answered
    assert "실제 고객이었다면" in person
    assert sql(haru, "SELECT id FROM claims UNION ALL SELECT said FROM turns") == []
    assert await haru.client.redis.keys("*rehearsal*") == []

    action, fields = await form_of(desk, "knowledge/document", title="반품·교환·환불 정책")
    dearer = fields["body"].replace("6,000원", "7,000원")
    assert "반품·교환·환불 정책 제5조" in await saved(desk, action, body=dearer)
    assert "내용이 바뀌어서" in await refusal(desk, action, **fields)


async def test_a_staff_reply_is_proposed_without_the_customers_details(haru, desk):
    [(name,)] = sql(haru, "SELECT name FROM customers WHERE customer_id = 'C001'")
    await haru.say("각인도 되나요? 010-2345-6789")
    await haru.say("각인도 되나요?", customer="C002")
    await haru.say("매장 주차 되나요?", customer="C003")
    await turns_copied(haru)
    reply = f"{name} 고객님, 각인은 무료입니다. H-1001 건은 010-2345-6789로 연락드릴게요."
    await desk.submit("conversation/reply?id=with-C001", text=reply)

    listed = await desk.read("teaching")
    action, form = await form_of(desk, "teaching/group", id="inquiry-1")
    assert listed.index("2회 담당자 답장") < listed.index("1회 매장 주차")
    assert form["questions"] == "각인도 되나요?"
    assert form["answer"] == "고객님, 각인은 무료입니다. [번호] 건은 [전화]로 연락드릴게요."
    assert sql(haru, "SELECT id FROM taught_answers") == []
    for personal in (
        form["answer"],
        f"{name}님 무료입니다.",
        "01023456789로 겁니다.",
        "H-1001이요.",
    ):
        assert "개인정보" in await refusal(desk, action, **form | {"answer": personal})

    await saved(desk, action, **form | {"answer": "각인은 무료입니다. 문의 02-123-4567"})
    assert "다른 담당자가" in await refusal(desk, action, **form)
    await saved(desk, (await form_of(desk, "teaching/group", id="inquiry-3"))[0], dismiss="1")
    assert "가르칠 질문이 없습니다" in await desk.read("teaching")


async def test_a_pick_adds_its_phrasing_and_a_wrong_reply_is_corrected(
    haru, desk, tmp_path, monkeypatch
):
    # So that any paraphrase is only suggested, whatever the judge's weights.
    monkeypatch.setattr("haru_shared.messages.policies.SURE", 1)
    monkeypatch.setattr("haru_services.supervisor.reply.excerpts.AS_LIKELY_AS_NOT", 1)
    await saved(
        desk, "knowledge/answer", questions="선물 포장 되나요?", answer="포장은 무료입니다."
    )
    near = await haru.say("선물 포장도 신청할 수 있나요?")
    await haru.say(near.choices[0])
    await haru.say("배송비 얼마예요?", customer="C002")
    await turns_copied(haru)

    action, form = await form_of(desk, "teaching/group", id="inquiry-1")
    assert form["target"] == "1"
    await saved(desk, action, **form)
    correction = f"teaching/correction?{urlencode({'id': 'inquiry-3'})}"
    assert correction in (await desk.get("conversation?id=with-C002")).text
    await saved(desk, correction, mark="1")
    assert "잘못된 답변 배송비 얼마예요?" in await desk.read("teaching")
    await saved(
        desk, correction, questions="배송비 얼마예요?", answer="이번 달은 전부 무료배송입니다."
    )

    (file := tmp_path / "taught.yaml").write_bytes(
        (await desk.get("knowledge/taught.yaml")).content
    )
    assert [(c.group, c.turns[0].say, c.turns[0].says) for c in read_conversations(file)] == [
        ("taught", "선물 포장 되나요?", [["포장은 무료입니다"]]),
        ("taught", "선물 포장도 신청할 수 있나요?", [["포장은 무료입니다"]]),
        ("corrected", "배송비 얼마예요?", [["이번 달은 전부 무료배송입니다"]]),
    ]
    assert "전부 무료배송" in (await haru.say("배송비 얼마예요?", customer="C003")).text


async def test_only_what_is_left_open_waits_and_a_struck_phrasing_stays(haru, desk):
    for text in ("이거 방수 되나요?", "운동화요"):  # one question, not two
        await haru.say(text)
    await haru.say("상담원 연결해 주세요", customer="C002")
    await turns_copied(haru)
    await desk.submit("conversation/take?id=with-C002")
    await haru.say("매장 주차 되나요?", customer="C002")
    await turns_copied(haru)
    listed = await desk.read("teaching")
    assert ("2회" in listed, "주차" in listed) == (False, False)

    await desk.submit("conversation/reply?id=with-C002", text="두 시간 무료입니다.")
    [(notice_id,)] = sql(haru, "SELECT notice_id FROM notices WHERE author = 'staff'")
    _, form = await form_of(desk, "teaching/reply", id=notice_id)
    assert form == {"questions": "매장 주차 되나요?", "answer": "두 시간 무료입니다."}

    await haru.say("매장 주차비 있나요?", customer="C003")
    await turns_copied(haru)
    action, both = await form_of(desk, "teaching/group", id="inquiry-4")
    assert len(both["questions"].splitlines()) == 2
    await saved(desk, action, **form)
    listed = await desk.read("teaching")
    assert ("주차비 있나요" in listed, "주차 되나요" in listed) == (True, False)


async def test_a_customers_introduction_does_not_part_a_question_from_its_group(haru, desk):
    [(name,)] = sql(haru, "SELECT name FROM customers WHERE customer_id = 'C002'")
    await haru.say("선물 포장 되나요?")
    await haru.say(f"저 {name}인데요 010-2345-6789 선물 포장 가능한가요?", customer="C002")
    await turns_copied(haru)

    _, form = await form_of(desk, "teaching/group", id="inquiry-1")

    assert sorted(form["questions"].splitlines()) == ["선물 포장 가능한가요?", "선물 포장 되나요?"]
