"""Account for every clause beside a change. One that is left over holds the write back."""

import re
from dataclasses import dataclass

from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.reasons import is_of_fit, reason_in
from haru_services.supervisor.engines.local.requests.roles import (
    Role,
    chances_of_roles,
    is_familiar,
    names_a_flaw,
    negates_damage,
    tells_something,
)
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance
from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.lexicon import OPTION
from haru_shared.messages.plan import FAULTS, Hold, Reason
from haru_shared.messages.topics import Topic

# A fault is the shop's cost and a change of mind the customer's, so between the bars Haru asks.
_SURE = 0.7
_HARMLESS = 0.55
_HARMLESS_THOUGH_UNFAMILIAR = 0.75
_NOT_SUSPECT = 0.25  # enough for a clause that only names things, or where nothing is charged
_LIKELY = 0.5
_FREE_OF_CHARGE = (Topic.ADDRESS_CHANGE, Topic.CANCEL, Topic.WITHDRAW)
_FAULT_OF = {Role.DEFECT: Reason.DEFECT, Role.WRONG_ITEM: Reason.WRONG_ITEM}
# Other people, told to do something themselves and not for the speaker.
_TO_OTHERS = re.compile(
    "(?:(?<!직원|담당|기사|상담)(?<!담당자|상담원)(?:분|님|사람)들|[신는]분|여러분|다들).*"
    "(?:반품|교환|환불|취소)(?:신청)?(?:하|받으)(?:세요|시길|십시오|시기)"
)
_A_FAVOUR_FIRST = re.compile("주(?:시|신다)?면")  # "쿠폰 살려 주시면 취소할게요"
_TO_A_SIZE = re.compile(r"(?:\d호?|[SML]|라지|스몰|미듐|사이즈|치수)으?로")
_A_WISH = ("으면합니다", "으면해요", "으면좋겠어요", "으면좋겠습니다")
_REASONS = (Role.CHANGE_OF_MIND, Role.UNPLACED, *_FAULT_OF)


@dataclass(frozen=True)
class Account:
    reason: Reason | None
    hold: Hold | None = None
    obstacle: str | None = None


def role_of(part: Part, *, charged: bool = True) -> Role:
    if _TO_OTHERS.search(part.clause.flat):
        return Role.ADVICE
    chances = chances_of_roles(part.clause)
    if part.mention and (part.stance not in REQUESTS or not _tells(part)):
        # Its words are about the change, and the grammar has accounted for them.
        return Role.WEAR if chances[Role.WEAR] >= _SURE and _tells(part) else Role.CONTEXT
    if sum(chances[role] for role in _FAULT_OF) >= _SURE:
        if is_of_fit(part.clause.flat):
            return Role.CHANGE_OF_MIND
        if negates_damage(part.clause):
            return Role.UNPLACED
        return Role.CONTEXT if _only_arrived(part) else max(_FAULT_OF, key=chances.__getitem__)
    for role in (Role.WEAR, Role.ADVICE, Role.CHASING, Role.KEEPING):
        if chances[role] >= _LIKELY and tells_something(part.clause):
            return role
    harmless = chances[Role.CONTEXT] + chances[Role.CHANGE_OF_MIND] + chances[Role.KEEPING]
    if harmless >= _bar(part, charged):
        return max((Role.CONTEXT, Role.CHANGE_OF_MIND), key=chances.__getitem__)
    return Role.UNPLACED


def account_for(parts: list[Part], topic: Topic) -> Account:
    """`parts` are all the clauses that may bear on the goods, the request among them."""
    roles = {part: role_of(part, charged=topic not in _FREE_OF_CHARGE) for part in parts}
    reason, doubted = _reason(roles)
    # Whoever calls it a change of mind has placed their own remarks.
    owned = reason is Reason.CHANGE_OF_MIND and any("변심" in part.clause.flat for part in parts)
    settled = reason in FAULTS or owned
    not_back = topic is not Topic.WITHDRAW
    wear_counts = not_back and reason not in FAULTS
    left_over = {
        Hold.ADVICE: [part for part in parts if roles[part] is Role.ADVICE],
        Hold.CHASING: [part for part in parts if roles[part] is Role.CHASING and not_back],
        Hold.WEAR: [part for part in parts if roles[part] is Role.WEAR and wear_counts],
        Hold.REASON: [
            part
            for part in parts
            if not settled and (part in doubted or roles[part] in (Role.UNPLACED, *_FAULT_OF))
        ],
        Hold.CONDITION: [part for part in parts if _sets_a_condition(part, roles[part])],
    }
    for hold in (Hold.WEAR, Hold.CONDITION, Hold.ADVICE, Hold.CHASING, Hold.REASON):
        if left_over[hold]:
            return Account(reason, hold, left_over[hold][0].clause.text)
    return Account(reason)


def _reason(roles: dict[Part, Role]) -> tuple[Reason | None, list[Part]]:
    """The reason, and the clauses whose word for a fault may not be meant of the goods."""
    worded = reason_in(" ".join(part.clause.plain for part in roles))
    naming = [part for part in roles if reason_in(part.clause.plain) in FAULTS]
    if worded in FAULTS:
        return (None, naming) if naming and all(map(_is_misleading, naming)) else (worded, [])
    # A fault that is denied, or told beside a change of mind, is left for the customer to settle.
    told = [_FAULT_OF[role] for part, role in roles.items() if role in _FAULT_OF]
    if not told or naming or worded:
        return worded, []
    wants_a_size = any(_TO_A_SIZE.search(part.clause.flat) for part in roles)
    may_be_fit = wants_a_size and Reason.WRONG_ITEM not in told
    if may_be_fit or Role.WEAR in roles.values():
        return None, []  # then it takes a word for a fault to make it the shop's cost
    return told[-1], []


def _is_misleading(part: Part) -> bool:
    """ "고객센터는 연결이 안 돼요", "불량인가 싶기도 하고"."""
    chances = chances_of_roles(part.clause)
    if names_a_flaw(part.clause):
        return chances[Role.UNPLACED] >= _SURE
    return sum(chances[role] for role in _FAULT_OF) < _NOT_SUSPECT


def _only_arrived(part: Part) -> bool:
    """ "주문한 셔츠가 왔는데" sets the scene, where "회색이 왔는데" may not."""
    flat = part.clause.flat
    leads_in = flat.endswith(("데", "데요")) or not part.things
    return leads_in and not _tells(part) and not re.search(OPTION, flat)


def _tells(part: Part) -> bool:
    clause = part.clause
    if part.mention:  # only what comes before the change: a mistyped ending looks like any verb
        letters = [at for at, letter in enumerate(clause.text) if not letter.isspace()]
        clause = clause.cut(0, letters[min(len(part.mention.before), len(letters) - 1)])
    return tells_something(clause) or names_a_flaw(clause) or "때문" in clause.flat


def _bar(part: Part, charged: bool) -> float:
    """A request, or a clause that only names things, is all but accounted for by its grammar."""
    if part.mention or not (charged and _tells(part)):
        return _NOT_SUSPECT
    return _HARMLESS if is_familiar(part.clause) else _HARMLESS_THOUGH_UNFAMILIAR


def _sets_a_condition(part: Part, role: Role) -> bool:
    """In "앉으면 삐걱거려서" the "if" is the complaint's own."""
    if part.stance is Stance.REPORTED:
        return False
    if part.mention and _A_FAVOUR_FIRST.search(part.mention.before):
        return True
    if not mood.is_conditional(part.clause) or part.asks or part.clause.flat.endswith(_A_WISH):
        return False
    explains = role in _REASONS or part.clause.flat.endswith(
        ("서", "서요", "데", "데요", "대요", "네요")
    )
    return bool(part.mention) or mood.is_request(part.clause) or not explains
