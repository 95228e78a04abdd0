"""What holds for a turn as a whole: the mode, the turn budget, and one command for one item."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.reply.offers import hand_over, hand_over_instead
from haru_services.supervisor.state.agenda import Change, Errand, Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.commands import OpenTicket, Withdraw


def within_limits(
    errands: list[Errand], tasks: list[Task], scene: Scene, turn_budget: int
) -> list[Errand]:
    limited: list[Errand] = []
    for index, (errand, task) in enumerate(zip(errands, tasks, strict=True)):
        later = [step for other in errands[index + 1 :] for step in other.steps]
        steps = [step for step in errand.steps if not _superseded(step, later)]
        if task.turns >= turn_budget and any(map(_asks_again, steps)):
            steps = [say(S.STILL_STUCK).useful(), hand_over(task, "request")]
        steps = [_in_mode(step, scene) for step in steps]
        limited.append(Errand(need=errand.need, steps=steps))
    return limited


def _asks_again(step: Step) -> bool:
    facts = step.then_ask if isinstance(step, Change) else [step]
    return any(isinstance(f, Fact) and f.pending is not None and f.pending.firm for f in facts)


def _superseded(step: Step, later: list[Step]) -> bool:
    """In "네, 아 반품으로 해 주세요" and in a request made twice, the last word counts."""
    if not isinstance(step, Change) or step.how != "do":
        return False
    return any(isinstance(other, Change) and _same_matter(step, other) for other in later)


def _same_matter(first: Change, second: Change) -> bool:
    one, other = first.offered.command, second.offered.command
    if isinstance(one, OpenTicket) and isinstance(other, OpenTicket):
        return one.category == other.category and second.how == "do"
    if any(isinstance(command, OpenTicket | Withdraw) for command in (one, other)):
        return one == other and second.how == "do"
    if (one.kind == "address_change") != (other.kind == "address_change"):
        return False
    # A yes that comes with a question about the same item is not yet a yes.
    overrides = second.how == "do" or first.task.accepted
    same_quantity = first.task.quantity is None or second.task.quantity is None
    return overrides and same_quantity and bool(set(first.task.among) & set(second.task.among))


def _in_mode(step: Step, scene: Scene) -> Step:
    if not isinstance(step, Change) or isinstance(step.offered.command, OpenTicket):
        return step
    if scene.mode.requests == "ticket" and step.how == "do":
        return hand_over_instead(step)
    if scene.mode.requests in ("look", "ticket") and step.how != "tell":
        return step.model_copy(update={"how": "offer"})
    return step
