"""Read a message as the answer to what we asked, when it is one."""

import re

from haru_services.supervisor.engines.local.requests.accounting import account_for, role_of
from haru_services.supervisor.engines.local.requests.parts import KEEPS_THE_REST, Part
from haru_services.supervisor.engines.local.requests.reasons import reason_in
from haru_services.supervisor.engines.local.requests.roles import Role
from haru_services.supervisor.engines.local.requests.stance import Stance
from haru_services.supervisor.engines.local.text import short_replies
from haru_services.supervisor.engines.local.text.clauses import ADDRESS_MARK
from haru_services.supervisor.engines.local.text.fragments import is_choice, is_fragment
from haru_services.supervisor.engines.local.text.lexicon import OPTION, PLACE
from haru_services.supervisor.engines.local.text.mood import is_conditional, is_request
from haru_services.supervisor.engines.local.topics.classifier import SURE, chances_of, likeliest
from haru_services.supervisor.engines.local.topics.cues import cues_in
from haru_shared.messages.plan import FAULTS, Act, Awaiting, Hedge, Need, Reason
from haru_shared.messages.topics import FOR_STAFF, QUESTIONS, Topic

_POINTS_AT = re.compile(
    rf"{OPTION}|{PLACE}|{ADDRESS_MARK}|번째|첫|마지막|\d번|둘다|전부|모두|^다(?:요|해)|"
    r"[한두세네\d]개|하나|"
    r"(?:[산큰싼온]|작은|검은|까만|하얀|흰|빨간|파란|노란|중인|비싼|받은|시킨|주문한|위에?|아래|"
    r"앞에?|뒤에?|최근|나중|먼저|어제|오늘)(?:거|것|걸|꺼|건)|\d+[일월]|[A-Za-z]-?\d{3}|\d{4}|"
    r"치수|사이즈[업다]|^(?:엘|엠|에스|엑스엘)(?:로|으로|이?요|$)"
)
# An "if" that no thanks follow, a "but", or a noun that is chosen or singled out.
_STIPULATES = re.compile(
    r"면(?! ?(?:감사|고맙|좋|[되돼됩]))|경우|대신|조건|근데|그런데|말고|빼고"
    r"|(?<![이그대걸바거])(?<!것으)(?:로|만)(?:요|\s|$)"
)
_RULES_OUT = re.compile("(?:말고|빼고|별로|아님|싫음)(?:요|예요|에요|네요|인데요?)?$")
_IS_THERE = re.compile(r"(?:있|없|[되돼]|가능|어때|어떤가).{0,4}$")
_MERE_ENDING = re.compile(
    "그럼|그러면|그리고|근데|아니[라고요]?|아뇨|말고|사이즈|색상?|[걸거]|"
    "(?:[은는도만]|으?로)?(?:이?요|입니다|이에요|예요|어때요?|있[어나]요)?$|^[아네음]"
)


def verdict_in(parts: list[Part], text: str) -> Topic | None:
    """A yes or a no that comes with a comment: "배송비 낼게요, 진행해 주세요"."""
    if not parts or any(
        part.mention or _wonders(part) or is_conditional(part.clause) for part in parts
    ):
        return None
    flat = "".join(part.clause.flat for part in parts)
    if set(cues_in(flat)) - {Topic.POLICY, Topic.STAFF_REQUEST} or short_replies.DELAY.search(flat):
        return None
    if _POINTS_AT.search(re.sub(r"[\d,]+천?원", "", flat)) or reason_in(flat) in FAULTS:
        return None
    refuses = short_replies.STARTS_WITH_NO.match(text)
    if refuses and "그대로" in flat:
        return Topic.NO  # "아뇨, 그대로 진행해 주세요" goes on as before our offer
    if short_replies.is_go_ahead(parts[-1].clause):
        doubtful = refuses or any(part.things or part.keeps for part in parts[:-1])
        return None if doubtful else Topic.YES
    if parts[-1].keeps or (refuses and not is_request(parts[-1].clause) and not parts[-1].things):
        return Topic.NO
    return None


def has_reservation(parts: list[Part], text: str) -> bool:
    """Whether an answer to our offer holds a no, a condition, a question or another choice."""
    flat = "".join(part.clause.flat for part in parts)
    # "그렇게 하죠" has a question's ending, and agrees.
    asks = "?" in text or any(p.asks and not p.clause.flat.endswith(("죠", "지요")) for p in parts)
    return bool(
        asks
        or any(part.keeps for part in parts)
        or short_replies.STARTS_WITH_NO.match(text)
        or short_replies.DELAY.search(flat)
        or _STIPULATES.search(text)
        or _POINTS_AT.search(re.sub(r"[\d,]+천?원", "", flat))
        or reason_in(flat) in FAULTS
    )


def _wonders(part: Part) -> bool:
    return part.asks and not re.search("(?:수없|없겠|해야|내야)(?:죠|지요)$", part.clause.flat)


def detail_in(parts: list[Part], text: str, awaiting: Awaiting | None) -> Need | None:
    """A DETAIL, if the message only names a product, an option, an address or a reason."""
    restated = (Stance.INCIDENTAL,) if awaiting is Awaiting.ITEM else ()  # "취소할 건 랜턴이요"
    if not parts or any(part.mention and part.stance not in restated for part in parts):
        return None
    fragments = all(map(_names_something, parts))
    if awaiting is None and not fragments:
        return None
    flat = "".join(part.clause.flat for part in parts)
    things = list(dict.fromkeys(thing for part in parts for thing in part.things))
    account = account_for(parts, Topic.DETAIL)
    reason = account.reason
    if awaiting is Awaiting.REASON and Role.CHANGE_OF_MIND in map(role_of, parts):
        reason = reason or Reason.CHANGE_OF_MIND
    if awaiting is Awaiting.REASON and not reason and short_replies.STARTS_WITH_NO.match(text):
        reason = None if any(part.keeps for part in parts) else Reason.CHANGE_OF_MIND
    asks = any(part.asks for part in parts) or flat.endswith(("은요", "는요"))
    points = bool(_POINTS_AT.search(flat))
    nominalised = asks and re.search("[는은한된](?:건가|거[죠예에맞])", flat)  # "없는 건가요?"
    if awaiting is None and (nominalised or re.search("배송|택배|결제|발송", flat)):
        return None
    picking = awaiting in (Awaiting.ITEM, Awaiting.OPTION) and points and not asks
    if (cues_in(flat) and not picking) or (
        short_replies.DELAY.search(flat) and not points and not reason
    ):
        return None
    if re.search("언제|얼마|어디|어떻게|왜|뭐|몇|무슨", flat) and asks:
        return None
    if not (
        (fragments and (points or things or reason))
        or (awaiting is Awaiting.REASON and not asks and reason)
        or (awaiting is Awaiting.ADDRESS and not asks and ADDRESS_MARK in flat)
        or (awaiting in (Awaiting.ITEM, Awaiting.OPTION) and not asks and _picks(parts))
        or (awaiting and asks and points and not things and _IS_THERE.search(flat))
    ):
        return None
    if (
        asks
        and awaiting is None
        and not (flat.endswith(("은요", "는요", "도요", "은", "는")) or (points and not things))
    ):
        return None
    if awaiting in (None, Awaiting.YES_OR_NO) and _says_more_than_a_name(parts, flat, things):
        return None
    corrects = points and re.search("말고|잠[깐시]", flat) and is_choice(parts[-1].clause)
    puts_off = short_replies.DELAY.search(flat) and not corrects
    if asks or any(is_conditional(part.clause) for part in parts) or puts_off:
        act = Act.QUESTION
    else:
        chosen = awaiting in (None, Awaiting.YES_OR_NO) and is_choice(parts[-1].clause)
        act = Act.REQUEST if chosen else Act.ANSWER
    topic, hedge = Topic.DETAIL, None
    if awaiting is None and act is Act.REQUEST:
        if things and re.search(f"{OPTION}으?로", flat):
            topic, hedge = Topic.EXCHANGE, Hedge.UNSURE  # "셔츠 L로 해 주세요"
        elif things and not re.search("도(?:같이|똑같이|좀)*(?:해|부탁|진행|접수)", flat):
            return None  # "셔츠 보내 주세요" does not repeat the last request for the shirt
    addresses = [part.clause.address for part in parts if part.clause.address]
    return Need(
        topic=topic,
        hedge=hedge,
        act=act,
        span=text,
        words=" ".join(part.clause.words for part in parts),
        things=things,
        reason=reason,
        obstacle=None if fragments else account.obstacle,
        hold=None if fragments else account.hold,
        address=addresses[-1] if addresses else None,
    )


def _says_more_than_a_name(parts: list[Part], flat: str, things: list[str]) -> bool:
    """ "지퍼가 고장이에요" and "로퍼 정보 좀요" have no verb, and are no fragments."""
    rest = _POINTS_AT.sub("", re.sub("|".join(map(re.escape, things)), "", flat))
    if len(_MERE_ENDING.sub("", rest)) < 2 or is_choice(parts[-1].clause):
        return False
    chances = chances_of([part.clause for part in parts])
    topic = likeliest(chances)
    return chances[topic] >= SURE and topic in QUESTIONS | FOR_STAFF | {
        Topic.PROBLEM,
        Topic.OVERRIDE,
    }


def _names_something(part: Part) -> bool:
    flat = part.clause.flat
    if _RULES_OUT.search(flat):
        return False
    return is_fragment(part.clause) or bool(KEEPS_THE_REST.search(flat))


def _picks(parts: list[Part]) -> bool:
    """ "270이 좋겠어요", or a reason and then the choice: "작아서요, 270으로 주세요"."""
    last = parts[-1]
    named = bool(last.things or _POINTS_AT.search(last.clause.flat))
    liked = re.search(
        "(?:[이가]|이?면)(?:좋겠|좋아|좋을|낫겠|나을|맞을|될것|돼요|됩니다)", last.clause.flat
    )
    return named and (bool(liked) or _names_something(last))
