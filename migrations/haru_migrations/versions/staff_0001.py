"""What staff's own filings and corrections keep, and what an import must not bring back."""

import sqlalchemy as sa
from alembic import op

revision = "staff_0001"
down_revision = "ledger_0001"


def upgrade() -> None:
    op.add_column("orders", sa.Column("phone_hash", sa.Text))
    op.create_index(
        "orders_by_phone",
        "orders",
        ["phone_hash"],
        postgresql_where=sa.text("phone_hash IS NOT NULL"),
    )
    op.add_column("claims", sa.Column("reported_cause", sa.Text))
    for name in ("carrier", "tracking_no"):
        op.add_column("claims", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.execute("""
        UPDATE claims c SET carrier = i.carrier, tracking_no = i.tracking_no FROM order_items i
        WHERE c.status = 'replacement_sent' AND i.order_id = c.order_id
            AND i.product_id = c.terms #>> '{items,0,product_id}'
            AND i.option = c.terms ->> 'option' AND i.delivered_on IS NULL
    """)
    op.create_table(
        "claim_notes",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        sa.Column("claim_id", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("exception", sa.Text, nullable=False),
        sa.Index("claim_notes_by_claim", "claim_id"),
    )
    op.create_table(
        "former_values",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        sa.Column("order_id", sa.Text, nullable=False),
        sa.Column("line", sa.Integer, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.Index("former_values_by_order", "order_id"),
    )
    op.create_table(
        "erased_customers",
        sa.Column("customer_id", sa.Text, primary_key=True),
        sa.Column("erased_on", sa.Date, nullable=False),
    )
    op.execute("""
        INSERT INTO erased_customers
        SELECT customer_id, max(audit.at AT TIME ZONE (settings ->> 'timezone'))::date
        FROM audit, shop WHERE action = 'erase_customer' GROUP BY customer_id
    """)
