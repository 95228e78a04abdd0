"""The shop's own ids and counts, and the conflicts between an import and the ledger."""

import sqlalchemy as sa
from alembic import op

revision = "imports_0002"
down_revision = "imports_0001"


def upgrade() -> None:
    op.create_table(
        "item_ids",
        sa.Column("order_id", sa.Text, primary_key=True),
        sa.Column("line", sa.Integer, primary_key=True),
        sa.Column("item_id", sa.Text, nullable=False),
    )
    op.create_table(
        "product_aliases",
        sa.Column("alias", sa.Text, primary_key=True),
        sa.Column("product_id", sa.Text, nullable=False),
    )
    op.create_table(
        "listed_stock",
        sa.Column("product_id", sa.Text, primary_key=True),
        sa.Column("options", sa.Text, primary_key=True),
        sa.Column("counted", sa.Integer),
    )
    op.execute("INSERT INTO listed_stock SELECT product_id, options, units FROM stock")
    op.create_table(
        "import_conflicts",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        sa.Column("order_id", sa.Text, nullable=False),
        sa.Column("line", sa.Integer, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("ours", sa.Text, nullable=False),
        sa.Column("theirs", sa.Text, nullable=False),
        sa.Column("claim_id", sa.Text),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
        sa.Column("settled", sa.Boolean, nullable=False, server_default="false"),
        sa.Index("import_conflicts_by_order", "order_id", "line", "subject", unique=True),
    )
    op.execute("GRANT SELECT ON import_conflicts TO haru_reader")
    # A conflict quotes addresses, so it must not outlive the erasure of its order's.
    op.execute("""
        CREATE FUNCTION forget_address_conflicts() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            DELETE FROM import_conflicts WHERE order_id = NEW.order_id AND subject = 'address';
            RETURN NULL;
        END $$
    """)
    op.execute("""
        CREATE TRIGGER address_erased AFTER UPDATE OF address ON orders
        FOR EACH ROW WHEN (NEW.address = '') EXECUTE FUNCTION forget_address_conflicts()
    """)
