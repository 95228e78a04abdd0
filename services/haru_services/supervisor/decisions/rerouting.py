"""What an engine cannot know without the shop's data: whether "X로" is a place or an option."""

from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match
from haru_shared.messages.topics import Topic


def rerouted(task: Task, match: Match) -> Task:
    need = task.need
    if task.answering or need.address or phrases.NAMES_THE_CHANGE.search(need.words):
        return task
    names_an_option = any(fit.wanted for fit in match.option_fits.values())
    if need.topic is Topic.EXCHANGE and match.saved_address and not names_an_option:
        return task.model_copy(
            update={"need": need.model_copy(update={"topic": Topic.ADDRESS_CHANGE})}
        )
    if need.topic is Topic.ADDRESS_CHANGE and names_an_option and not match.saved_address:
        exchange = need.model_copy(update={"topic": Topic.EXCHANGE})
        return task.model_copy(update={"need": exchange, "careful": True})
    return task
