from contextlib import aclosing

import psycopg
import pytest

from haru_services.action.ledger import Ledger
from tests.action.cases import TODAY
from tests.action.worker import action_worker


@pytest.fixture
async def ledger(database_url):
    """The demo shop's ledger, with no streams around it."""
    async with aclosing(Ledger(database_url, TODAY)) as ledger:
        yield ledger


@pytest.fixture
def sql(database_url):
    """Runs a statement, and gives its rows if it has any."""
    with psycopg.connect(database_url, autocommit=True) as connection:

        def run(statement, *values):
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None

        yield run


@pytest.fixture
async def action(redis_url, database_url):
    """The harness with one action worker, plus `ask(request)` and `staff(request)`."""
    async with action_worker(redis_url, database_url) as haru:
        yield haru
