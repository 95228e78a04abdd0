from haru_shared.messages.desk import Forget, HandBack, Recall, SetMode, StaffReply, Take
from tests.support.harness import until

CHAT = "with-C001"


async def test_while_staff_hold_a_conversation_haru_writes_nothing(haru, desk):
    await haru.say("안녕하세요")
    await desk(Take(conversation_id=CHAT, staff="one"))

    held = await haru.say("무드등 취소해 주세요")
    await desk(HandBack(conversation_id=CHAT, staff="one"))
    acted = await haru.say("무드등 취소해 주세요")

    assert (held.outcome, held.consulted) == ("held", [])
    assert acted.outcome == "acted"


async def test_a_conversation_has_one_holder_and_only_they_reply_once(haru, desk):
    await haru.say("안녕하세요")
    await desk(Take(conversation_id=CHAT, staff="one"))
    reply = StaffReply(key="k", conversation_id=CHAT, staff="one", text="확인해 드릴게요")

    second = await desk(Take(conversation_id=CHAT, staff="two"))
    intruding = await desk(reply.model_copy(update={"staff": "two", "key": "other"}))
    await desk(reply)
    await desk(reply)
    await haru.say("네")

    assert (second.problem, second.held_by) == ("held_by_another", "one")
    assert intruding.problem == "held_by_another"
    await until(lambda: haru.notices)
    assert [(n.author, n.text) for n in haru.notices] == [("staff", "확인해 드릴게요")]


async def test_a_yes_after_staff_have_spoken_does_not_accept_an_earlier_offer(haru, desk):
    await haru.say("무드등 취소할 수 있나요?")
    await desk(Take(conversation_id=CHAT, staff="one"))
    await desk(HandBack(conversation_id=CHAT, staff="one"))

    assert (await haru.say("네")).confirmations == []


async def test_a_conversations_mode_holds_from_the_next_message(haru, desk):
    await haru.say("안녕하세요")

    unknown = await desk(SetMode(conversation_id=CHAT, mode="reckless"))
    await desk(SetMode(conversation_id=CHAT, mode="clarify"))

    assert unknown.problem == "no_mode"
    assert (await haru.say("무드등 취소해 주세요")).confirmations == []


async def test_memory_holds_what_was_filed_and_can_be_erased(haru, desk):
    filed = await haru.say("무드등 취소해 주세요")

    remembered = await desk(Recall(customer_id="C001"))
    forgotten = await desk(Forget(customer_id="C001", conversations=True))

    assert filed.confirmations[0].id in remembered.memory[0]
    assert forgotten.memory == []
