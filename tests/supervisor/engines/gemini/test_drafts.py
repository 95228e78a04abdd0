from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini.questions import Question
from haru_services.supervisor.reply.excerpts import tell_near
from haru_services.supervisor.state.agenda import say
from haru_shared.messages.plan import Act, Need
from haru_shared.messages.policies import Excerpt, PolicyReport
from haru_shared.messages.topics import Topic


def test_nothing_of_a_keyless_guess_stays_beside_the_models_answer():
    answer = "일본으로만 보내 드립니다."
    guess = Excerpt(
        source="taught", title="해외 배송 되나요?", text=answer, quote=answer, chance=0.5
    )
    told = tell_near(PolicyReport(excerpts=[guess]), [say(S.NO_ARTICLE), say(S.OFFER_TICKET)])
    need = Need(topic=Topic.POLICY, act=Act.QUESTION, span="오사카도 돼요?")

    assert told[0].situation is S.IF_YOU_MEAN
    assert Question(0, need, need.span, "", [], told).draft == []
