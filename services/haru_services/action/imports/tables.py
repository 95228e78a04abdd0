"""What imports keep for themselves."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from haru_shared.db.tables import metadata

# Such as what the shop folder held at the last setup.
import_state = sa.Table(
    "import_state",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", JSONB, nullable=False),
)

# An export's id for a product that the product list knows under another.
product_aliases = sa.Table(
    "product_aliases",
    metadata,
    sa.Column("alias", sa.Text, primary_key=True),
    sa.Column("product_id", sa.Text, nullable=False),
)

# The rows of `stock` that a product list gave. The others were only seen in orders.
listed_stock = sa.Table(
    "listed_stock",
    metadata,
    sa.Column("product_id", sa.Text, primary_key=True),
    sa.Column("options", sa.Text, primary_key=True),
    sa.Column("counted", sa.Integer),  # as last imported, before Haru's reservations
)

# Addresses (line 0) and tracking numbers that were replaced. A file with one of them is an old one.
former_values = sa.Table(
    "former_values",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("order_id", sa.Text, nullable=False),
    sa.Column("line", sa.Integer, nullable=False),
    sa.Column("value", sa.Text, nullable=False),
    sa.Index("former_values_by_order", "order_id"),
)

import_conflicts = sa.Table(
    "import_conflicts",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("order_id", sa.Text, nullable=False),
    sa.Column("line", sa.Integer, nullable=False),
    sa.Column("subject", sa.Text, nullable=False),
    sa.Column("ours", sa.Text, nullable=False),
    sa.Column("theirs", sa.Text, nullable=False),
    sa.Column("claim_id", sa.Text),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    # Kept once settled, so that the same export does not raise it again.
    sa.Column("settled", sa.Boolean, nullable=False, server_default="false"),
    sa.Index("import_conflicts_by_order", "order_id", "line", "subject", unique=True),
)
