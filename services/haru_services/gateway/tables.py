"""The console's tables: staff accounts, and what is copied from the streams."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

metadata = sa.MetaData()

staff = sa.Table(
    "staff",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("password_hash", sa.Text, nullable=False),
    sa.Column("manager", sa.Boolean, nullable=False),
    # Never deleted: the audit log names them, and no one else may get the name.
    sa.Column("disabled", sa.Boolean, nullable=False, server_default="false"),
)

staff_sessions = sa.Table(
    "staff_sessions",
    metadata,
    sa.Column("token_hash", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("expires_at", sa.DateTime(True), nullable=False),
)

turns = sa.Table(
    "turns",
    metadata,
    sa.Column("inquiry_id", sa.Text, primary_key=True),
    sa.Column("conversation_id", sa.Text, nullable=False),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("at", sa.DateTime(True), nullable=False),
    sa.Column("said", sa.Text, nullable=False),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("outcome", sa.Text, nullable=False),
    sa.Column("attachments", JSONB, nullable=False),
    sa.Column("mentions", ARRAY(sa.Text), nullable=False),  # confirmation numbers and order ids
    # For the daily report; see records/rows.py.
    sa.Column("ending", sa.Text, nullable=False),
    sa.Column("topics", ARRAY(sa.Text), nullable=False),
    sa.Column("subjects", ARRAY(sa.Text), nullable=False),
    sa.Column("no_article", sa.Boolean, nullable=False),
    sa.Column("picked", sa.Boolean, nullable=False, server_default="false"),  # a suggestion
    sa.Column("taught", sa.Boolean, nullable=False, server_default="false"),  # its answer was
    sa.Index("turns_by_time", "at"),
    sa.Index("turns_by_conversation", "conversation_id", "at"),
    sa.Index("turns_by_customer", "customer_id", "at"),
)

# Apart from `turns`, whose rows the report reads by the thousand.
traces = sa.Table(
    "traces",
    metadata,
    sa.Column(
        "inquiry_id",
        sa.Text,
        sa.ForeignKey("turns.inquiry_id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("body", sa.Text, nullable=False),  # haru_shared.traces.Trace, as JSON
)

# A turn that staff may teach from. It is the customer's text, and goes when the turn does.
lessons = sa.Table(
    "lessons",
    metadata,
    sa.Column(
        "inquiry_id",
        sa.Text,
        sa.ForeignKey("turns.inquiry_id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("cause", sa.Text, nullable=False),  # see records/lessons.py
    sa.Column("question", sa.Text, nullable=False),
    sa.Column("product_id", sa.Text),
    sa.Column("settled_by", sa.Text),  # who taught or dismissed it
    sa.Column("answer_id", sa.BigInteger),
)

notices = sa.Table(
    "notices",
    metadata,
    sa.Column("notice_id", sa.Text, primary_key=True),
    sa.Column("conversation_id", sa.Text, nullable=False),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("at", sa.DateTime(True), nullable=False),
    sa.Column("author", sa.Text, nullable=False),  # "haru" or "staff"
    sa.Column("staff", sa.Text),
    sa.Column("text", sa.Text, nullable=False),
    sa.Index("notices_by_time", "at"),
    sa.Index("notices_by_conversation", "conversation_id", "at"),
    sa.Index("notices_by_customer", "customer_id"),
)

# Each conversation's latest turn, for lists.
conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("conversation_id", sa.Text, primary_key=True),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("at", sa.DateTime(True), nullable=False),
    sa.Column("said", sa.Text, nullable=False),
    sa.Column("checklist", JSONB, nullable=False),
    sa.Column("held_by", sa.Text),  # as the supervisor last reported it
    sa.Column("takeovers", sa.Integer, nullable=False, server_default="0"),  # likewise
    sa.Column("replied_at", sa.DateTime(True)),  # by staff
    sa.Index("conversations_by_time", "at"),
    sa.Index("conversations_by_customer", "customer_id"),
    sa.Index("conversations_held", "at", postgresql_where=sa.text("held_by IS NOT NULL")),
    sa.Index("conversations_checked", "at", postgresql_where=sa.text("checklist <> '[]'::jsonb")),
)

# What is still on its way from the streams at an erasure is not copied after it.
erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("customer_id", sa.Text, primary_key=True),
    sa.Column("at", sa.DateTime(True), nullable=False),
)

_audit = sa.table(
    "audit", *map(sa.column, ("by", "actor", "action", "verdict")), sa.column("detail", JSONB)
)


def audit_row(actor: str, action: str, **detail: str) -> sa.Insert:
    """For what staff do that never reaches the ledger. With no actor, it is the system's doing."""
    by = "staff" if actor else "system"
    return _audit.insert().values(by=by, actor=actor, action=action, verdict="done", detail=detail)


# What retention and erasure delete from. A turn takes its trace with it.
TRANSCRIPTS = (turns, notices, conversations)
