"""The matters that go straight to a person."""

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.items import pick
from haru_services.supervisor.decisions.parcels import whereabouts
from haru_services.supervisor.decisions.scene import Scene, label, only_order_id
from haru_services.supervisor.reply.offers import hand_over
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.korean.despair import voices_despair
from haru_shared.messages.orders import BEFORE_DISPATCH, Match, Stage
from haru_shared.messages.topics import Topic


def decide_for_staff(task: Task, match: Match, scene: Scene) -> list[Step]:
    picks = pick(task, match, scene, lambda _: True).picks if match.targets else []
    items = [item for found in picks for item in found.items]
    if items:
        scene.attend_to(items)
    looked_up = [label(items)] if items else []
    traits = task.need.topic.traits
    assert traits.ticket
    ticket = hand_over(task, traits.ticket, only_order_id(items), looked_up)
    if task.need.topic is Topic.DANGER:
        return [say(S.CARE_FOR_LIFE if voices_despair(task.said) else S.CARE), ticket]
    troubled = traits.trouble and task.need.topic is not Topic.PERSON
    return [say(S.SORRY).extra(), ticket] if troubled else [ticket]


def decide_note(task: Task, match: Match, scene: Scene) -> list[Step]:
    """A wish about packing or checking goes to whoever packs the order."""
    picks = pick(task, match, scene, lambda item: item.stage in BEFORE_DISPATCH).picks
    meant = [item for found in picks for item in found.items]
    unsent = [item for item in scene.report.items if item.stage in BEFORE_DISPATCH]
    # The note's nouns are as often the wrapping, or a part, as the goods.
    items = [item for item in meant if item in unsent] or (meant if match.targets else []) or unsent
    if items:
        scene.attend_to(items)
    ticket = hand_over(task, "request", only_order_id(items), [label(items)] if items else [])
    gone = [item for item in items or scene.report.items if item.stage is Stage.SHIPPED]
    return [*map(Fact.useful, whereabouts(gone[:1], scene)[:1]), ticket]
