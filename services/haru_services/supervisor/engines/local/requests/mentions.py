"""Find the changes that a clause names."""

import re
from dataclasses import dataclass

from haru_services.supervisor.engines.local.requests.implied import implied_change
from haru_services.supervisor.engines.local.requests.senses import is_of_payment, sense_of
from haru_services.supervisor.engines.local.text.clauses import Clause, once_per_clause
from haru_services.supervisor.engines.local.text.spelling import squeeze
from haru_shared.messages.topics import MONEY_BACK, Topic

_WORD = re.compile(r"(?<!일)반품(?!목)|교환(?![권학])|환불|(?<![탈악])취소(?!재)|변경|교체")
_OR = re.compile(
    r"(?:을|를)?(?:이나|나|또는|혹은|아니면|이든지?|이던지?|(?:하|해주시?|받)"
    r"(?:거나|[든던][지가])|or)(?:아니면|그냥)?.{0,12}"
)
_NOT_THIS = re.compile(
    r"(?:[은는이가을를도])?(?:하지|해주지|하지는)?(?:말고|마시고|대신에?|아니[라고]|됐고|"
    r"보다는?|필요없고|안하고|싫고).*"
)
_AND = re.compile(
    r"(?:처리|접수|신청)?(?:및|과|이랑|후에?|하고|해서|해주시고|으로|하고나서|한후에?|"
    r"한뒤)?(?:전액|바로|카드|결제|주문)*"
)
_TAKE_BACK = re.compile(
    r"(?:[을를은는도]|신청|접수|요청|건|했던|한|해놓은|해둔|넣은|하기로한|된|드린|[거것걸]|좀|"
    r"그냥|다시|그거|내역)*"
)


@dataclass(frozen=True)
class Mention:
    topic: Topic
    before: str  # the clause's flat text before the word, back to the last mention
    after: str  # and after it, to the end of the clause
    either: tuple[Topic, ...] = ()
    implied: bool = False  # no word names the change: "회사로 보내 주세요"
    of_payment: bool = False  # "카드 취소"


@once_per_clause
def find_mentions(clause: Clause) -> list[Mention]:
    """The changes named, with "A 말고 B", "A나 B", "반품 취소" and "반품 후 환불" each made one."""
    plain = clause.plain
    mentions: list[Mention] = []
    position = 0
    for word in _WORD.finditer(plain):
        gap, after = squeeze(plain[position : word.start()]), squeeze(plain[word.end() :])
        topic = sense_of(word.group(), gap, after, clause)
        if topic is None:
            continue
        position = word.end()
        mention = Mention(topic, gap, after, of_payment=is_of_payment(gap))
        joined = _join(mentions[-1], mention) if mentions else None
        if joined:
            mentions[-1] = joined
        else:
            mentions.append(mention)
    if not mentions and (change := implied_change(plain)):
        return [Mention(*change, implied=True)]
    return mentions


def _join(first: Mention, second: Mention) -> Mention | None:
    gap, after = second.before, second.after
    if second.topic is Topic.CANCEL and not second.of_payment and _TAKE_BACK.fullmatch(gap):
        return Mention(Topic.WITHDRAW, first.before, after)
    if _NOT_THIS.fullmatch(gap):
        return Mention(second.topic, first.before + "/" + gap[-1:].strip("안못"), after)
    both = (*(first.either or (first.topic,)), second.topic)
    if first.topic in MONEY_BACK and second.topic in MONEY_BACK:
        if _AND.fullmatch(gap) or _OR.fullmatch(gap):
            kept = second.topic if first.topic is Topic.REFUND else first.topic
            return Mention(kept, first.before, after, first.either)
    elif _OR.fullmatch(gap) or gap in ("", "및", "과", "이랑"):
        either = tuple(dict.fromkeys(both))
        return Mention(first.topic, first.before, after, either if len(either) > 1 else ())
    if first.topic is second.topic and gap.endswith("로"):
        return Mention(first.topic, first.before, after)
    return None
