"""Conversations played on the workers' own code and a real Postgres, with no stream between them.

It is several times quicker than `haru eval`, and so suits sets of thousands of conversations:
`python -m tests.support.direct SHOP… [--file FILE.yaml] [--today DAY]`.
"""

import argparse
import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from datetime import date
from pathlib import Path

import sqlalchemy as sa
from redis.asyncio import Redis

from haru_prompts.modes import find_mode
from haru_services.action.knowledge.sharing import SharedKnowledge
from haru_services.action.ledger import Ledger
from haru_services.action.store.tables import outbox
from haru_services.cli.evaluation.checkpoint import Checkpoint
from haru_services.cli.evaluation.conversations import read_conversations
from haru_services.cli.evaluation.judging import Played, judge
from haru_services.cli.evaluation.reporting import failure_lines
from haru_services.order.lookup import Lookup
from haru_services.order.store import Store
from haru_services.policy.library import Library
from haru_services.policy.search.vectors import open_qdrant
from haru_services.supervisor.engines.base import Language
from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_services.supervisor.settings import SupervisorSettings
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation
from haru_services.supervisor.turn import take_turn
from haru_services.supervisor.workers import Workers
from haru_shared.db import postgres
from haru_shared.messages.actions import Execute, History, Quote
from haru_shared.messages.knowledge import KNOWLEDGE_KEY, Knowledge
from haru_shared.messages.orders import OrderRequest
from haru_shared.messages.policies import PolicyRequest
from haru_shared.public import Event, Inquiry
from tests.support.servers import Databases, run_postgres, run_redis


class Caller:
    """Stands where the streams would, and calls each worker's use case."""

    def __init__(self, ledger, today):
        self._handlers = {
            OrderRequest: Lookup(Store(ledger.reader), today).report,
            PolicyRequest: Library(ledger.reader, open_qdrant("")).answer,
            Execute: ledger.execute,
            Quote: ledger.quote,
            History: ledger.history,
        }
        self.has_written = False

    async def ask(self, _stream, request, _report_type):
        self.has_written |= isinstance(request, Execute)
        return await self._handlers[type(request)](request)


async def play_directly(redis_url, database_url, conversations, today=None):
    async with AsyncExitStack() as cleanup:
        redis = await cleanup.enter_async_context(Redis.from_url(redis_url))
        ledger, database = Ledger(database_url, today), postgres.connect(database_url)
        cleanup.push_async_callback(ledger.aclose)
        cleanup.push_async_callback(database.dispose)
        await SharedKnowledge(ledger.reader, redis).share()
        knowledge = Knowledge.model_validate_json(await redis.hget(KNOWLEDGE_KEY, "data"))
        shop, engine, caller = await ledger.shop(), LocalEngine(), Caller(ledger, today)
        settings, checkpoint = SupervisorSettings(), Checkpoint(database, redis)
        await checkpoint.take()

        async def play(inquiry, state):
            context = Context(
                inquiry=inquiry,
                shop=shop,
                now=shop.now(today),
                mode=find_mode(shop.mode, shop.modes),
                conversation=state,
                memory=[],
                turn_budget=settings.turn_budget,
                offer_seconds=settings.offer_seconds,
                knowledge=knowledge,
            )
            result = await take_turn(
                context, Language(engine, context), Workers(caller), None, _keep
            )
            written = await _written(database, inquiry) if caller.has_written else []
            # Through JSON, as Redis would keep it.
            state = Conversation.model_validate_json(result.conversation.model_dump_json())
            return Played(inquiry.text, result.trace.reply, written), state

        results = []
        for number, conversation in enumerate(conversations):
            state, turns = Conversation(), []
            for inquiry in _inquiries(conversation, f"direct-{number}"):
                played, state = await play(inquiry, state)
                turns.append(played)
            results.append(judge(conversation, turns))
            if caller.has_written:
                await checkpoint.restore()
                caller.has_written = False
        return results


async def _keep(_agenda):
    """No turn is tried twice here, so its agenda need not be stored."""


def _inquiries(conversation, name):
    for number, turn in enumerate(conversation.turns):
        yield Inquiry(
            inquiry_id=f"{name}.{number}",
            conversation_id=name,
            customer_id=conversation.customer,
            text=turn.say,
            product_id=turn.product,
            order_id=turn.order,
        )


async def _written(database, inquiry):
    """The first event of each number that this inquiry was given."""
    async with database.begin() as connection:
        rows = await connection.scalars(sa.select(outbox.c.event).order_by(outbox.c.id))
    first = {}
    for event in map(Event.model_validate, rows):
        first.setdefault(event.id, event)
    return [event for event in first.values() if event.inquiry_id == inquiry.inquiry_id]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shops", type=Path, nargs="+")
    parser.add_argument("--file", type=Path, help="default: conversations.yaml in each shop")
    parser.add_argument("--today", type=date.fromisoformat)
    options = parser.parse_args()
    with run_redis() as redis_url, run_postgres() as server_url:
        databases = Databases(server_url)
        for shop in options.shops:
            conversations = read_conversations(options.file or shop / "conversations.yaml")
            playing = play_directly(
                redis_url, databases.holding(shop), conversations, options.today
            )
            results = asyncio.run(playing)
            print(*(line for result in results for line in failure_lines(result)), sep="\n")
            print(shop.name, dict(Counter(str(result.verdict) for result in results)), flush=True)


if __name__ == "__main__":
    main()
