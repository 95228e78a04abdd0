"""Whether the customer's tier must be looked up before a question is answered."""

from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.shop import Shop


def depends_on_tier(task: Task, shop: Shop) -> bool:
    words = task.need.wording.casefold()
    return task.need.by_tier or any(tier.casefold() in words for tier in shop.tiers)
