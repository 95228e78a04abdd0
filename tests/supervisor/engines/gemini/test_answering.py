"""The one answering call: what it is shown, and what becomes of each ending."""

import pytest

from tests.support.gemini import answering, lines_in

FREE_DELIVERY = "얼마부터 택배비 안 내요?"


@pytest.fixture
def ask(fuller, gemini):
    async def ask(text, script, topic="policy", **inquiry):
        need = {"topic": topic, "act": "question", "look_up": text}
        gemini.script |= {"understand": {"needs": [need]}, "answer": script}
        return await fuller.say(text, **inquiry)

    return ask


async def test_all_of_a_turns_questions_share_one_call(haru, gemini):
    questions = [FREE_DELIVERY, "제주도 사는데 돈 더 내나요?"]
    needs = [{"span": span, "topic": "policy", "act": "question"} for span in questions]

    def both(request):
        first, second = (answering(w)(request)["verdicts"][0] for w in ("30,000원", "4,000원"))
        return {"verdicts": [first, second | {"number": 2}]}

    gemini.script |= {"understand": {"needs": needs}, "answer": both}

    reply = await haru.say(" ".join(questions))

    assert reply.model_calls == 2
    assert reply.text.index("30,000") < reply.text.index("4,000")


async def test_each_source_goes_out_in_its_own_way(ask, gemini):
    taught = await ask("가서 구경할 데 있어요?", answering("첫째 금요일", text="매일 엽니다."))
    worded = "30,000원 이상 담으시면 무료예요"
    article = await ask(FREE_DELIVERY, answering("30,000원", text=worded))
    notice = await ask("요즘 바로 출고돼요?", answering("창고 이사"))

    assert (taught.text, taught.citations) == (
        "쇼룸은 첫째 금요일에만 엽니다. 예약은 받지 않아요.",
        [],
    )
    assert article.text == f"{worded}(근거: 배송 정책 제1조)."
    assert (notice.text.count("3월 23일"), notice.citations) == (1, [])
    assert "깔창" not in "".join(map(str, gemini.asked("answer")))


async def test_the_pages_product_is_shown_with_what_was_taught_for_it(ask, gemini):
    def from_the_description(request):
        return answering(lines_in(request.data)["d1.1"])(request)

    reply = await ask("이거 어떤 거예요?", from_the_description, "product", product_id="P01")

    [product] = gemini.asked("answer")[-1].data["products"]
    assert product["taught"][0]["title"] == "깔창만 살 수 있나요?"
    assert product["description"]["d1.1"].rstrip(".") in reply.text
    assert reply.citations == []


async def test_words_that_fail_a_check_give_way_to_the_lines_named(ask, fuller, usage_of):
    reply = await ask(FREE_DELIVERY, answering("30,000원", text="10,000원 이상이면 무료입니다."))

    assert "30,000원" in reply.text
    assert "10,000원" not in reply.text
    assert [str(citation) for citation in reply.citations] == ["배송 정책 제1조"]
    assert "figure" in (await usage_of(fuller, reply)).fallbacks[0]


async def test_no_line_is_no_answer(ask):
    invented = answering(passages=[{"lines": ["a99.1"], "text": "모두 무료입니다."}])

    for script in (invented, answering(ending="unknown")):
        reply = await ask(FREE_DELIVERY, script)

        assert "확인이 필요" in reply.text
        assert (reply.citations, reply.confirmations) == ([], [])


async def test_the_closest_questions_are_choices_that_need_no_call(ask, fuller):
    offered = await ask("직접 볼 수 있어요?", answering(ending="closest", closest=["t1.1"]))

    chosen = await fuller.say(offered.choices[0])

    assert offered.choices[0] == "쇼룸이 있나요?"
    assert ("첫째 금요일" in chosen.text, chosen.model_calls) == (True, 0)


async def test_a_question_waits_for_its_product(ask, fuller, gemini):
    asked = await ask("물에 젖어도 돼요?", answering(ending="which_product"))
    gemini.script.clear()

    await fuller.say("에어런 운동화요")

    data = gemini.asked("answer")[-1].data
    assert asked.outcome == "asked"
    assert "물에 젖어도" in data["questions"][0]["words"]
    assert [product["name"] for product in data["products"]] == ["에어런 운동화"]


async def test_no_answer_takes_the_place_of_a_write(fuller, gemini):
    need = {"topic": "cancel", "act": "request", "look_up": "취소되나요?"}
    gemini.script["understand"] = {"needs": [need]}

    reply = await fuller.say("무드등 취소해 주세요")

    assert (reply.outcome, gemini.asked("answer")) == ("acted", [])


async def test_a_taught_questions_own_words_need_no_answering_call(ask, gemini):
    reply = await ask("쇼룸이 있나요?", answering(ending="unknown"))

    assert ("첫째 금요일" in reply.text, gemini.asked("answer")) == (True, [])
