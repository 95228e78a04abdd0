"""What waits for staff. Every page shows these counts, so each stops at a thousand."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from haru_services.gateway.console.clock import Clock
from haru_shared.messages.shopkeeping import GUIDE_CLOSED, RULES_CONFIRMED

MOST_COUNTED = 1000

# Conditions on `claims`, by the name of the tab that lists them.
QUEUES = {
    "waiting": "is_open AND status IN ('draft', 'awaiting_approval')",
    "moving": "is_open AND status IN ('accepted', 'approved', 'picked_up', 'received')",
    "due": "is_open AND deadline <= :near_until",
    "flagged": "is_open AND reported_cause IS NOT NULL",
    "todo": "awaiting_entry",
}
# What the menu counts, each claim once. No one has touched an exchange that is `accepted`.
_CALLING = """
    awaiting_entry OR is_open AND (
        status IN ('draft', 'awaiting_approval', 'accepted') OR deadline <= :near_until
        OR reported_cause IS NOT NULL
    )
"""
# On `conversations`: staff hold it, and the customer has had the last word.
AWAITS_REPLY = "held_by IS NOT NULL AND (replied_at IS NULL OR replied_at < at)"

UNANSWERED_POSTS = "state IN ('asked', 'draft')"
_COUNTED = {name: f"claims WHERE {condition}" for name, condition in QUEUES.items()} | {
    "calling": f"claims WHERE {_CALLING}",
    "overdue": "claims WHERE is_open AND deadline < :today",
    "tickets": "claims WHERE status = 'open'",
    "held": "conversations WHERE held_by IS NOT NULL",
    "unanswered": f"conversations WHERE {AWAITS_REPLY}",
    "conflicts": "import_conflicts WHERE NOT settled",
    "posts": f"platform_posts WHERE {UNANSWERED_POSTS}",
    "syncs": "platform_jobs WHERE failures > 2",
}
_COUNTS = ", ".join(
    f"(SELECT count(*) FROM (SELECT FROM {rows} LIMIT {MOST_COUNTED}) few) AS {name}"
    for name, rows in _COUNTED.items()
)
# When each step of the first-run guide is done, in a shop that is no demo.
_STEPS = {
    "own": "TRUE",
    "policies": "EXISTS (SELECT FROM policy_documents)",
    "rules": f"""settings #>> '{{rules,change_of_mind,cite}}' <> ''
        OR EXISTS (SELECT FROM import_state WHERE name = '{RULES_CONFIRMED}')""",
    "goods": "EXISTS (SELECT FROM orders)",
    "tried": "EXISTS (SELECT FROM turns)",
    "widget": """COALESCE(settings ->> 'widget_origins', '[]') <> '[]'
        OR EXISTS (SELECT FROM channel_inquiries)""",
}
_IS_DEMO = """(settings @> '{"demo": true}' AND settings ->> 'today' IS NOT NULL)"""
_GUIDE = ", ".join(f"NOT {_IS_DEMO} AND ({done}) AS did_{step}" for step, done in _STEPS.items())
# From the store, as the published settings trail the switch by a second.
_NOW = sa.text(f"""
    SELECT {_COUNTS}, COALESCE(overrides ->> 'paused', settings ->> 'paused') = 'true' AS paused,
        {_GUIDE}, EXISTS (SELECT FROM import_state WHERE name = '{GUIDE_CLOSED}') AS guide_closed
    FROM shop
""")


def steps_to_do(work: sa.RowMapping) -> list[str]:
    return [step for step in _STEPS if not work[f"did_{step}"]]


async def now(database: AsyncEngine, clock: Clock) -> sa.RowMapping:
    days = {"near_until": clock.near_until, "today": clock.today}
    async with database.connect() as connection:
        return (await connection.execute(_NOW, days)).mappings().one()
