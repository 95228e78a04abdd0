"""A statement is planned once, perhaps in an empty shop. Its plan must suit a full one too."""

import json
from contextlib import closing

import psycopg
import pytest

from haru_services.action.store import changes, locks, outbox, snapshots
from haru_services.order import store
from haru_shared.db.pipelines import Pipelines

STATEMENTS = [
    locks.LOCK_ROWS,
    snapshots.TO_WRITE,
    snapshots._TO_QUOTE,
    snapshots._HISTORY,
    *changes._WRITES.values(),
    outbox._TAKE,
    store._RECENT_SNAPSHOTS,
    store._STOCKS,
]
ONE_OF_EACH = """
    INSERT INTO claims (id, kind, status, customer_id) VALUES ('T-1', 'ticket', 'open', 'C001');
    INSERT INTO outbox (customer_id, event) VALUES ('C001', '{}');
    INSERT INTO idempotency_keys VALUES ('key', 'C001', '{}');
    ANALYZE
"""


def tables_read_whole(node):
    narrowed = "Index Cond" in node or node.get("Index Name") == "outbox_unsent"
    if node["Node Type"].endswith("Scan") and "Relation Name" in node and not narrowed:
        yield node["Relation Name"]
    for child in node.get("Plans", []):
        yield from tables_read_whole(child)


@pytest.mark.parametrize("state", ["SELECT", "VACUUM ANALYZE", ONE_OF_EACH], ids=["new", "0", "1"])
async def test_no_statement_reads_a_whole_table_that_grows(database_url, state):
    with psycopg.connect(database_url, autocommit=True) as admin:
        admin.execute(state)
    whole = set()

    with closing(Pipelines(database_url, connections=1)) as pipelines:
        for number, statement in enumerate(STATEMENTS):
            await pipelines.rows(f"PREPARE p{number} AS {statement}")
            values = "('[]')" if "$1" in statement else ""
            [[plan]] = await pipelines.rows(f"EXPLAIN (FORMAT JSON) EXECUTE p{number}{values}")
            tables = tables_read_whole(json.loads(plan)[0]["Plan"])
            whole |= {(number, table) for table in tables if table != "shop"}

    assert whole == set()
