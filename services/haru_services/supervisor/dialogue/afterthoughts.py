"""The message after a new address, when it only adds the unit or who receives."""

from haru_services.supervisor.state.conversation import Conversation, Task
from haru_shared.korean.address import find_addresses
from haru_shared.korean.addressees import names_a_recipient, opens_with_a_name, unit_in
from haru_shared.messages.plan import Act, Need, Plan
from haru_shared.messages.topics import MONEY_BACK, Topic
from haru_shared.public import Kind

_LONGEST_NAME = 8  # with its ending
_SAY_NOTHING_ELSE = (Topic.DETAIL, Topic.UNCLEAR, Topic.OFF_TOPIC, Topic.REMARK, Topic.GREETING)


def added_to_the_address(plan: Plan, text: str, conversation: Conversation) -> list[Task]:
    changed = Kind.ADDRESS_CHANGE in conversation.just_filed
    waiting = [p.task for p in conversation.pending if p.task.need.topic is Topic.ADDRESS_CHANGE]
    before = waiting[0] if waiting and waiting[0].need.address else None
    other_matter = any(need.topic in (*MONEY_BACK, Topic.WITHDRAW) for need in plan.needs)
    if not (changed or before) or other_matter or len(plan.needs) > 2 or find_addresses(text):
        return []
    last = before.need if before else conversation.last
    address = last.address if last and last.topic is Topic.ADDRESS_CHANGE else None
    unit, tasks = unit_in(text), []
    if unit and address and not unit_in(address) and "?" not in text:
        whole = Need(
            topic=Topic.ADDRESS_CHANGE, act=Act.REQUEST, span=text, address=f"{address} {unit}"
        )
        among = before.among if before else conversation.focus.items
        tasks, unit = [Task(need=whole, said=text, among=among, careful=bool(before))], None
    unread = changed and all(n.topic in _SAY_NOTHING_ELSE for n in plan.needs)
    alone = unread and len(text) <= _LONGEST_NAME and opens_with_a_name(text)
    if unit or alone or names_a_recipient(text):
        said = " / ".join([*(said.customer for said in conversation.recent[-1:]), text])
        need = Need(topic=Topic.STAFF_REQUEST, act=Act.REQUEST, span=text)
        tasks.append(Task(need=need, said=said))
    return tasks
