"""The shop's data, the ledger, and the role that only reads them."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import JSONB

revision = "ledger_0001"
down_revision = None


def upgrade() -> None:
    _create_shop_tables()
    _create_ledger_tables()
    _make_audit_append_only()
    _create_reader_role()


def _create_shop_tables() -> None:
    op.create_table(
        "shop",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("settings", JSONB(), nullable=False),
        sa.Column("settings_version", sa.BigInteger(), server_default="1", nullable=False),
        sa.Column("catalogue_version", sa.BigInteger(), server_default="1", nullable=False),
        sa.Column("policy_version", sa.BigInteger(), server_default="1", nullable=False),
        sa.Column("overrides", JSONB(), server_default="{}", nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "customers",
        sa.Column("customer_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), server_default="", nullable=False),
        sa.Column("tier", sa.Text(), nullable=True),
        sa.Column("points", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("customer_id"),
    )
    op.create_table(
        "addresses",
        sa.Column("customer_id", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("customer_id", "label"),
    )
    op.create_table(
        "products",
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("category", sa.Text(), server_default="", nullable=False),
        sa.Column("description", sa.Text(), server_default="", nullable=False),
        sa.PrimaryKeyConstraint("product_id"),
    )
    op.create_table(
        "stock",
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), server_default="0", nullable=False),
        sa.Column("price", sa.BigInteger(), nullable=True),
        sa.Column("units", sa.Integer(), nullable=True),
        sa.Column("restock_on", sa.Date(), nullable=True),
        sa.PrimaryKeyConstraint("product_id", "options"),
    )
    op.create_table(
        "orders",
        sa.Column("order_id", sa.Text(), nullable=False),
        sa.Column("customer_id", sa.Text(), nullable=False),
        sa.Column("ordered_on", sa.Date(), nullable=False),
        sa.Column("address", sa.Text(), server_default="", nullable=False),
        sa.Column("shipping_paid", sa.BigInteger(), server_default="0", nullable=False),
        sa.PrimaryKeyConstraint("order_id"),
    )
    op.create_index("orders_by_customer", "orders", ["customer_id", "ordered_on"])
    op.create_table(
        "order_items",
        sa.Column("order_id", sa.Text(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("product_id", sa.Text(), nullable=False),
        sa.Column("option", sa.Text(), server_default="", nullable=False),
        sa.Column("quantity", sa.Integer(), nullable=False),
        sa.Column("paid", sa.BigInteger(), nullable=False),
        sa.Column("carrier", sa.Text(), server_default="", nullable=False),
        sa.Column("tracking_no", sa.Text(), server_default="", nullable=False),
        sa.Column("expected_on", sa.Date(), nullable=True),
        sa.Column("delivered_on", sa.Date(), nullable=True),
        sa.Column("open_claim_id", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("order_id", "line"),
    )
    op.create_table(
        "policy_documents",
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("title"),
    )


def _create_ledger_tables() -> None:
    op.execute("CREATE SEQUENCE claim_numbers START 1001")
    op.create_table(
        "claims",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("customer_id", sa.Text(), nullable=False),
        sa.Column("order_id", sa.Text(), nullable=True),
        sa.Column(
            "number",
            sa.BigInteger(),
            server_default=sa.text("nextval('claim_numbers')"),
            nullable=False,
        ),
        sa.Column("inquiry_id", sa.Text(), server_default="", nullable=False),
        sa.Column("conversation_id", sa.Text(), server_default="", nullable=False),
        sa.Column("terms", JSONB(), server_default="{}", nullable=False),
        sa.Column("detail", JSONB(), server_default="{}", nullable=False),
        sa.Column("urgency", sa.Text(), server_default="normal", nullable=False),
        sa.Column("filed_on", sa.Date(), server_default=sa.text("CURRENT_DATE"), nullable=False),
        sa.Column(
            "filed_at", sa.DateTime(timezone=True), server_default=sa.text("now()"), nullable=False
        ),
        sa.Column(
            "moved_at", sa.DateTime(timezone=True), server_default=sa.text("now()"), nullable=False
        ),
        sa.Column("received_on", sa.Date(), nullable=True),
        sa.Column("refund_due", sa.Date(), nullable=True),
        sa.Column("deadline_alert", sa.Text(), nullable=True),
        sa.Column("awaiting_entry", sa.Boolean(), server_default="false", nullable=False),
        sa.Column("waiver_month", sa.Date(), nullable=True),
        sa.Column("shipping_refund", sa.BigInteger(), server_default="0", nullable=False),
        sa.Column("reserved_units", sa.Integer(), server_default="0", nullable=False),
        sa.Column("words", sa.Text(), server_default="", nullable=False),
        sa.Column("address", sa.Text(), nullable=True),
        sa.Column("summary", sa.Text(), server_default="", nullable=False),
        sa.Column("looked_up", JSONB(), server_default="[]", nullable=False),
        sa.Column("note", sa.Text(), server_default="", nullable=False),
        sa.Column(
            "is_open",
            sa.Boolean(),
            sa.Computed(
                "status IN ('draft', 'accepted', 'awaiting_approval', 'approved', 'picked_up',"
                " 'received', 'open')",
                persisted=True,
            ),
            nullable=True,
        ),
        sa.Column(
            "deadline",
            sa.Date(),
            sa.Computed("COALESCE(refund_due, DATE '9999-12-31')", persisted=True),
            nullable=True,
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("claims_by_conversation", "claims", ["conversation_id"])
    op.create_index("claims_by_customer", "claims", ["customer_id", "number"])
    op.create_index("claims_by_day", "claims", ["filed_on"])
    op.create_index("claims_by_number", "claims", ["number"], unique=True)
    op.create_index("claims_by_order", "claims", ["order_id"])
    op.create_index("claims_by_status", "claims", ["status", "deadline", "number"])
    op.create_index(
        "claims_queue", "claims", ["deadline", "number"], postgresql_where=sa.text("is_open")
    )
    op.create_index(
        "claims_to_enter", "claims", ["number"], postgresql_where=sa.text("awaiting_entry")
    )
    op.create_table(
        "follow_ups",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("claim_id", sa.Text(), nullable=False),
        sa.Column("inquiry_id", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("follow_ups_by_claim", "follow_ups", ["claim_id"])
    op.create_table(
        "audit",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column(
            "at", sa.DateTime(timezone=True), server_default=sa.text("now()"), nullable=False
        ),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("claim_id", sa.Text(), nullable=True),
        sa.Column("customer_id", sa.Text(), nullable=True),
        sa.Column("order_id", sa.Text(), nullable=True),
        sa.Column("inquiry_id", sa.Text(), nullable=True),
        sa.Column("cites", JSONB(), server_default="[]", nullable=False),
        sa.Column("detail", JSONB(), server_default="{}", nullable=False),
        sa.Column("policy_version", sa.BigInteger(), nullable=True),
        sa.Column("settings_version", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("audit_by_claim", "audit", ["claim_id"])
    op.create_index("audit_by_inquiry", "audit", ["inquiry_id"])
    op.create_table(
        "outbox",
        sa.Column("id", sa.BigInteger(), sa.Identity(always=False), nullable=False),
        sa.Column("customer_id", sa.Text(), nullable=False),
        sa.Column("event", JSONB(), nullable=False),
        sa.Column("relayed_at", sa.DateTime(timezone=True), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "outbox_unsent", "outbox", ["id"], postgresql_where=sa.text("relayed_at IS NULL")
    )
    op.create_table(
        "idempotency_keys",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("customer_id", sa.Text(), nullable=False),
        sa.Column("report", JSONB(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_index("idempotency_keys_by_customer", "idempotency_keys", ["customer_id"])


def _make_audit_append_only() -> None:
    op.execute("""
        CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            RAISE EXCEPTION 'audit rows cannot be changed or deleted';
        END $$
    """)
    op.execute("""
        CREATE TRIGGER audit_is_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change()
    """)


def _create_reader_role() -> None:
    # Roles belong to the cluster, so another database may have made it, or be making it now.
    # From Postgres 16, a role's creator is a member of it but may not yet SET ROLE to it.
    op.execute("""
        DO $$
        DECLARE
            needed text := CASE WHEN current_setting('server_version_num')::int >= 160000
                THEN 'SET' ELSE 'MEMBER' END;
        BEGIN
            IF to_regrole('haru_reader') IS NULL THEN
                BEGIN
                    CREATE ROLE haru_reader NOLOGIN;
                EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
                END;
            END IF;
            IF NOT pg_has_role('haru_reader', needed) THEN
                BEGIN
                    GRANT haru_reader TO CURRENT_USER;
                EXCEPTION WHEN unique_violation THEN NULL;
                END;
            END IF;
        EXCEPTION WHEN insufficient_privilege THEN
            RAISE EXCEPTION 'Haru needs the role haru_reader. As an administrator, create it'
                ' (CREATE ROLE haru_reader NOLOGIN) and grant it to this database''s owner.';
        END $$
    """)
    op.execute("""
        GRANT SELECT ON shop, customers, addresses, products, stock, orders, order_items,
            policy_documents, claims, follow_ups, audit TO haru_reader
    """)
