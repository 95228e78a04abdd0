"""A shop's notices: each is said once in a conversation that touches its subject."""

import re

from haru_prompts.replies.render import fill
from haru_prompts.replies.sentences import WORDING
from haru_prompts.replies.situations import NOT_FOUND
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Agenda, Fact, Rank, say
from haru_services.supervisor.state.context import Context
from haru_shared.documents.clauses import split_sentences
from haru_shared.korean.reply_rules import MOST_SENTENCES, count_sentences
from haru_shared.korean.text import normalize
from haru_shared.messages.knowledge import About, Notice, digest_of
from haru_shared.messages.plan import Aspect, Need
from haru_shared.messages.topics import CHANGES, MONEY_BACK, TROUBLES, Topic

MOST_OF_A_NOTICE = 3  # sentences
MOST_SPECIFICS = 3  # a question with more words of its own asks more than a notice tells
LAST_WORDS = 36  # characters: what stands before them is the story, and not the question

# A lead time is asked when one clause has a word of time and a word of sending or arriving.
_TIME = (
    r"언제|며칠|몇\s?(?:일|시|주)|얼마\s?(?:나(?!\s?나가)|만에|정도\s?걸)|걸[리려릴립]|소요"
    r"|기간|일정|날짜|예정|마감"
    r"|오늘|당일|금일|내일|낼|익일|모레|새벽|요일|욜|주말|(?:이번|다음|담)\s?주"
    r"|\d\s?[일시]|(?:전|안|(?<!국)내)[에으]|전까지|연휴|명절|추석|설날|휴[가무일]|크리스마스"
    r"|바로|빨[리라]|빠[르른를]|급[하해한히]|느[리린려]|늦|지연|밀[리려렸]|오래|정상|재개"
)
_SENDING = (
    r"(?:배송|택배)(?!\s?(?:비|료|지(?![연정])|사|메[모시세]|요금))|출고|발송|출발|도착|배달|수령(?!인|자)"
    r"|보내\s?(?:주|[시실]|나|줘)|나[가갈]|받(?:아\s?[보볼]|을\s?[수까]|는\s?[건거]|나요|아요|게\s?[되돼]|으려|고\s?싶|아야)"
    r"|(?<![가-힣])(?:언제쯤?)?(?:와요|오나|오는|오죠|올까|올\s?수|옵니|와\W*$)"
)
_AFTER_BUYING = r"(?:주문|구매|결제|구입|신청)\s?(?:하면|하고|후|시|해도)|시키면|사면"
_WHEN = re.compile(_TIME)
_SENT = re.compile(rf"{_SENDING}|(?:{_AFTER_BUYING}).*(?:걸[리려릴립]|소요)")
_NOT_A_PARCEL = re.compile(
    r"환불|적립|포인트|쿠폰|할인|영수증|계산서|답변|연락|입고|들어\s?[오와]|수거|회수|반품|교환|무료"
)
_CLAIM = re.compile(r"반품|교환|환불|취소|수거|회수")
_ORDERS_FROM = re.compile(r"(\d\d?)\s?[월/]\s?(\d\d?)일?(?:\(.\))?\s?(?:이후|부터)\s?(?:결제|주문)")
_FIGURE = re.compile(r"\d+")

_OF_AN_ORDER = {
    *(Topic.DELIVERY, Topic.NOT_RECEIVED, Topic.ORDERS),
    *(Topic.ADDRESS_CHANGE, Topic.EXCHANGE, Topic.DEPOSIT, Topic.ORDER_NOTE),
}
_OF_A_CLAIM = CHANGES - {Topic.ADDRESS_CHANGE} | {Topic.CLAIM_STATUS, Topic.PROBLEM}
_OF_A_PARCEL = {S.OVERDUE, S.SHIPPED, S.SHIPPED_EXPECTED, S.DELIVERED, S.DELIVERED_ON}
_UNANSWERED = NOT_FOUND | {S.OFF_TOPIC, S.NOT_UNDERSTOOD}
_NO_TIME_FOR_IT = {S.CARE, S.OVERRIDE, S.NO_INPUT, S.NO_INPUT_AGAIN}


def with_notices(facts: list[Fact], agenda: Agenda, context: Context) -> list[Fact]:
    """`facts` end in their questions. A notice that finds no room waits for another reply."""
    said = {*context.conversation.notices_said, *(fact.notice for fact in facts)}
    today = context.now.date()
    in_force = (notice for notice in context.knowledge.notices if notice.is_in_force(today))
    due = {key: notice for notice in in_force if (key := digest_of(notice.text)) not in said}
    situations = {fact.situation for fact in facts}
    if not due or situations & _NO_TIME_FOR_IT:
        return facts
    needs = [errand.need for errand in agenda.errands]
    asks_when = any(map(asks_lead_time, needs)) and not situations & _OF_A_PARCEL
    touched: dict[About, bool] = {
        "delivery": asks_when or (agenda.unsent and any(n.topic in _OF_AN_ORDER for n in needs)),
        "claims": any(n.topic in _OF_A_CLAIM or _CLAIM.search(n.span) for n in needs),
        "all": True,
    }
    for notice in sorted(due.values(), key=lambda notice: notice.about == "all"):
        if touched[notice.about] and not _is_for_later_orders(notice, agenda, situations):
            is_plain = len(needs) == 1 and len(needs[0].specifics) < MOST_SPECIFICS
            answers = asks_when and notice.about == "delivery" and is_plain
            facts = _inserted(notice, _answered(facts) if answers else facts) or facts
    return facts


def _is_for_later_orders(notice: Notice, agenda: Agenda, situations: set[S]) -> bool:
    """ "9월 19일 이후 결제하신 주문은…" would only mislead one who ordered on the 17th."""
    found, ordered_on = _ORDERS_FROM.search(notice.text), agenda.ordered_on
    if not (found and ordered_on and S.BEFORE_DISPATCH in situations):
        return False
    months_later = (int(found[1]) - ordered_on.month) % 12
    return int(found[2]) > ordered_on.day if months_later == 0 else months_later < 6


def asks_lead_time(need: Need) -> bool:
    if need.topic in MONEY_BACK | {Topic.CLAIM_STATUS, Topic.PROBLEM} | TROUBLES - _OF_AN_ORDER:
        return False
    words = normalize(need.wording)
    if need.topic is Topic.LEAD_TIME or Aspect.DISPATCH in need.aspects:
        return True
    if need.topic is Topic.PRODUCT:
        return False  # "조금 전에 샀는데 파우치도 오나요?"
    asked = words[-LAST_WORDS:]
    return bool(_WHEN.search(asked) and _SENT.search(asked) and not _NOT_A_PARCEL.search(words))


def sentences_needed(facts: list[Fact]) -> int:
    """Of a reply with a notice, which is never run together with its neighbours."""
    return min(_kept(facts), MOST_SENTENCES) if any(fact.notice for fact in facts) else 0


def _answered(facts: list[Fact]) -> list[Fact]:
    """The notice is all that the shop has said on the matter. The offer of a ticket stands."""
    return [fact for fact in facts if fact.situation not in _UNANSWERED or fact.pending]


def notice_of(text: str, room: int) -> Fact:
    told = say(S.SHOP_NOTICE, text=_gist(text, room))
    return told.model_copy(update={"notice": digest_of(text)})


def _inserted(notice: Notice, facts: list[Fact]) -> list[Fact]:
    told = notice_of(notice.text, min(MOST_SENTENCES - _kept(facts), MOST_OF_A_NOTICE))
    if not told.values["text"]:
        return []
    at = next((at for at, fact in enumerate(facts) if fact.pending or fact.suggested), len(facts))
    return [*facts[:at], told, *facts[at:]]


def _kept(facts: list[Fact]) -> int:
    kept = (fact for fact in facts if fact.rank is Rank.ESSENTIAL or fact.pending)
    return sum(count_sentences(fill(WORDING[fact.situation], fact.values)) for fact in kept)


def _gist(text: str, room: int) -> str:
    """All of it if it fits; else the run of sentences with most dates and words of the trade."""
    if room < 1:
        return ""
    if count_sentences(text) <= room:
        return text
    sentences = split_sentences(" ".join(text.split()))
    runs = (
        " ".join(sentences[at : at + length])
        for length in range(1, room + 1)
        for at in range(len(sentences))
    )
    return max((run for run in runs if count_sentences(run) <= room), key=_weight, default="")


def _weight(text: str) -> int:
    return sum(len(pattern.findall(text)) for pattern in (_FIGURE, _WHEN, _SENT, _CLAIM))
