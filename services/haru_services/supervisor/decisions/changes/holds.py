"""What becomes of a change when some of the message stands in its way. Nothing is written."""

import re
from datetime import timedelta

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.scene import Scene, label
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.offers import ask, offer, ticket_for
from haru_services.supervisor.state.agenda import Change, Fact, Search, Step, say
from haru_shared.messages.commands import Exchange, OpenTicket, Return, Withdraw
from haru_shared.messages.orders import BEFORE_DISPATCH
from haru_shared.messages.plan import FAULTS, Act, Awaiting, Hold, Reason
from haru_shared.messages.policies import PolicyRequest

# Words that can stand in a reply: a short phrase, with no number or sign that could pass for ours.
_QUOTABLE = re.compile(r"[가-힣A-Za-z ]{2,35}")
_JUST_NOW = timedelta(days=1)  # it may be just past midnight


def held_back(steps: list[Step], scene: Scene) -> list[Step]:
    return [each for step in steps for each in (_held(step, scene) if _is_open(step) else [step])]


def _is_open(step: Step) -> bool:
    return isinstance(step, Change) and not isinstance(step.offered.command, OpenTicket)


def _held(step: Step, scene: Scene) -> list[Step]:
    assert isinstance(step, Change)
    need, command = step.task.need, step.offered.command
    charged = isinstance(command, Return | Exchange) and command.reason is Reason.CHANGE_OF_MIND
    if charged and need.hold is Hold.WEAR:
        return [_used(step)]
    if charged and need.hold is Hold.REASON and need.act is Act.REQUEST and not step.then_ask:
        question = ask(say(S.WHICH_REASON), step.task, Awaiting.REASON, nouns.REASON_CHOICES)
        return [step.model_copy(update={"how": "tell", "then_ask": [question]})]
    if step.how != "do" or step.confirmed:
        return [step]
    read_back = step.model_copy(update={"how": "offer"})
    if misfit := _misfit_in_time(step, scene):
        return [misfit, read_back]
    explained = need.reason in FAULTS and need.hold in (Hold.WEAR, Hold.REASON)
    if not need.obstacle or explained:
        return [step]
    return [*_naming(need.obstacle, need.hold), read_back]


def _used(step: Change) -> Change:
    """The rules know nothing of wear. The documents may, and staff can look at the goods."""
    action = nouns.CHANGES[step.task.need.topic]
    told = [say(S.USED_GOODS, action=action)]
    article = Search(
        request=PolicyRequest(question=nouns.USED_GOODS_QUESTION), lead_in=told, otherwise=told
    )
    order_id = getattr(step.offered.command, "order_id", None)
    ticket = ticket_for(step.task, "request", order_id, [step.item])
    requested = step.task.need.act is Act.REQUEST
    question = offer(step.task, ticket, firm=requested, situation=S.OFFER_TICKET)
    return step.model_copy(update={"how": "tell", "caveat": article, "then_ask": [question]})


def _misfit_in_time(step: Change, scene: Scene) -> Fact | None:
    """ "방금 주문한 거" may be an order that has yet to reach us, and then is not this one."""
    words, items = step.task.need.words, scene.items(step.task.among)
    if not items or isinstance(step.offered.command, Withdraw):
        return None
    newest = max(item.ordered_on for item in items)
    waiting = items[0].stage in BEFORE_DISPATCH
    lately = phrases.JUST_ORDERED.search(words) or (waiting and phrases.LATELY.search(words))
    too_old = lately and scene.today - newest > _JUST_NOW
    unsent = waiting and phrases.JUST_RECEIVED.search(words)
    if not (too_old or unsent):
        return None
    return say(S.OTHER_TIME, item=label(items), day=newest.isoformat())


def _naming(obstacle: str, hold: Hold | None) -> list[Fact]:
    words = obstacle.strip(" .,!?~^ㅠㅜㅋㅎ")
    reads_well = hold in (None, Hold.CONDITION) and _QUOTABLE.fullmatch(words)
    if not reads_well or phrases.NOT_OURS_TO_SAY.search(words):
        return []
    return [say(S.OBSTACLE, words=words).useful()]
