"""Turn a group of clauses into a need."""

import re

from haru_services.supervisor.engines.local.questions_beside import held_by_a_question
from haru_services.supervisor.engines.local.requests.accounting import Account, account_for, role_of
from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.reasons import reason_in
from haru_services.supervisor.engines.local.requests.roles import Role
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance, act_and_hedge
from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.things import specifics_in
from haru_services.supervisor.engines.local.topics.aspects import aspects_in, depends_on_tier
from haru_services.supervisor.engines.local.topics.choice import settle_topic
from haru_services.supervisor.engines.local.topics.cues import cues_in
from haru_services.supervisor.engines.local.topics.groups import Group
from haru_shared.messages.plan import FAULTS, Act, Aspect, Hedge, Hold, Need, Reason
from haru_shared.messages.topics import (
    CHANGES,
    FOR_STAFF,
    MONEY_BACK,
    QUESTIONS,
    TALK,
    TROUBLES,
    Topic,
)

_CONTENT = re.compile(
    r"좋[아은고네습]|괜찮|잘(?:맞|쓰|입|신|받|왔|먹)|마음에(?:들|드|듭)|예[쁘뻐쁜]|이[쁘뻐쁜]|"
    r"만족|맛있|멀쩡"
)
_COMPARES = re.compile(r"(?:랑|[과와에])잘?안(?:맞|어울|들어가)|(?<!생각)보다")
_MAY_BE_A_COMPLAINT = (Topic.PROBLEM, Topic.UNCLEAR)
_REMARKS = (Topic.REMARK, Topic.GRIEVANCE)
_MAY_BE_A_REMARK = (*_MAY_BE_A_COMPLAINT, *_REMARKS, Topic.PRODUCT, Topic.OFF_TOPIC)
_MAY_HIDE_A_COMPLAINT = (Topic.STOCK, Topic.PRODUCT, Topic.ORDERS, Topic.POLICY, *_REMARKS)
_MATTERS = (
    {Topic.DELIVERY, Topic.LEAD_TIME},
    {Topic.DEPOSIT},
    {Topic.ORDER_NOTE},
    {Topic.CLAIM_STATUS},
)
_A_COUNT = re.compile(r"(?:\d|[한두세네])[개벌장]|하나")


def needs_of(groups: list[Group], text: str) -> list[Need]:
    needs: list[Need] = []
    groups = _settled(groups)
    for group in groups:
        need = _need_of(group, _beside(group, groups), text)
        if not need.hold and (held := held_by_a_question(group, groups)):
            need = need.model_copy(update={"hold": held.hold, "obstacle": held.obstacle})
        if needs and _goes_on_about(needs[-1], need):
            words = " ".join([*needs[-1].things, need.words])
            need = need.model_copy(update={"things": needs[-1].things, "words": words})
        if need not in needs:
            needs.append(need)
        if {Aspect.COST, Aspect.DEADLINE} & set(need.aspects):
            # "교환이랑 반품 배송비가 각각 얼마예요?"
            needs += [need.model_copy(update={"topic": other}) for other in group.head.either[1:]]
    return needs


def _settled(groups: list[Group]) -> list[Group]:
    """The groups with their topics. A matter that is put in two ways is one need."""
    settled: list[Group] = []
    for group in groups:
        settle_topic(group)
        if settled and _names_what_to_cancel(settled[-1], group):
            group.parts[:0] = settled.pop().parts
        if settled and _is_one_matter(settled[-1], group):
            settled[-1].parts += group.parts
            if group.topic is Topic.DELIVERY:
                settled[-1].topic = group.topic
        else:
            settled.append(group)
    if any(not group.guessed and group.topic not in TALK for group in settled):
        for group in settled:
            if group.guessed and not group.has_things:
                group.topic = Topic.UNCLEAR  # "너무하신 거 아닌가요?" asks nothing more
    return settled


def _names_what_to_cancel(last: Group, group: Group) -> bool:
    """ "머리핀은 빼 주세요 취소요" is not about packing, nor about the whole order."""
    if group.topic is not Topic.CANCEL or not last.has_things:
        return False
    ours, theirs = {thing for part in last.parts for thing in part.things}, {*group.head.things}
    vague = last.topic in (Topic.ORDER_NOTE, Topic.STAFF_REQUEST, Topic.UNCLEAR)
    return vague and theirs <= ours and mood.is_request(last.head.clause)


def _is_one_matter(last: Group, group: Group) -> bool:
    if {last.topic, group.topic} <= {Topic.PRODUCT, Topic.POLICY}:
        return _asks_the_same(last, group)
    if any(ours.is_about_other_goods(theirs) for ours in last.parts for theirs in group.parts):
        return last.topic is group.topic is Topic.ORDER_NOTE
    return any({last.topic, group.topic} <= matter for matter in _MATTERS)


def _asks_the_same(last: Group, group: Group) -> bool:
    """ "고무인가요? 아니면 나무인가요?", or a title and then its question."""
    ours, theirs = (
        {word for part in each.parts for word in specifics_in(part.clause)}
        for each in (last, group)
    )
    return group.flat.startswith(("아니면", "아님")) or ours <= theirs or theirs <= ours


def _goes_on_about(last: Need, need: Need) -> bool:
    """ "랜턴 언제 와요? 그냥 취소해 주세요" can mean no other order than the lantern's."""
    asked_about = last.act is Act.QUESTION and last.topic in (
        *CHANGES,
        Topic.DELIVERY,
        Topic.ORDERS,
    )
    points_elsewhere = re.search(r"그리고|다른|나머지|전부|모두|어제|오늘|지난|\d{4}", need.words)
    return asked_about and need.topic in CHANGES and not need.things and not points_elsewhere


def _beside(group: Group, groups: list[Group]) -> list[Part]:
    """The clauses of other groups that are no need of their own, and so may bear on this one."""
    if group.stance not in REQUESTS:
        return []
    return [
        part
        for other in groups
        if other is not group
        for part in other.parts
        if _bears_on(group, part, other)
    ]


def _bears_on(request: Group, part: Part, its_group: Group) -> bool:
    if part.is_about_other_goods(request.head):
        # Goods that came in place of those ordered are other goods by their name alone.
        return not its_group.head.mention and role_of(part) is Role.WRONG_ITEM
    if its_group.topic in _MAY_BE_A_REMARK or _leads_up_to(part, its_group, request):
        return True
    telling = (Role.DEFECT, Role.WRONG_ITEM, Role.WEAR, Role.CHASING)
    if its_group.topic is Topic.POLICY and not cues_in(part.clause.flat):
        return role_of(part, charged=False) in (*telling, Role.UNPLACED)
    return its_group.topic in QUESTIONS and role_of(part) in telling


def _leads_up_to(part: Part, its_group: Group, request: Group) -> bool:
    """ "변경이 안 되면 보내지 마시고" before "취소해 주세요"."""
    runs_on = not part.clause.ends_sentence and part.clause.start < request.head.clause.start
    return runs_on and its_group.stance not in REQUESTS and mood.is_conditional(part.clause)


def _need_of(group: Group, beside: list[Part], text: str) -> Need:
    head = group.head
    assert group.topic
    topic = group.topic
    if (
        topic is Topic.CANCEL
        and head.mention
        and head.mention.of_payment
        and "결제한" not in head.clause.flat
    ):
        topic = Topic.REFUND  # "카드 취소" wants the money, and never takes a claim back
    is_change = topic in CHANGES
    about = _about_the_goods(group) if is_change else group.parts
    account = _account(group, about, beside)
    reason = account.reason
    unplaced = group.guessed or topic is Topic.UNCLEAR
    unplaced |= topic is Topic.OFF_TOPIC and group.has_things
    if (unplaced or _only_tells(group)) and reason in FAULTS:
        topic = Topic.PROBLEM
    if topic in (Topic.PRODUCT, Topic.POLICY) and not reason and _tells_of_a_defect(group):
        reason = Reason.DEFECT
    if is_change and group.stance:
        act, hedge = act_and_hedge(group.stance)
    else:
        act, hedge = _act(topic, head), None
    if account.hold is Hold.ADVICE and head.mention and account.obstacle == head.clause.text:
        act, hedge = Act.REMARK, Hedge.REPORTED
    if _keeps_the_goods(group, hedge):
        topic, act, hedge = head.change or Topic.RETURN, Act.REMARK, Hedge.NEGATED
    held = topic in CHANGES or topic is Topic.PROBLEM
    aspects = _aspects(group, topic, reason) if act is Act.QUESTION else []
    shown = [head] if is_change and act is not Act.QUESTION else group.parts
    addresses = [part.clause.address for part in group.parts if part.clause.address]
    words = " ".join(part.clause.words for part in about)
    means_the_rest = is_change and head.means_the_rest
    if means_the_rest and _A_COUNT.search(group.flat):
        about, words = group.parts, " ".join(part.clause.words for part in group.parts)
    elif means_the_rest:
        spared = [thing for part in group.parts for thing in part.things]
        words, about = " ".join([*(f"{thing} 빼고" for thing in spared), "나머지"]), []
    return Need(
        topic=topic,
        act=act,
        span=text[shown[0].clause.start : shown[-1].clause.end],
        words=words,
        things=list(dict.fromkeys(thing for part in about for thing in part.things)),
        specifics=[word for part in group.parts for word in specifics_in(part.clause)],
        hedge=hedge,
        obstacle=account.obstacle if held else None,
        hold=account.hold if held else None,
        alternatives=head.either if group.stance is Stance.EITHER_OR else [],
        aspects=aspects,
        reason=reason,
        address=addresses[-1] if addresses else None,
        by_tier=depends_on_tier(group.flat, topic, aspects),
    )


def _about_the_goods(group: Group) -> list[Part]:
    """The clauses that tell which item is meant. One about other goods must not."""
    head = group.head
    if len(group.parts) == 1:
        return group.parts
    parts = [part for part in group.parts if not part.is_about_other_goods(head)]
    this_time = "이번" in head.clause.flat
    parts = [part for part in parts if part is head or not _names_bystanders(part, this_time)]
    if head.things or group.topic is Topic.WITHDRAW:
        return parts
    parts = [part for part in parts if part is head or not (part.keeps and part.things)]
    faulted = [part for part in parts if part.things and not _CONTENT.search(part.clause.flat)]
    if not faulted:
        return parts
    return [part for part in parts if not (part.things and part not in faulted and part.sets_apart)]


def _names_bystanders(part: Part, this_time: bool) -> bool:
    """The laptop that a case does not fit, or what was bought last time."""
    if this_time and re.search("지난|저번|전에|예전", part.clause.flat):
        return True
    return not part.things and bool(_COMPARES.search(part.clause.flat))


def _account(group: Group, about: list[Part], beside: list[Part]) -> Account:
    # "뚜껑이 깨졌어요, 텀블러 환불해 주세요" tells of a part; "이어폰은 고장 났고" of other goods.
    telling = [part for part in group.parts if part in about or not part.sets_apart]
    assert group.topic
    if group.topic in CHANGES or group.topic in _MAY_BE_A_COMPLAINT or _only_tells(group):
        return account_for(sorted(telling + beside, key=lambda p: p.clause.start), group.topic)
    return Account(reason_in(" ".join(part.clause.plain for part in telling)))


def _only_tells(group: Group) -> bool:
    """ "회색이 들어 있네요" has the words of a question about stock, and asks nothing."""
    if group.topic not in _MAY_HIDE_A_COMPLAINT:
        return False
    last = group.parts[-1]
    # Many put a question mark after everything: "도금이 벗겨지네요?"
    exclaims = last is group.head and last.clause.flat.endswith(("네요", "내요", "습니다"))
    wants = any(part.asks or mood.is_request(part.clause) for part in group.parts)
    return not wants or (exclaims and role_of(last) in (Role.DEFECT, Role.WRONG_ITEM))


def _tells_of_a_defect(group: Group) -> bool:
    """ "세워 뒀는데 혼자 굴러가요. 이게 맞나요?" asks of the goods, and may need a claim."""
    told = (part for part in group.parts if not part.asks)
    return any(role_of(part) is Role.DEFECT for part in told)


def _keeps_the_goods(group: Group, hedge: Hedge | None) -> bool:
    """ "반품 넣었는데 그냥 쓸게요" does not want the claim, whether or not it names one."""
    filed = hedge is Hedge.PAST and group.topic in (Topic.EXCHANGE, *MONEY_BACK)
    if not (filed or group.topic in (Topic.REMARK, Topic.UNCLEAR, Topic.CLAIM_STATUS)):
        return False
    asks = any(part.asks for part in group.parts)
    return not asks and any(role_of(part) is Role.KEEPING for part in group.parts)


def _act(topic: Topic, head: Part) -> Act:
    if topic in TALK | TROUBLES or topic is Topic.PROBLEM:
        if head.asks:
            return Act.QUESTION
        return Act.REQUEST if mood.is_request(head.clause) or topic is Topic.PERSON else Act.REMARK
    return Act.REQUEST if topic in FOR_STAFF or topic is Topic.OVERRIDE else Act.QUESTION


def _aspects(group: Group, topic: Topic, reason: Reason | None) -> list[Aspect]:
    aspects = aspects_in(group.flat, topic)
    if topic not in CHANGES:
        return aspects
    if reason in FAULTS and not re.search("사진|증빙", group.flat):
        aspects = [aspect for aspect in aspects if aspect is not Aspect.CONDITION]
    if group.particular and Aspect.CONDITION not in aspects:
        return [*aspects, Aspect.CONDITION]
    if aspects:
        return aspects
    # A long question that fits no aspect is about some circumstance, which the documents may know.
    asked = group.head.mention.after if group.head.mention else ""
    unusual = len(asked) > 9 and not re.search("싶|려고|려는|문의|있[나어]", group.flat)
    return [Aspect.CONDITION if unusual else Aspect.POSSIBLE]
