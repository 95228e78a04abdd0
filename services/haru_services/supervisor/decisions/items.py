"""Which of the customer's items a task is about."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions import doubts
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.state.agenda import Fact, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Item, Match, Target
from haru_shared.messages.plan import FAULTS
from haru_shared.messages.topics import Topic

Eligible = Callable[[Item], bool]


@dataclass
class Pick:
    """One thing that the words mean. More than one item is a choice, unless `together`."""

    items: list[Item]
    by: Literal["name", "conversation", "option", "default"]
    together: bool = False
    quantity: int | None = None
    doubtful: bool = False  # the words did not quite fit: read it back before acting


@dataclass
class Picking:
    picks: list[Pick] = field(default_factory=list)
    missing: list[Fact] = field(default_factory=list)  # what was named but never ordered

    @property
    def named(self) -> list[Pick]:
        """Those that the words or the conversation point at."""
        return [found for found in self.picks if found.by != "default"]


def pick(task: Task, match: Match, scene: Scene, eligible: Eligible) -> Picking:
    if not scene.report.items:
        return Picking(missing=[say(S.NO_ORDERS if scene.report.customer else S.NO_CUSTOMER)])
    if not match.targets:
        if match.dated_or_numbered == []:
            return Picking(missing=[say(S.NO_SUCH_ORDER)])
        return Picking(picks=[_unnamed(task, match, scene, eligible)])
    picking = Picking()
    for target in match.targets:
        if found := _named(target, task, match, scene, eligible):
            picking.picks.append(found)
        elif len(target.product_ids) == 1:
            name = scene.report.products[target.product_ids[0]].name
            picking.missing.append(say(S.NOT_ORDERED, item=name))
        else:
            picking.missing.append(say(S.NO_SUCH_ORDER))
    return picking


def _named(
    target: Target, task: Task, match: Match, scene: Scene, eligible: Eligible
) -> Pick | None:
    ordered = [item for item in scene.report.items if item.product_id in target.product_ids]
    ordered = [item for item in ordered if item.key not in match.excluded]
    if not ordered:
        return None
    items = scene.items([key for key in target.items if key not in match.excluded])
    accessory = doubts.names_an_accessory(task.need.span, task.need.things, match.unknown)
    doubtful = not items or (accessory and not any(_option_fits(i, task, match) for i in items))
    items = items or ordered
    if task.answering:
        items = _keep(items, lambda item: item.key in task.among)
    found = _narrow(Pick(items, "name"), task, match, eligible)
    if len(found.items) > 1 and not found.together:
        found.items = _keep(found.items, lambda item: item.key in (task.among or scene.focus.items))
    found.quantity = target.quantity or (match.quantity if len(match.targets) == 1 else None)
    found.doubtful |= doubtful and not _is_fault(task)
    found.doubtful |= match.dated_or_numbered == []
    return found


def _unnamed(task: Task, match: Match, scene: Scene, eligible: Eligible) -> Pick:
    pool = [item for item in scene.report.items if item.key not in match.excluded]
    spoken_of = [i for i in scene.items(task.among or scene.focus.items) if i in pool]
    fitting = [item for item in pool if _option_fits(item, task, match)]
    points_back = bool(phrases.POINTS_BACK.search(task.need.span))
    # The fault of an "아기띠 버클" is the 아기띠's, though a 버클 alone would be other goods.
    unmatched = task.need.things if _is_fault(task) else match.unknown
    if match.dated_or_numbered:
        named = [item for item in pool if item.key in match.dated_or_numbered]
        found = Pick(
            _keep(named, lambda item: item in spoken_of) if task.answering else named, "name"
        )
    elif alike := [item for item in pool if any(_resembles(w, item) for w in unmatched)]:
        # "향수병" for the 향수, "수영모자" for the 수영모. Unless for a fault, it is read back.
        found = _narrow(Pick(alike, "name", doubtful=not _is_fault(task)), task, match, eligible)
        found.quantity = match.quantity
        return found
    elif fitting and not task.answering and not any(item in fitting for item in spoken_of):
        anchored = points_back or scene.focus.source == "order_page"
        found = Pick(fitting, "option", doubtful=bool(spoken_of) and anchored)
    elif spoken_of and (task.answering or not _looks_past(spoken_of, task, match, eligible)):
        found = Pick(spoken_of, "conversation")
    else:
        # "그거" with nothing before it, or after a product that was never ordered.
        unanchored = points_back and match.latest is None and len(pool) > 1
        doubtful = unanchored or bool(scene.focus.products and not scene.focus.items)
        doubtful |= scene.named_unknown_goods and task.need.topic is not Topic.ADDRESS_CHANGE
        found = Pick([item for item in pool if eligible(item)], "default", doubtful=doubtful)
    found = _narrow(found, task, match, eligible)
    found.quantity = match.quantity
    if match.unknown and not _only_parts(found, task, match):
        found.doubtful = True
    return found


def _resembles(word: str, item: Item) -> bool:
    stem = word[:-1]
    return len(stem) > 1 and any(part.endswith(stem) or part == word for part in item.name.split())


def _looks_past(spoken_of: list[Item], task: Task, match: Match, eligible: Eligible) -> bool:
    """Whether the words leave what was last spoken of."""
    if phrases.POINTS_BACK.search(task.need.span) or task.among:
        return False
    if match.latest is not None or (match.everything and task.need.topic is Topic.CANCEL):
        return True
    # No one asks where a parcel is, or to redirect it, of the one that they just said they hold.
    moves_on = task.need.topic in (Topic.ADDRESS_CHANGE, Topic.DELIVERY)
    return moves_on and all(item.delivered_on and not eligible(item) for item in spoken_of)


def _only_parts(found: Pick, task: Task, match: Match) -> bool:
    """ "뚜껑이 깨졌어요" of the tumbler under discussion names no other goods."""
    # A lone syllable beside a fitting option says what the option is of: "촉만 EF로".
    fits = any(_option_fits(item, task, match) for item in found.items)
    in_request = any(w in task.need.span and not (fits and len(w) == 1) for w in match.unknown)
    return found.by != "default" and (_is_fault(task) or not in_request)


def _is_fault(task: Task) -> bool:
    return task.need.reason in FAULTS


def _option_fits(item: Item, task: Task, match: Match) -> bool:
    fit = match.option_fits.get(item.key)
    if fit is None:
        return False
    return bool(fit.wanted) if task.need.topic is Topic.EXCHANGE else bool(fit.described)


def _narrow(found: Pick, task: Task, match: Match, eligible: Eligible) -> Pick:
    items = found.items
    if task.answering and match.position is not None and -len(items) <= match.position < len(items):
        found.items = [items[match.position]]
        return found
    # Asked which of two, a customer describes the one they have; otherwise, the one they want.
    as_source = task.need.topic is Topic.EXCHANGE and not (task.answering and len(items) > 1)

    def described(item: Item) -> bool | None:
        fit = match.option_fits.get(item.key)
        if fit is None:
            return None
        return fit.described_as_source if as_source else fit.described

    if items and all(described(item) is False for item in items) and not _is_fault(task):
        found.doubtful = task.need.topic is not Topic.EXCHANGE
    items = _keep(items, lambda item: bool(described(item)))
    items = _keep(items, eligible)
    if task.need.topic is Topic.EXCHANGE and not match.everything:
        items = _keep(items, lambda item: _option_fits(item, task, match))
    if match.latest is not None and items:
        day = (max if match.latest else min)(item.ordered_on for item in items)
        items = [item for item in items if item.ordered_on == day]
    found.items, found.together = items, match.everything
    found.doubtful |= match.unclear_count and any(item.quantity > 1 for item in items)
    return found


def _keep(items: list[Item], wanted: Callable[[Item], bool]) -> list[Item]:
    """Those that are wanted; all of them if none is."""
    return [item for item in items if wanted(item)] or items
