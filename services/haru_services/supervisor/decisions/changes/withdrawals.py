"""Taking a claim back."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions import doubts
from haru_services.supervisor.decisions.changes import reversals
from haru_services.supervisor.decisions.changes.commands import How, change
from haru_services.supervisor.decisions.claims import (
    MOST_TOLD,
    attend_to,
    keys_of,
    kinds_named,
    meant,
    named_in,
    numbers_named,
)
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.reply.claim_status import subject_of
from haru_services.supervisor.reply.offers import ask
from haru_services.supervisor.reply.refusals import turned_down
from haru_services.supervisor.state.agenda import Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.actions import Claim
from haru_shared.messages.commands import Withdraw
from haru_shared.messages.orders import Match
from haru_shared.messages.plan import Act, Awaiting, Hedge
from haru_shared.public import Kind

_WITHDRAWABLE_KINDS = (Kind.EXCHANGE, Kind.RETURN, Kind.CANCEL)


def decide_withdrawal(task: Task, match: Match, scene: Scene) -> list[Step]:
    made = _change_meant(task, match, scene)
    if made and (steps := reversals.undo(made, task, scene, named=bool(kinds_named(task)))):
        return steps
    could = [c for c in scene.claims if c.terms.kind in _WITHDRAWABLE_KINDS or c.withdrawable]
    claims = meant(could, task, match)
    live = [claim for claim in claims if claim.withdrawable]
    if not claims:
        return [turned_down(say(S.NOTHING_TO_WITHDRAW), task)]
    live = _narrowed(live, task, match, scene) or claims[:1]
    attend_to(live, scene)
    if len(live) > 1 and not match.everything:
        labels = [subject_of(claim.terms) for claim in live]
        asked = task.model_copy(update={"among": [claim.id for claim in live]})
        return [ask(say(S.WHICH_CLAIM, claims=labels), asked, Awaiting.ITEM, labels)]
    doubtful = task.careful or task.need.hedge is Hedge.UNSURE or _may_mean_other(task, match, live)
    how: How = "do" if task.need.act is Act.REQUEST and not doubtful else "offer"
    return [change(task, Withdraw(claim_id=claim.id), [], how) for claim in live[:MOST_TOLD]]


def _change_meant(task: Task, match: Match, scene: Scene) -> Claim | None:
    """The new address or option that is to be taken back, unless an open claim fits as well."""
    just_filed = set(scene.conversation.just_filed)
    kinds = kinds_named(task) or just_filed
    if Kind.EXCHANGE in kinds:  # what customers call a new option, dispatched or not
        kinds = {*kinds, Kind.OPTION_CHANGE}
    numbers = numbers_named(task)
    claims = [c for c in named_in(scene.claims, task, match) if numbers or c.terms.kind in kinds]
    if not claims or not reversals.is_in_force(claims[0]):
        return None
    rivalled = claims[0].terms.kind not in just_filed and any(c.withdrawable for c in claims)
    return None if rivalled else claims[0]


def _may_mean_other(task: Task, match: Match, claims: list[Claim]) -> bool:
    """The words name goods that we do not know, or another kind of claim than the one open."""
    named = kinds_named(task)
    unknown = not match.targets and doubts.names_unknown_goods(task.need.span, match)
    return unknown or bool(named and claims[0].terms.kind not in named)


def _narrowed(claims: list[Claim], task: Task, match: Match, scene: Scene) -> list[Claim]:
    if task.answering and match.position is not None:
        listed = [claim for number in task.among for claim in claims if claim.id == number]
        if -len(listed) <= match.position < len(listed):
            return [listed[match.position]]
    if match.everything:
        return claims
    described = {key for key, fit in match.option_fits.items() if fit.described}
    for keys in (described, set(scene.focus.items)):
        claims = [claim for claim in claims if keys & set(keys_of(claim))] or claims
    return claims
