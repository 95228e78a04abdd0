"""A customer may be on any product's page while writing about any order, so that page alone
never decides which item is changed."""

from haru_services.supervisor.decisions.changes.requests import eligible_for
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.state.conversation import Focus, Task
from haru_shared.messages.orders import Match
from haru_shared.messages.topics import CHANGES, Topic


def apart_from_the_page(task: Task, match: Match, scene: Scene) -> Task:
    """Moves the focus off the page, or has the change read back."""
    need, before = task.need, scene.conversation.focus
    if scene.focus.source != "product_page" or need.topic not in CHANGES or task.among:
        return task
    if not match.targets and phrases.POINTS_AT_THE_PAGE.search(need.wording):
        return task
    on_the_page = scene.items(scene.focus.items)
    of_an_order = need.topic is Topic.ADDRESS_CHANGE or phrases.THE_ORDER.search(need.span)
    if before.items and before.source != "product_page":
        scene.focus = before
    elif match.targets or need.topic is Topic.WITHDRAW:
        scene.focus = Focus()
    elif of_an_order and not any(map(eligible_for(need.topic, scene), on_the_page)):
        scene.focus = Focus() if not on_the_page else Focus(products=scene.focus.products)
    elif any(item not in on_the_page for item in scene.live_items):
        return task.model_copy(update={"careful": True})
    return task
