"""Gather clauses round the ones that want something: a group becomes one need."""

import re

from haru_services.supervisor.engines.local.requests.parts import Part
from haru_services.supervisor.engines.local.requests.reasons import reason_in
from haru_services.supervisor.engines.local.requests.stance import REQUESTS, Stance
from haru_services.supervisor.engines.local.text.fragments import is_fragment
from haru_services.supervisor.engines.local.text.lexicon import OPTION
from haru_services.supervisor.engines.local.topics.cues import cues_in, is_over
from haru_services.supervisor.engines.local.topics.groups import (
    NEW_SUBJECT,
    Group,
    chases,
    continues,
    is_head,
    is_heading,
)
from haru_services.supervisor.engines.local.topics.harm import tells_of_harm
from haru_shared.messages.topics import MONEY_BACK, TROUBLES, Topic

_STILL_WAITING = re.compile(
    "안(?:들어|[와오왔]|됐|되었|가져|해[주줘])|아직|(?:소식|연락|답|답변)[이도]?없|그대로"
)


def gather(parts: list[Part]) -> list[Group]:
    groups: list[Group] = []
    waiting: list[Part] = []
    last_head = next((part for part in reversed(parts) if is_head(part)), None)
    for part in parts:
        last = groups[-1] if groups else None
        if not last and part is not last_head and is_heading(part):
            waiting.append(part)
            continue
        if last and not waiting and _says_likewise(last, part):
            groups.append(Group(part, [part], last.topic, last.stance))
        elif last and not waiting and (own := _its_own_need(last, part)):
            groups.append(own)
        elif last and continues(last, waiting, part):
            last.parts += [*waiting, part]
        elif is_head(part):
            trouble, waiting = _split_off_trouble(waiting, part)
            aside, waiting = _split_off_other_goods(waiting, part)
            groups += aside + trouble
            if not (trouble and _is_the_remedy(trouble[0], part)):
                groups.append(_open(part, waiting))
        else:
            waiting.append(part)
            continue
        waiting = []
    if waiting and groups:
        trouble, waiting = _split_off_trouble(waiting, groups[-1].head)
        if waiting and NEW_SUBJECT.match(waiting[0].clause.flat) and waiting[0].things:
            trouble.append(_open(waiting[-1], waiting[:-1]))
        else:
            groups[-1].parts += waiting
        return _without_rejected(groups + trouble)
    if waiting:
        head = next((part for part in reversed(waiting) if part.mention), waiting[-1])
        groups.append(Group(head, waiting, head.change, head.stance))
        before, _, after = groups[0].flat.partition(head.clause.flat)
        trails_off = head.clause.flat.endswith(("는데", "는데요"))
        if head.stance is Stance.PAST and _STILL_WAITING.search(before * trails_off + after):
            groups[0].topic, groups[0].stance = Topic.CLAIM_STATUS, Stance.FOLLOW_UP
    return _without_rejected(groups)


def _without_rejected(groups: list[Group]) -> list[Group]:
    """ "교환은 됐고 환불해 주세요" wants one thing, and its first clause may name the product."""
    kept: list[Group] = []
    for group in groups:
        last = kept[-1] if kept else None
        if (
            last
            and last.stance in (Stance.NEGATED, Stance.WAVERING)
            and group.stance in REQUESTS
            and group.topic is not last.topic
            and not group.has_things
            and not re.search(
                "[은는만]|나머지", group.head.mention.before if group.head.mention else ""
            )
        ):
            group.parts[:0] = kept.pop().parts
        kept.append(group)
    return kept


def _says_likewise(last: Group, part: Part) -> bool:
    """ "도마 취소해 주세요. 칼도요"."""
    if last.topic not in MONEY_BACK or part.mention or part.asks or not part.things:
        return False
    too = re.search("도(?:같이|함께|똑같이)?(?:요|해주세요|해줘요?|부탁.*)$", part.clause.flat)
    return bool(too) and is_fragment(part.clause)


def _its_own_need(last: Group, part: Part) -> Group | None:
    """A verbless afterthought about other goods: "장갑은 M으로요", "무드등 재고도요"."""
    flat = part.clause.flat
    if part.mention or part.asks or not part.is_about_other_goods(last.head):
        return None
    if last.stance in REQUESTS and part.sets_apart and re.search(f"{OPTION}으?로요?$", flat):
        return Group(
            part,
            [part],
            Topic.EXCHANGE,
            last.stance if last.topic is Topic.EXCHANGE else Stance.UNSURE,
        )
    cue = next((cue for cue in cues_in(flat) if cue in (Topic.STOCK, Topic.DELIVERY)), None)
    return Group(part, [part], cue) if cue and flat.endswith("도요") else None


def _split_off_other_goods(waiting: list[Part], head: Part) -> tuple[list[Group], list[Part]]:
    """ "도마가 깨졌어요. 칼은 언제 와요?" has something to answer about each."""
    aside, rest = [], []
    for part in waiting:
        flat = part.clause.flat
        if not (head.sets_apart and part.is_about_other_goods(head)):
            rest.append(part)
        elif re.search("안[와왔오]", flat):
            aside.append(Group(part, [part], Topic.DELIVERY))
        elif re.search("(?:언제|어디|얼마).*[고구며]$", flat):
            part.shares_a_question = True  # "이발기는 언제 오고, …"
            aside.append(Group(part, [part]))
        elif not head.mention and reason_in(flat):
            aside.append(Group(part, [part], Topic.PROBLEM))
    return aside, rest


def _open(head: Part, before: list[Part]) -> Group:
    group = Group(head, [*before, head], head.change, head.stance)
    filed = any(
        part.stance is Stance.PAST and not part.is_about_other_goods(head) for part in before
    )
    if head.change in MONEY_BACK and Topic.PAYMENT_TROUBLE in cues_in(head.clause.flat):
        group.topic, group.stance = Topic.PAYMENT_TROUBLE, None
    elif head.stance is Stance.FOLLOW_UP or (filed and chases(head)):
        group.topic, group.stance = Topic.CLAIM_STATUS, Stance.FOLLOW_UP
    return group


def _split_off_trouble(waiting: list[Part], head: Part) -> tuple[list[Group], list[Part]]:
    """Trouble told beside another need is a need of its own."""
    if not waiting:
        return [], []
    flat = "".join(part.clause.flat for part in waiting)
    troubles = (Topic.DANGER,) if is_over(flat) else TROUBLES
    cues = [cue for cue in cues_in(flat) if cue in troubles]
    if Topic.DANGER in cues and not tells_of_harm([part.clause for part in (*waiting, head)]):
        cues.remove(Topic.DANGER)
    if not cues or (not head.mention and not _has_its_own_topic(head)):
        return [], waiting
    trouble = Group(waiting[-1], waiting, cues[0])
    return [trouble], waiting if cues[0] is Topic.DANGER else []


def _has_its_own_topic(head: Part) -> bool:
    flat = head.clause.flat
    return bool(NEW_SUBJECT.match(flat) or set(cues_in(flat)) & {Topic.STOCK, Topic.ACCOUNT})


def _is_the_remedy(trouble: Group, part: Part) -> bool:
    """ "두 번 결제됐어요, 하나 취소해 주세요" asks staff for the money, not to cancel the order."""
    about_money = trouble.topic in (Topic.PAYMENT_TROUBLE, Topic.NOT_RECEIVED)
    other_goods = part.things and all(
        not other.things or other.is_about_other_goods(part) for other in trouble.parts
    )
    resend = part.mention is not None and part.mention.implied and part.change is Topic.EXCHANGE
    if about_money and (part.change in MONEY_BACK or resend) and not other_goods:
        trouble.parts.append(part)
        return True
    return False
