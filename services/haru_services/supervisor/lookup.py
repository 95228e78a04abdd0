"""Asking the workers for what the tasks need, and no more."""

import asyncio
from dataclasses import dataclass

from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.dialogue.tiers import depends_on_tier
from haru_services.supervisor.freshness import refresh
from haru_services.supervisor.state.conversation import Conversation, Page, Task
from haru_services.supervisor.workers import Workers
from haru_shared.messages.actions import Claim, Claims, History
from haru_shared.messages.orders import Match, Mention, OrderReport, OrderRequest
from haru_shared.messages.plan import Act, Need
from haru_shared.messages.shop import Shop
from haru_shared.messages.topics import Reads, Topic

# An engine cannot know a chart's words, so the order worker reads these topics for them.
_MAY_BE_OF_SIZE = frozenset(
    {Topic.PRODUCT, Topic.STOCK, Topic.POLICY, Topic.DETAIL, Topic.ORDERS}
    | {Topic.UNCLEAR, Topic.OFF_TOPIC, Topic.REMARK, Topic.STAFF_REQUEST}
)


@dataclass(frozen=True)
class Findings:
    report: OrderReport
    matches: list[Match]  # one for each task
    claims: list[Claim]


def _needs_orders(task: Task, conversation: Conversation, shop: Shop) -> bool:
    topic = task.need.topic
    if topic is Topic.NO:
        return bool(conversation.just_filed) and not task.answering
    of_size = phrases.SIZE.search(task.need.span)
    if topic in _MAY_BE_OF_SIZE and (conversation.focus.products or of_size):
        return True
    if task.need.picked:
        return True
    if topic.traits.reads is not Reads.NAMED_GOODS:
        return topic.traits.reads is not Reads.NOTHING
    if topic is Topic.LEAD_TIME and conversation.focus.products:
        return True
    if topic is Topic.POLICY and depends_on_tier(task, shop):
        return True
    if topic is Topic.LEAD_TIME and phrases.HAS_BOUGHT.search(task.need.words):
        return True
    return bool(task.need.things or phrases.OF_PAYING_IN.search(task.need.words))


def _needs_claims(need: Need) -> bool:
    asks_why = bool(phrases.TURNED_DOWN.search(need.span))
    return need.topic.traits.claims or asks_why or phrases.tells_of_a_late_fault(need)


async def look_up(
    tasks: list[Task],
    customer_id: str,
    conversation: Conversation,
    page: Page | None,
    shop: Shop,
    workers: Workers,
) -> Findings:
    """A newly opened `page` is always looked up, since only the ledger knows its ids."""
    asking = [
        index for index, task in enumerate(tasks) if page or _needs_orders(task, conversation, shop)
    ]
    focus = conversation.focus

    async def orders() -> OrderReport:
        if not asking:
            return OrderReport()
        mentions = [_mention(tasks[index], shop, alone=len(tasks) == 1) for index in asking]
        picks = [task.need.picked for task in tasks if task.need.picked]
        return await workers.order(
            OrderRequest(
                customer_id=customer_id,
                mentions=mentions,
                focus_product_ids=focus.products,
                measured=conversation.measured,
                picked_product_ids=[i for pick in picks for i in pick.products],
                page_product_id=page.product_id if page else None,
                page_order_id=page.order_id if page else None,
                orders_only=all(task.need.topic.traits.reads is Reads.ORDERS for task in tasks),
            )
        )

    async def claims() -> list[Claim]:
        history = await workers.action(History(customer_id=customer_id))
        return history.claims if isinstance(history, Claims) else []

    if any(_needs_claims(task.need) for task in tasks):
        report, filed = await asyncio.gather(orders(), claims())
    else:
        report, filed = await orders(), []
    if await refresh(tasks, customer_id, report, shop, workers):
        report = await orders()
    matches = dict(zip(asking, report.matches, strict=True))
    return Findings(report, [matches.get(i) or Match() for i in range(len(tasks))], filed)


def _mention(task: Task, shop: Shop, *, alone: bool) -> Mention:
    need = task.need
    words = need.words if task.answering or need.address else need.wording
    words = f"{words} {task.question}".strip()
    things = [thing for thing in need.things if thing not in shop.tiers]
    wonders = need.act is Act.QUESTION and need.topic in (Topic.PROBLEM, Topic.EXCHANGE)
    wonders |= need.topic is Topic.EXCHANGE and bool(phrases.ASKS_FOR_ADVICE.search(need.span))
    is_question = need.topic in _MAY_BE_OF_SIZE or (wonders and not task.answering)
    question = (task.said or words) if alone else words
    return Mention(
        words=words, things=things, earlier=task.earlier, question=question * is_question
    )
