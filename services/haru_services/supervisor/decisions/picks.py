"""The goods that an engine picked by id, set against those that the words were matched to."""

from haru_services.supervisor.decisions.changes.requests import eligible_for
from haru_services.supervisor.decisions.items import pick
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match, Target
from haru_shared.messages.plan import Picked
from haru_shared.messages.topics import CHANGES, Topic


def with_picks(task: Task, match: Match, scene: Scene) -> tuple[Task, Match]:
    """A pick settles what a question is about. A change that it alters is read back first."""
    picked = task.need.picked
    if picked is None or not set(picked.products) <= scene.report.products.keys():
        return task, match
    if task.need.topic not in CHANGES | {Topic.PROBLEM}:
        return task, _narrowed(match, picked, scene)
    picks = pick(task, match, scene, eligible_for(task.need.topic, scene)).picks
    ours = {item.key for found in picks for item in found.items}
    theirs = set(_items_of(picked.products, picked, scene))
    if not theirs or (ours and ours <= theirs and not match.unknown):
        return task, match
    if ours and ours <= theirs and task.need.is_request:
        return task, match  # the words that named nothing stay a doubt, for the rules to weigh
    return task.model_copy(update={"careful": True}), _narrowed(match, picked, scene)


def _narrowed(match: Match, picked: Picked, scene: Scene) -> Match:
    targets, left = [], list(picked.products)
    for target in match.targets:
        if ids := [product_id for product_id in target.product_ids if product_id in left]:
            keys = _items_of(ids, picked, scene)
            keys = [key for key in keys if key in target.items] or keys
            targets.append(Target(product_ids=ids, items=keys, quantity=target.quantity))
            left = [product_id for product_id in left if product_id not in ids]
    if left:
        targets.append(Target(product_ids=left, items=_items_of(left, picked, scene)))
    return match.model_copy(update={"targets": targets, "unknown": []})


def _items_of(product_ids: list[str], picked: Picked, scene: Scene) -> list[str]:
    keys = [item.key for item in scene.report.items if item.product_id in product_ids]
    return [key for key in keys if key in picked.items] or keys
