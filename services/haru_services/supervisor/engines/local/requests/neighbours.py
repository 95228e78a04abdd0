"""Let the clauses round a change correct how it was read by itself."""

import re
from dataclasses import replace

from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.reasons import reason_in
from haru_services.supervisor.engines.local.requests.senses import sense_in_context
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance
from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.fragments import is_fragment
from haru_shared.messages.topics import Topic

RETRACTION = re.compile(
    r"^(?:아+|아니|음)?(?:아니(?:다|에요|요|야)|아닙니다|아냐|됐어요|됐습니다|잠[깐시]만?요?)$|"
    r"잘못보냈(?:네요|어요|습니다)$|무시(?:하세요|해주세요)|이렇게(?:쓰|말하|치|보내)면|"
    r"모르겠(?:다|네|어요)$|농담|장난|생각(?:좀|더)*해볼|고민(?:좀|중|해)|보류|"
    r"아직(?:은)?(?:하지|말)|"
    r"라고(?:할|하려|하면|해야|말하)"
)
_BUY_AGAIN = re.compile(
    r"(?:다시|새로|재|다른).*(?:주문|구매|결제|살|사[려고]|시[킬키])|환불|보내|가져가|수거|회수"
)
_GRIEVANCE = re.compile(
    r"비추|별(?:하나|한개|1개|점)|다신|다시는|사지마|재구매|후기|리뷰|버[렸려릴립]|참고하세요|"
    r"심정|굴뚝"
)
_FIRST_THIS = re.compile(
    r"(?:보고|지나고|[쓰입신]다가?|(?<!부탁|요청)드리고|의논하고|상의하고|확인하고|고나서|"
    r"[본은한]?(?:후|뒤|다음)에?)(?:나서|그때|바로)?$"
)
_SOME_DAY = re.compile(
    r"(?:요일|주말|다음주|담주|다음달|모레)에?(?!.*(?:[산온]|받은|주문한|시킨|도착한|[서라]))"
)
_I_WILL = re.compile("할[게거겁]|하겠|려고")
_ONLY_IF = re.compile(r"(?:면|경우에?만?|때만)요?$|^다만")
_CORRECTION = re.compile(
    r"^아+.{1,10}(?:아니라|아니고|말고).{1,10}$|^아+니.{1,10}요$(?<![어아해네까나]요)"
)
_LESS_THAN_AN_ITEM = re.compile(
    r"(?:부분|차액|일부금액|\d[천만]?원만?|(?:사은|증정|구성|부)품만|(?:포인트|적립금)으?로)"
    r"(?:이라도|라도|좀)?$"
)
_SHORT = 45  # characters: a clipped request is trusted in a message no longer than this


def reconsider(part: Part, earlier: list[Part], later: list[Part]) -> None:
    assert part.mention
    if part.change is Topic.EXCHANGE and not part.things and not part.mention.implied:
        context = "".join(other.clause.flat for other in (*earlier, *later) if not other.mention)
        topic = sense_in_context(part.mention.before, part.clause, context)
        if topic is None:
            part.mention = part.stance = None
            return
        part.mention = replace(part.mention, topic=topic)
    if part.stance is Stance.LINKED:
        part.stance = _linked(part, later)
    if part.change is Topic.CANCEL and _takes_a_claim_back(part, earlier):
        part.mention = replace(part.mention, topic=Topic.WITHDRAW)
    if part.stance not in REQUESTS:
        return
    if (earlier or later) and _is_quoted(part, earlier):
        part.stance = Stance.REPORTED
        return
    if later and later[0].change and re.match("아니면|또는|혹은", later[0].clause.flat):
        part.either = list(dict.fromkeys([part.mention.topic, later[0].change]))
        if later[0].stance in REQUESTS or later[0].stance is Stance.QUESTION:
            part.stance = later[0].stance = Stance.EITHER_OR
    elif any(_takes_it_back(part, o) for o in later if not _has_its_own_subject(o, part)):
        part.stance = Stance.WAVERING
    elif later and _corrects(later[0]):
        part.stance = Stance.WAVERING if later[0].things else Stance.UNSURE
    elif _chases_a_refund(part, earlier + later):
        part.stance = Stance.FOLLOW_UP
    elif _LESS_THAN_AN_ITEM.search(part.mention.before):
        part.stance = Stance.UNSURE
    elif _waits_on_something(part, earlier, later):
        part.stance = Stance.CONDITIONAL
    elif part.means_the_rest or (
        part.stance is not Stance.DEMAND and _is_a_story(part, earlier, later)
    ):
        part.stance = Stance.UNSURE


def _is_quoted(part: Part, earlier: list[Part]) -> bool:
    ahead = re.split("교환|반품|환불|취소|변경|바[꿔꾸꿀]", part.clause.text)[0]
    marks = re.findall(r"(?<!\d)[\"“”‘’「」]", "".join(o.clause.text for o in earlier) + ahead)
    return len(marks) % 2 == 1


def _corrects(part: Part) -> bool:
    """ "아니 XL로요", "아 셔츠가 아니라 바지요"."""
    clause = part.clause
    return not part.mention and bool(_CORRECTION.search(clause.flat)) and is_fragment(clause)


def _waits_on_something(part: Part, earlier: list[Part], later: list[Part]) -> bool:
    """An "if" in another clause, or a step to take first: "받아 보고 반품할게요"."""
    assert part.mention
    leading = _same_sentence(earlier)
    # In "앉으면 삐걱거려서" the "if" is the complaint's.
    if any(mood.is_conditional(other.clause) for other in leading) and not (
        leading[0].clause.flat.endswith(("서", "데")) or reason_in(leading[0].clause.flat)
    ):
        return True
    if later and _ONLY_IF.search(later[0].clause.flat):
        return True
    if earlier and earlier[-1].clause.flat.endswith("면요"):
        return True
    if earlier and not earlier[-1].mention:
        # "오늘 보내 주세요. 아니면 취소할게요", "늦어지나요? 그럼 취소해 주세요"
        follows = "그럼|그러면|그렇다면" if earlier[-1].asks else "아니면|아님"
        if re.match(follows, part.clause.flat) and not earlier[-1].clause.flat.endswith("죠"):
            return True
    if not _I_WILL.search(part.mention.after):
        return False
    # "I will" is a request only when nothing puts it off.
    if earlier and not earlier[-1].mention:
        told = earlier[-1].clause
        threat = re.search("할[거겁]", part.mention.after) or mood.is_conditional(told)
        if threat and not reason_in(told.flat):
            return True
    before = "".join(other.clause.flat for other in earlier[-1:] if not other.clause.ends_sentence)
    return any(_FIRST_THIS.search(words) for words in (before, part.mention.before)) or bool(
        _SOME_DAY.search(part.mention.before)
    )


def _chases_a_refund(part: Part, others: list[Part]) -> bool:
    """ "반품한 거 환불해 주세요" is about the claim already made, and must not start another."""
    assert part.mention
    if part.change is not Topic.REFUND or re.search("이번|또|[것거]도", part.mention.before):
        return False
    return bool(
        re.search("(?:반품|취소)(?:신청|접수)?(?:[한된]|했던|보낸)", part.clause.flat)
    ) or any(
        other.stance is Stance.PAST
        and other.change in (Topic.RETURN, Topic.CANCEL)
        and re.search("했|보냈", other.clause.flat)
        and not other.is_about_other_goods(part)
        for other in others
    )


def _linked(part: Part, later: list[Part]) -> Stance:
    polite = bool(re.search("주시?고|부탁|싶고|테니", part.clause.flat))
    if not later:
        return Stance.DEMAND if polite else Stance.UNSURE
    ends = [other for other in later if other.clause.ends_sentence or other.stance]
    last = ends[0] if ends else later[-1]
    if last.stance in REQUESTS:
        return Stance.DEMAND
    wants = mood.is_request(last.clause) or re.search(
        "(?:게요?|래요?|싶어요|싶습니다|려고요|겠습니다)$", last.clause.flat
    )
    if polite and (wants or last.asks or last.stance in (Stance.CONDITIONAL, Stance.NEGATED)):
        return Stance.DEMAND
    if last.asks:
        filed = last.stance is Stance.FOLLOW_UP and "아직" in last.clause.flat
        return Stance.PAST if filed else Stance.QUESTION
    if wants and (_BUY_AGAIN.search(last.clause.flat) or last.is_about_other_goods(part)):
        return Stance.CONDITIONAL if mood.is_conditional(last.clause) else Stance.DEMAND
    if last.stance in (Stance.WAVERING, Stance.REPORTED):
        return last.stance
    return Stance.UNSURE if wants or "싶" in last.clause.flat else Stance.PAST


def _takes_a_claim_back(part: Part, earlier: list[Part]) -> bool:
    """ "반품 신청했는데 취소해 주세요", "아까 접수한 거 취소요"."""
    assert part.mention
    before = part.mention.before
    if re.search(
        r"(?:신청|접수|요청)(?:[한된]|했던|드린|해둔)?(?:거|것|건|걸)?[을를은는도]?(?:좀|"
        r"그냥)?$|A-\d",
        before,
    ):
        return "주문" not in before
    if "철회" in part.clause.text and not re.search("주문|구매|청약|계약", before):
        return True
    if "주문" in before or part.mention.of_payment:
        return False
    return any(
        other.stance is Stance.PAST
        and other.change is not Topic.ADDRESS_CHANGE
        and not other.is_about_other_goods(part)
        for other in earlier
    )


def _has_its_own_subject(other: Part, part: Part) -> bool:
    contrasted = other.things and re.search("[은는]", other.clause.flat) and not part.things
    return other.is_about_other_goods(part) or bool(contrasted) or "나머지" in other.clause.flat


def _takes_it_back(part: Part, other: Part) -> bool:
    if other.mention:
        changed_mind = other.stance in REQUESTS and re.match("아+니|아아", other.clause.flat)
        denied = other.stance in (Stance.NEGATED, Stance.WAVERING) and other.change is part.change
        return bool(changed_mind) or denied
    if RETRACTION.search(other.clause.flat):
        return True
    stays = re.search("문앞|경비실|현관|색|사이즈|다른건", other.clause.flat)
    return other.keeps and not stays and part.change not in (Topic.WITHDRAW, Topic.ADDRESS_CHANGE)


def _same_sentence(earlier: list[Part]) -> list[Part]:
    found = []
    for other in reversed(earlier):
        if other.clause.ends_sentence or other.mention:
            break
        found.append(other)
    return found


def _is_a_story(part: Part, earlier: list[Part], later: list[Part]) -> bool:
    """A review says "환불하고 싶어요" and "반품합니다" without asking the shop for anything."""
    assert part.mention
    everything = [*earlier, part, *later]
    if any(_GRIEVANCE.search(other.clause.flat) for other in everything):
        return True
    if part.stance is Stance.WISH:
        trails_off = not part.clause.ends_sentence and later and not later[0].asks
        if trails_off and not (
            later[0].stance in REQUESTS
            or is_fragment(later[0].clause)
            or mood.is_request(later[0].clause)
        ):
            return True
        return bool(
            re.search(
                "(?:정말|진짜|너무|당장|확|그냥다|솔직히|같아서는|같아선)$", part.mention.before
            )
        )
    length = sum(len(other.clause.text) for other in everything)
    if part.mention.after.endswith("요"):
        return length > 2 * _SHORT
    return length > _SHORT or (not part.mention.after and (bool(later) and len(everything) > 2))
