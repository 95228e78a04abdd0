"""The shop's data, which several services read. Only the action worker and setup write it."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

metadata = sa.MetaData()

# Workers that only read take this role on every connection.
READER_ROLE = "haru_reader"

shop = sa.Table(
    "shop",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),  # always 1
    sa.Column("settings", JSONB, nullable=False),  # haru_shared.shop.Shop
    # Each goes up in the transaction that changes its subject, so that readers can cache.
    sa.Column("settings_version", sa.BigInteger, nullable=False, server_default="1"),
    sa.Column("catalogue_version", sa.BigInteger, nullable=False, server_default="1"),  # not stock
    sa.Column("policy_version", sa.BigInteger, nullable=False, server_default="1"),
)

customers = sa.Table(
    "customers",
    metadata,
    sa.Column("customer_id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, server_default=""),
    sa.Column("tier", sa.Text),
    sa.Column("points", sa.BigInteger),
)

addresses = sa.Table(
    "addresses",
    metadata,
    sa.Column("customer_id", sa.Text, primary_key=True),
    sa.Column("label", sa.Text, primary_key=True),
    sa.Column("address", sa.Text, nullable=False),
)

products = sa.Table(
    "products",
    metadata,
    sa.Column("product_id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("category", sa.Text, nullable=False, server_default=""),
    sa.Column("description", sa.Text, nullable=False, server_default=""),
)

# A row for each row of products.csv. Options written `a|b` share the row, and so its stock.
stock = sa.Table(
    "stock",
    metadata,
    sa.Column("product_id", sa.Text, primary_key=True),
    sa.Column("options", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, nullable=False, server_default="0"),
    sa.Column("price", sa.BigInteger),
    sa.Column("units", sa.Integer),  # free to promise; NULL is unknown
    sa.Column("restock_on", sa.Date),
)

orders = sa.Table(
    "orders",
    metadata,
    sa.Column("order_id", sa.Text, primary_key=True),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("ordered_on", sa.Date, nullable=False),
    sa.Column("address", sa.Text, nullable=False, server_default=""),
    sa.Column("shipping_paid", sa.BigInteger, nullable=False, server_default="0"),
    sa.Index("orders_by_customer", "customer_id", "ordered_on"),
)

order_items = sa.Table(
    "order_items",
    metadata,
    sa.Column("order_id", sa.Text, primary_key=True),
    sa.Column("line", sa.Integer, primary_key=True),  # from 1
    sa.Column("stage", sa.Text, nullable=False),  # haru_shared.orders.Stage
    sa.Column("product_id", sa.Text, nullable=False),
    sa.Column("option", sa.Text, nullable=False, server_default=""),
    sa.Column("quantity", sa.Integer, nullable=False),
    sa.Column("paid", sa.BigInteger, nullable=False),
    sa.Column("carrier", sa.Text, nullable=False, server_default=""),
    sa.Column("tracking_no", sa.Text, nullable=False, server_default=""),
    sa.Column("expected_on", sa.Date),
    sa.Column("delivered_on", sa.Date),
    sa.Column("open_claim_id", sa.Text),  # an item has one open claim at most
)

claims = sa.Table(
    "claims",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("order_id", sa.Text),
)

policy_documents = sa.Table(
    "policy_documents",
    metadata,
    sa.Column("title", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),  # as Markdown
    sa.Column("version", sa.Text, nullable=False),  # a digest of the body
)
