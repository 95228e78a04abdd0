"""The ledger's records of what happened. The gateway too adds rows to the audit."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from haru_shared.db.tables import metadata

# What a customer said when they asked again about an open claim or ticket. Erasure deletes it.
follow_ups = sa.Table(
    "follow_ups",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("claim_id", sa.Text, nullable=False),
    sa.Column("inquiry_id", sa.Text, nullable=False),
    sa.Column("at", sa.DateTime(True), nullable=False),
    sa.Column("words", sa.Text, nullable=False),
    sa.Index("follow_ups_by_claim", "claim_id"),
)

# What staff wrote with a decision. It shares its `at` with that audit row. Erasure deletes it.
claim_notes = sa.Table(
    "claim_notes",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("claim_id", sa.Text, nullable=False),
    sa.Column("at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    sa.Column("note", sa.Text, nullable=False),  # to the customer
    sa.Column("exception", sa.Text, nullable=False),  # why a rule was set aside
    sa.Index("claim_notes_by_claim", "claim_id"),
)

# No import gives personal details to an order of theirs that was placed by this day.
erased_customers = sa.Table(
    "erased_customers",
    metadata,
    sa.Column("customer_id", sa.Text, primary_key=True),
    sa.Column("erased_on", sa.Date, nullable=False),
)

# Ids and verdicts, never personal text: the database refuses to change or delete a row.
audit = sa.Table(
    "audit",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    sa.Column("by", sa.Text, nullable=False),  # "customer", "staff" or "system"
    sa.Column("actor", sa.Text, nullable=False),  # the customer's id or the staff account
    sa.Column("action", sa.Text, nullable=False),  # a command's kind, a move, or a staff request
    sa.Column("verdict", sa.Text, nullable=False),  # the new status, or why nothing changed
    sa.Column("claim_id", sa.Text),
    sa.Column("customer_id", sa.Text),
    sa.Column("order_id", sa.Text),
    sa.Column("inquiry_id", sa.Text),
    sa.Column("cites", JSONB, nullable=False, server_default="[]"),
    sa.Column("detail", JSONB, nullable=False, server_default="{}"),
    sa.Column("policy_version", sa.BigInteger),
    sa.Column("settings_version", sa.BigInteger),
    sa.Index("audit_by_claim", "claim_id"),
    sa.Index("audit_by_inquiry", "inquiry_id"),
)

outbox = sa.Table(
    "outbox",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("event", JSONB, nullable=False),  # haru_shared.public.Event
    sa.Column("relayed_at", sa.DateTime(True)),
    sa.Column("batch", sa.BigInteger),  # which of the relay's, as Redis counts them
    sa.Index("outbox_by_batch", "batch", postgresql_where=sa.text("batch IS NOT NULL")),
    sa.Index("outbox_unsent", "id", postgresql_where=sa.text("relayed_at IS NULL")),
)

# Kept for good: a request may come again at any time.
idempotency_keys = sa.Table(
    "idempotency_keys",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("report", JSONB, nullable=False),
    sa.Index("idempotency_keys_by_customer", "customer_id"),
)
