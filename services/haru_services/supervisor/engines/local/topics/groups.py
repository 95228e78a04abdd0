"""A group of clauses that makes one need, and whether a further clause belongs to it."""

import re
from dataclasses import dataclass, field

from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance
from haru_services.supervisor.engines.local.text import mood, short_replies
from haru_services.supervisor.engines.local.text.fragments import is_fragment
from haru_services.supervisor.engines.local.text.lexicon import OPTION
from haru_services.supervisor.engines.local.topics.aspects import aspects_in
from haru_services.supervisor.engines.local.topics.cues import cues_in, is_over
from haru_shared.messages.plan import Aspect
from haru_shared.messages.topics import MONEY_BACK, TROUBLES, Topic

_BACKGROUND = (None, Stance.PAST, Stance.INCIDENTAL, Stance.REPORTED)
# Asks that mean nothing without the clause beside them.
_EMPTY_ASK = re.compile(
    r"(?:되면|가능하면|있으면|그럼|이거|이건|좀|빨리|빠른|빠르게|얼른|꼭|제발|최대한|한번|혹시|"
    r"이럴땐|이런경우|제가|잘|도대체|대체|다시)*(?:(?:확인|처리|조치|해결|답변|진행|접수|도와|"
    r"어떻게)?좀?(?:해|"
    r"봐)?(?:주|줘|부탁|바랍|요망).{0,12}|어떻게(?:해|하|할|된|좀|요|$).{0,8}|"
    r"어쩌.{0,3}|어떡.{0,3}|왜(?:이|그)[러런래렇].{0,5}|뭐(?:죠|예요|에요|야|지|임)|뭔가요|"
    r"문의.{0,5}|궁금.{0,4}|말이[되돼].{0,3}|장난.{0,5})"
)
_HEADING = re.compile(
    r"(?!.*(?:[는은인한될을]지|언제|얼마|여부)).*(?:문의|질문|여쭤|여쭙|궁금한[게거점]).{0,7}"
)
_A_CHOICE = re.compile(f"{OPTION}으?로(?:해|부탁|주|줘)")
_RHETORICAL = re.compile(
    "왜이[래러런렇모].{0,3}$|이게(?:뭐|뭔|뭡|말이)|어떻게이[런럴렇]|말이[되돼됩]|"
    "장난(?:하|해|치|합)|너무(?:한거|하신거|하네)|실화"
)
_HEARSAY = re.compile("(?:던데|[다라]는데|텐데|들었는데)요?$")
_IS_THAT_SO = re.compile("(?:그게|이게)?(?:사실|맞|진짜|정말).{0,5}")
NEW_SUBJECT = re.compile(r"그리고|그리구|글고|아참|추가로|또")


@dataclass
class Group:
    head: Part
    parts: list[Part] = field(default_factory=list)  # the head too, in message order
    topic: Topic | None = None  # when grammar has settled it
    stance: Stance | None = None
    guessed: bool = False  # a question that fitted no topic
    particular: bool = False  # it asks more of a change than its period, fee or procedure

    @property
    def flat(self) -> str:
        return "".join(part.clause.flat for part in self.parts)

    @property
    def has_things(self) -> bool:
        return any(part.things for part in self.parts)


def is_head(part: Part) -> bool:
    if part.mention:
        return part.stance not in _BACKGROUND
    if _RHETORICAL.search(part.clause.flat) or (
        (part.keeps or is_over(part.clause.flat)) and not part.asks
    ):
        return False
    if not part.asks and _A_CHOICE.search(part.clause.flat):
        return False  # "그린으로 해 주세요" completes the change beside it
    return part.asks or mood.is_request(part.clause)


def is_heading(part: Part) -> bool:
    """ "배송 문의드려요" only announces the question that follows."""
    return not part.mention and bool(_HEADING.fullmatch(part.clause.flat))


def chases(head: Part) -> bool:
    if head.mention and head.stance is not Stance.QUESTION:
        return False
    return bool(
        re.search(
            "언제(?!까지)|어떻게[됐되돼된]|아직|됐|확인|처리|얼마나|며칠|수거|회수|왜|진행|어디",
            head.clause.flat,
        )
    )


def continues(group: Group, between: list[Part], part: Part) -> bool:
    """Whether `part` says more about the group's need. It may change the group's stance."""
    head = group.head
    if any(other.is_about_other_goods(head) for other in (*between, part)):
        return False
    if part.mention:
        return _same_change(group, between, part)
    if not is_head(part) or NEW_SUBJECT.match(part.clause.flat):
        return False
    flat = part.clause.flat
    if group.topic is None or group.topic is Topic.CLAIM_STATUS:
        return bool(_EMPTY_ASK.fullmatch(flat)) or (group.topic is not None and chases(part))
    if part.asks and _IS_THAT_SO.fullmatch(flat) and _HEARSAY.search(head.clause.flat):
        group.stance = Stance.QUESTION
        return True
    if not part.asks:
        go_on = short_replies.is_go_ahead(part.clause)
        if go_on and group.stance is Stance.UNSURE and not between:
            group.stance = Stance.DEMAND  # "반품하기로 했어요. 접수해 주세요"
        return (
            go_on
            or bool(_EMPTY_ASK.fullmatch(flat))
            or (is_fragment(part.clause) and not cues_in(flat))
        )
    aspects = aspects_in(flat, group.topic)
    cues = set(cues_in(flat))
    in_one_breath = not head.clause.ends_sentence and not cues & set(TROUBLES)
    if Topic.STOCK in cues or (
        group.topic is Topic.EXCHANGE and re.search("있[나어을]", flat) and "수있" not in flat
    ):
        aspects = [Aspect.POSSIBLE]
    elif not in_one_breath and (
        cues - {Topic.POLICY, Topic.CLAIM_STATUS} or (part.things and not head.things)
    ):
        return False
    if group.stance is Stance.DEMAND:
        if re.fullmatch("(?:혹시)?(?:가능|[되돼될]).{0,4}", flat):
            group.stance = Stance.QUESTION
        return bool(_EMPTY_ASK.fullmatch(flat)) or aspects in ([Aspect.POSSIBLE], [Aspect.COST])
    if aspects or in_one_breath or _EMPTY_ASK.fullmatch(flat):
        if group.stance is not Stance.NEGATED and not re.search("확인|문의", flat):
            group.stance = Stance.QUESTION
        return group.stance is not Stance.NEGATED
    return False


def _same_change(group: Group, between: list[Part], part: Part) -> bool:
    assert part.mention
    head = group.head
    if part.stance is Stance.EITHER_OR and group.stance is Stance.EITHER_OR:
        return True
    alike = part.change is group.topic or (
        group.topic in MONEY_BACK and (part.change is Topic.REFUND or part.mention.of_payment)
    )
    if not alike or part.stance in _BACKGROUND:
        return False
    if (
        re.search(r"\d[^,]*[은는도]|[거것건색][은는도]", part.mention.before)
        and head.mention
        and head.mention.before
    ):
        return False  # "검정은 반품하고 흰색도 반품": two items of one product
    if (
        part.things
        and not group.has_things
        and group.stance in REQUESTS
        and "도" in part.mention.before
    ):
        return False
    if part.stance in (Stance.QUESTION, Stance.FOLLOW_UP):
        if group.stance is Stance.DEMAND:
            return part.stance is Stance.QUESTION and not set(
                aspects_in(part.clause.flat, Topic.REFUND)
            ) - {Aspect.COST, Aspect.POSSIBLE}
        group.stance = Stance.QUESTION
    elif part.stance in REQUESTS and group.stance is not Stance.DEMAND:
        if group.stance is Stance.CONDITIONAL and not between:
            return True
        group.head, group.stance = part, part.stance
    return True
