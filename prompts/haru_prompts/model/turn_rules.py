"""The rules that a turn may add to the wording prompt. The supervisor decides which apply."""

from enum import StrEnum, auto

from haru_shared.messages.plan import Act
from haru_shared.public import Outcome


class Stage(StrEnum):
    ROLE = auto()
    LISTENING = auto()
    SPEECH_ACT = auto()
    SITUATION = auto()
    SLOT_PROGRESS = auto()
    HAND_OVER = auto()
    TURN_BUDGET = auto()


class Rule(StrEnum):
    FIRST_REPLY = auto()
    LATER_REPLY = auto()
    TROUBLE = auto()
    SEVERAL_NEEDS = auto()
    PLAIN_NEED = auto()
    CLOSING = auto()
    ASKING = auto()
    ASKING_ON = auto()
    OFFERING = auto()
    WITH_STAFF = auto()
    STAFF_OFFERED = auto()
    LENGTH = auto()
    LAST_QUESTION = auto()


STAGE_NAMES = {
    Stage.ROLE: "역할",
    Stage.LISTENING: "경청",
    Stage.SPEECH_ACT: "발화",
    Stage.SITUATION: "상황",
    Stage.SLOT_PROGRESS: "진행",
    Stage.HAND_OVER: "인계",
    Stage.TURN_BUDGET: "분량",
}

RULES = {
    Rule.FIRST_REPLY: "이 대화의 첫 답변입니다. 자기소개 없이 본론으로 들어갑니다.",
    Rule.LATER_REPLY: "이어지는 대화이니 다시 인사하지 않습니다.",
    Rule.TROUBLE: "고객이 불편을 겪었습니다. 그 마음을 한 번만 짧게 헤아립니다.",
    Rule.SEVERAL_NEEDS: "용건이 여럿이니 화제가 바뀌는 곳을 이음말로 드러냅니다.",
    Rule.PLAIN_NEED: "고객이 한 말을 되뇌지 않습니다.",
    Rule.CLOSING: "대화를 마무리하는 차례입니다. 새 화제를 꺼내지 않습니다.",
    Rule.ASKING: "진행하려면 고객의 답이 필요합니다. 고를 수 있는 것을 모두 보여 줍니다.",
    Rule.ASKING_ON: "앞선 물음에 이어 아직 남은 것만 묻습니다.",
    Rule.OFFERING: "고객이 동의하면 바로 접수됩니다. 무엇에 동의하는지 분명하게 묻습니다.",
    Rule.WITH_STAFF: "다음 단계는 담당자가 정합니다. 결과나 시기를 장담하지 않습니다.",
    Rule.STAFF_OFFERED: "담당자에게는 아직 전달되지 않았습니다. 전달할지만 묻습니다.",
    Rule.LENGTH: "그대로 나가는 문장까지 합쳐 {sentences}문장을 넘기지 않습니다.",
    Rule.LAST_QUESTION: "이 용건으로 묻는 것은 이번이 마지막입니다. 꼭 필요한 것만 짧게 묻습니다.",
}

ACTS = {
    Act.REQUEST: "고객이 요청했습니다. 그 요청이 어떻게 되었는지가 드러나게 합니다.",
    Act.QUESTION: "고객이 물었습니다. 물은 것의 답이 드러나게 합니다.",
    Act.ANSWER: "고객이 우리 물음에 답했습니다. 그 답을 받아서 말합니다.",
    Act.REMARK: "고객은 요청도 질문도 하지 않았습니다. 가볍게 받습니다.",
}

OUTCOMES = {
    Outcome.ACTED: "접수된 일이 있습니다. 시스템이 확인한 단계까지만 말합니다.",
    Outcome.HANDED_OFF: "문의가 담당자에게 넘어갔습니다. 해결되었다고 하지 않습니다.",
    Outcome.HELD: "담당자가 이미 맡은 일입니다. 대신 답하지 않습니다.",
    Outcome.REFUSED: "들어드릴 수 없는 요청입니다. 부드럽게 말하되 여지를 남기지 않습니다.",
    Outcome.ASKED: "아직 접수 전입니다. 처리된 것처럼 말하지 않습니다.",
    Outcome.DECLINED: "도울 수 없는 이야기입니다. 그 내용에는 답하지 않습니다.",
    Outcome.ANSWERED: "안내만 하는 답변입니다. 무언가 해 두었다고 말하지 않습니다.",
}
