"""Which tasks a turn takes on: a bounded number, and in some modes only one route's."""

from haru_prompts.modes import Mode
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.reply.offers import hand_over
from haru_services.supervisor.state.agenda import Errand, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.plan import MAX_NEEDS, Act, Need
from haru_shared.messages.topics import CHANGES, FOR_STAFF, Topic
from haru_shared.public import Inquiry, Outcome

_PERSON = "person"


def _route(need: Need) -> str:
    if need.topic in FOR_STAFF:
        return _PERSON
    if need.topic in CHANGES:
        return _PERSON if need.is_request else "policy"
    if need.topic in (Topic.STOCK, Topic.PRODUCT):
        return "product"
    return "policy" if need.topic in (Topic.POLICY, Topic.LEAD_TIME, Topic.HOURS) else "order"


def take_on(tasks: list[Task], inquiry: Inquiry, mode: Mode) -> tuple[list[Task], list[Errand]]:
    """The tasks to work on, and what becomes of the rest: no part of a message is dropped."""
    if inquiry.attachments and not inquiry.text.strip():
        files = [file.url or file.name for file in inquiry.attachments]
        return [], [_errand(tasks[0], hand_over(tasks[0], "attachment", looked_up=files))]
    if mode.requests == "ticket":
        tasks = [_for_staff(task) for task in tasks]
    rest: list[Errand] = []
    if mode.one_route:
        routes = [_route(task.need) for task in tasks]
        route = _PERSON if _PERSON in routes else routes[0]
        if other := next((task for task in tasks if _route(task.need) != route), None):
            rest.append(_errand(other, say(S.ONE_ROUTE).ending_in(Outcome.ASKED)))
        tasks = [task for task in tasks if _route(task.need) == route]
    if len(tasks) > MAX_NEEDS:
        # Danger first, wherever in a long message it comes.
        tasks = sorted(tasks, key=lambda task: task.need.topic is not Topic.DANGER)
        left = tasks[MAX_NEEDS:]
        unserved = Task(need=left[0].need, said=" / ".join(task.need.span for task in left))
        rest.append(_errand(unserved, hand_over(unserved, "request")))
    return tasks[:MAX_NEEDS], rest


def _for_staff(task: Task) -> Task:
    if task.need.topic not in CHANGES or not task.need.is_request or task.accepted:
        return task
    need = task.need.model_copy(update={"topic": Topic.STAFF_REQUEST, "act": Act.REQUEST})
    return task.model_copy(update={"need": need})


def _errand(task: Task, step: Step) -> Errand:
    return Errand(need=task.need, steps=[step])
