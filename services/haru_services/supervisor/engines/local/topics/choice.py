"""Settle the topic of a group between the grammar, the classifier and the cues."""

import re

from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance
from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.lexicon import OPTION, PLACE, SHOPPING, word_list
from haru_services.supervisor.engines.local.text.things import specifics_in
from haru_services.supervisor.engines.local.topics.classifier import SURE, chances_of, likeliest
from haru_services.supervisor.engines.local.topics.cues import cues_in, is_over
from haru_services.supervisor.engines.local.topics.groups import Group
from haru_services.supervisor.engines.local.topics.harm import tells_of_harm
from haru_shared.korean.despair import voices_despair
from haru_shared.messages.topics import CHANGES, FOR_STAFF, TALK, TROUBLES, Topic

_WEIGHTY = FOR_STAFF | CHANGES | {Topic.OVERRIDE}
_MAY_BE_OVER = TROUBLES - {Topic.DANGER}
_LIKELY = 0.35  # enough for a topic whose answer writes nothing
_WITH_A_CUE = 0.15
_ONLY_STAFF_CAN = re.compile(
    r"(?:수거|회수|교환상품|교환품|사유|계좌|기본배송지|기본주소|회원정보|다음주문|"
    r"다음부터).*(?:로(?:보내|와|오|배송)|변경)|(?:수거|회수|방문)[은는만]?취소"
)
_OF_AN_ORDER = re.compile("교환|반품|환불|주문|배송|주소|사이즈|옵션|색|@")
_OPEN = (Topic.PRODUCT, Topic.POLICY)  # whatever the ledger does not answer
_ALIKE = (
    _OPEN,
    (Topic.DELIVERY, Topic.LEAD_TIME),
    (Topic.STAFF_REQUEST, Topic.ORDER_NOTE),
    (Topic.DEPOSIT, Topic.PAYMENT_TROUBLE),
)
_PLAINLY = 0.8
_TELLING = ("NNG", "NNP", "VV", "VA", "XR")  # "네?" and "뭐요?" have none of these tags
_OF_THE_TERMS = word_list("terms")
_POINT_RULES = re.compile(
    "리뷰|후기|가입|유효|소멸|만료|날아가|없어[지져]|사라[지져]|조건|기준|혜택|퍼센트|적립률|"
    "어떻게[써쓰올]|모여야|모아야|이상|부터|최소"
)
_AS_SUCH_GOODS = re.compile("(?:품|물건|상자|봉투|비닐|놈|아이)으?로")
_OF_TIME_OR_DISPATCH = re.compile(
    r"언제|며칠|몇[일시주]|얼마[나만]|걸[리려릴립]|소요|기간|오늘|당일|금일|[내익]일|낼|모레|요일|욜|주말|"
    r"[번음담]주|\d[일시]|까지|[전안내중][에으엔]|바로|금방|빨[리라]|빠[르른를]|급|늦|오래|"
    r"배송|택배|출[고발]|발송|도착|당배|받"
)
_WISHES = (Topic.ORDER_NOTE, Topic.STAFF_REQUEST)
_TO_BE_TOLD = re.compile("(?:알려|보여|불러|(?:글로|치수|실측).{0,3}적어)좀?[주줘]")
_FOR_A_WISH = 0.3  # a request that Haru cannot place is better passed on than asked about
_WHEN = (Topic.DELIVERY, Topic.LEAD_TIME)
_OF_ARRIVING = re.compile("도착|출고|발송|(?:까지|전에)받|받기까지")
_THE_POINT = 20  # letters at the end of a question
_FAINT = 0.03  # enough against the goods' own topic, if the point is a word of arriving
_OF_A_PARCEL = re.compile("배송|택배|출고|발송")
_OF_A_CLAIM = re.compile(
    "교환|반품|반송|환불|취소|변경|수거|회수|가[져지]|수[리선]|(?i:a/?s)|접수|요청|보냈는|새|재[배발]송"
)
_HOW_OFTEN = re.compile("몇[번회]")
_HAS_ORDERED = re.compile("(?:주문|결제|구매|구입)(?:했|한|완료)|샀|시[켰킨]|제주문")


def settle_topic(group: Group) -> None:
    """Where the grammar found no change the classifier decides; where it did, it may object."""
    head = group.head
    if (
        _ONLY_STAFF_CAN.search(head.clause.flat)
        and mood.is_request(head.clause)
        and not re.search("기본.{0,4}말고|기본.{0,4}로", head.clause.flat)
    ):
        group.topic = Topic.STAFF_REQUEST
    elif group.topic is None or group.stance is Stance.INCIDENTAL:
        group.topic = _topic_of(group)
        ends_on_it = head.mention is not None and head is group.parts[-1]
        is_clipped = (
            head.mention is not None and len(head.mention.after) < 4 and group.topic in CHANGES
        )
        if head.mention and ends_on_it and (group.topic is Topic.UNCLEAR or is_clipped):
            group.topic = head.mention.topic
        elif group.topic in CHANGES and head.mention and not head.asks and len(group.parts) > 1:
            group.topic = Topic.REMARK
        group.stance = Stance.QUESTION if head.asks else Stance.UNSURE
    elif head.mention and head.mention.implied and _is_a_note(group):
        group.topic = Topic.ORDER_NOTE
    elif group.stance in (Stance.QUESTION, Stance.FOLLOW_UP):
        _settle_question(group)
    elif head.mention and group.topic in CHANGES and _is_loose(head):
        preferred = _doubts_a_change([head.clause])
        if preferred is Topic.OFF_TOPIC:
            group.topic = preferred
        elif preferred and group.stance in REQUESTS:
            group.stance = Stance.UNSURE


def _is_a_note(group: Group) -> bool:
    """ "종이 상자로 보내 주세요" names neither an address nor an option."""
    head = group.head
    if (
        head.asks
        or head.clause.address
        or re.search(f"(?:{OPTION}|{PLACE})으?로", head.clause.flat)
    ):
        return False
    if group.topic is Topic.ADDRESS_CHANGE:
        of_goods = _AS_SUCH_GOODS.search(head.clause.flat)  # any other noun may name a place
        return chances_of([head.clause])[Topic.ORDER_NOTE] >= (_LIKELY if of_goods else _PLAINLY)
    return chances_of([part.clause for part in group.parts])[Topic.ORDER_NOTE] >= _PLAINLY


def _settle_question(group: Group) -> None:
    """A question may name a change, and ask what neither the terms nor a claim's status tell."""
    head = group.head
    chances = chances_of([part.clause for part in group.parts])
    is_open = sum(chances[topic] for topic in _OPEN)
    beyond = [
        word
        for word in specifics_in(head.clause)
        if word not in _OF_THE_TERMS and not re.fullmatch(f"{OPTION}|{PLACE}", word)
        if not any(word in thing.lower() for thing in head.things)
    ]
    if group.topic is Topic.CLAIM_STATUS:
        if beyond and is_open >= _PLAINLY:
            group.topic = Topic.POLICY
    elif head.mention and head.mention.implied and _doubts_a_change([head.clause]):
        group.topic = _topic_of(group)  # "금요일 안으로 배송될까요?"
    elif _follows_up(group, chances[Topic.CLAIM_STATUS]):
        group.topic, group.stance = Topic.CLAIM_STATUS, Stance.FOLLOW_UP
    elif chances[Topic.OFF_TOPIC] >= _PLAINLY and _is_loose(head):
        group.topic = Topic.OFF_TOPIC
    else:
        needed = _PLAINLY if "얼마" in head.clause.flat else SURE
        group.particular = bool(beyond or _HOW_OFTEN.search(head.clause.flat)) and is_open >= needed


def _follows_up(group: Group, chance: float) -> bool:
    if group.topic is Topic.WITHDRAW or mood.is_conditional(group.head.clause):
        return False
    morphemes = (morpheme for part in group.parts for morpheme in part.clause.morphemes)
    is_past = any(morpheme.tag == "EP" and morpheme.form in "었았였" for morpheme in morphemes)
    return chance >= (_LIKELY if is_past else _PLAINLY)


def _is_loose(head: Part) -> bool:
    """Whether the words could as well be about something that is not an order."""
    flat = head.clause.flat
    if _OF_AN_ORDER.search(flat):
        return False
    if "취소" in flat:
        return bool(head.things) and head.stance is not Stance.DEMAND
    return not re.search(f"(?:{OPTION}|{PLACE}|걸|거|것)으?로", flat)


def _topic_of(group: Group) -> Topic:
    """The topic of clauses in which the grammar found no change being asked for."""
    clauses, flat = [part.clause for part in group.parts], group.flat
    asks, wants = any(part.asks for part in group.parts), any(map(mood.is_request, clauses))
    supposes = mood.is_conditional(group.head.clause)
    chances, cues = chances_of(clauses), cues_in(flat)
    if not tells_of_harm(clauses):
        if asks and likeliest(chances) is Topic.DANGER:
            return Topic.PRODUCT  # whether the goods are safe for someone
        chances[Topic.DANGER] = 0
        chances = {topic: chance / sum(chances.values()) for topic, chance in chances.items()}
        cues = [cue for cue in cues if cue is not Topic.DANGER]
    elif Topic.DANGER in cues or any(voices_despair(clause.text) for clause in clauses):
        return Topic.DANGER
    open_topic = max(_OPEN, key=chances.__getitem__)
    pooled = _pooled(chances)
    best = likeliest(pooled)
    if chances[best] < SURE:
        best = next((cue for cue in cues if pooled[cue] >= _WITH_A_CUE), best)
    if best is Topic.DELIVERY and Topic.NOT_RECEIVED in cues and chances[Topic.NOT_RECEIVED] > 0.05:
        return Topic.NOT_RECEIVED
    if best is Topic.PRODUCT and _OF_ARRIVING.search(group.head.clause.flat[-_THE_POINT:]):
        best = max(_WHEN, key=chances.__getitem__)
        return best if pooled[best] >= _FAINT else Topic.PRODUCT
    if best is Topic.LEAD_TIME and not _OF_TIME_OR_DISPATCH.search(flat):
        return open_topic  # "사면 케이스도 오나요?" supposes an order, and asks of no day
    if best is Topic.CLAIM_STATUS and _OF_A_PARCEL.search(flat) and not _OF_A_CLAIM.search(flat):
        return Topic.DELIVERY
    if best in _MAY_BE_OVER and is_over(flat):
        return Topic.REMARK
    if asks and not wants and _asks_about_the_rules(best, flat, supposes):
        return Topic.POLICY
    # The ledger tells this customer's balance and parcel, but not what would happen if.
    in_general = {Topic.ACCOUNT: bool(_POINT_RULES.search(flat)), Topic.DELIVERY: asks and supposes}
    if in_general.get(best) and (best is Topic.ACCOUNT or chances[Topic.POLICY] >= _WITH_A_CUE):
        return Topic.POLICY
    if asks and best in (Topic.DELIVERY, Topic.STOCK) and re.search("돈[은이]?언제|돌려받", flat):
        return Topic.CLAIM_STATUS
    needed = _WITH_A_CUE if best in cues else SURE if best in _WEIGHTY else _LIKELY
    if wants and not asks and best in _WISHES and not _TO_BE_TOLD.search(flat):
        needed = min(needed, _FOR_A_WISH)
    if asks and best in TALK and best not in cues:
        needed = 1 if best is Topic.OFF_TOPIC and SHOPPING.search(flat) else SURE
    if best in _OPEN and not (asks or wants or group.has_things):
        needed = SURE  # a bare remark is seldom a question in disguise
    if pooled[best] >= needed:
        return open_topic if best in _OPEN else best
    if asks and any(part.tag.startswith(_TELLING) for c in clauses for part in c.morphemes):
        group.guessed = True
        return open_topic
    return Topic.UNCLEAR


def _pooled(chances: dict[Topic, float]) -> dict[Topic, float]:
    """Doubt between two topics that end alike is no doubt: the likelier gets both chances."""
    pooled = dict(chances)
    for alike in _ALIKE:
        lesser, greater = sorted(alike, key=chances.__getitem__)
        pooled[greater] += pooled[lesser]
    return pooled


def _asks_about_the_rules(best: Topic, flat: str, supposes: bool) -> bool:
    """A question opens no ticket, unless it tells of trouble or politely asks a favour."""
    if best is Topic.ORDER_NOTE:
        return not _HAS_ORDERED.search(flat)
    return best is Topic.STAFF_REQUEST or (supposes and best in FOR_STAFF - {Topic.PERSON})


def _doubts_a_change(clauses: list[Clause]) -> Topic | None:
    """The topic that the classifier prefers, if it sees next to no chance of a change."""
    chances = chances_of(clauses)
    if sum(chances.get(topic, 0) for topic in CHANGES) >= _WITH_A_CUE:
        return None
    return likeliest(chances)
