"""A fault told of goods that have already gone back as a change of mind, however it is put."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.claims import attend_to, named_in
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.claim_status import subject_of
from haru_services.supervisor.reply.offers import hand_over
from haru_services.supervisor.state.agenda import Change, Step, say
from haru_services.supervisor.state.conversation import Offered, Task
from haru_shared.messages.commands import Line, Return
from haru_shared.messages.orders import Match
from haru_shared.messages.plan import Reason
from haru_shared.messages.topics import Topic
from haru_shared.public import Status

_GONE_BACK = (Status.PICKED_UP, Status.RECEIVED, Status.REFUNDED)


def decide_late_fault(task: Task, match: Match, scene: Scene) -> list[Step]:
    """Nothing, unless it is plain which claim is meant."""
    need = task.need
    if not (need.reason and phrases.tells_of_a_late_fault(need)):
        return []
    if need.topic in (Topic.DANGER, Topic.PERSON):
        return []
    claims = [
        claim
        for claim in named_in(scene.claims, task, match)
        if claim.status in _GONE_BACK and claim.terms.reason is Reason.CHANGE_OF_MIND
    ]
    if len(claims) != 1 or not (order_id := claims[0].terms.order_id):
        return []
    attend_to(claims, scene)
    [claim] = claims
    if claim.status is Status.REFUNDED:  # there is no open claim to flag
        found = [f"{claim.id} {subject_of(claim.terms)}"]
        return [say(S.SORRY).extra(), hand_over(task, "request", order_id, found)]
    # The ledger answers with the claim that holds these items, which is then flagged.
    lines = [Line(line=item.line) for item in claim.terms.items]
    command = Return(order_id=order_id, items=lines, reason=need.reason)
    return [Change(how="tell", task=task, offered=Offered(command=command))]
