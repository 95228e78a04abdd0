"""The shop's data, which several services read. Only the action worker and setup write it."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

metadata = sa.MetaData()

# Workers that only read take this role in every transaction.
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
    # What staff chose (haru_shared.staff.Controls). It wins over `settings`, and outlives a setup.
    sa.Column("overrides", JSONB, nullable=False, server_default="{}"),
)

customers = sa.Table(
    "customers",
    metadata,
    sa.Column("customer_id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False, server_default=""),
    sa.Column("tier", sa.Text),
    sa.Column("points", sa.BigInteger),
    sa.Column("verified_phone", sa.Text),  # as `orders.phone_hash`
    sa.Index(
        "customers_by_phone",
        "verified_phone",
        unique=True,
        postgresql_where=sa.text("verified_phone IS NOT NULL"),
    ),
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
    sa.Column("phone_hash", sa.Text),  # the buyer's mobile number, as the `tel-…` id made of it
    sa.Column("amounts", sa.Text, nullable=False, server_default="exact"),  # orders.Amounts
    sa.Column("refunded", sa.BigInteger, nullable=False, server_default="0"),  # by the platform
    sa.Column("platform", sa.Text, nullable=False, server_default=""),  # that it was synced from
    sa.Index("orders_by_customer", "customer_id", "ordered_on"),
    sa.Index("orders_by_phone", "phone_hash", postgresql_where=sa.text("phone_hash IS NOT NULL")),
)


def is_order_of(customer_id: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    """Their own, or a platform's under a number that the shop verified, as a `tel-…` id is."""
    verified = sa.select(customers.c.verified_phone).where(customers.c.customer_id == customer_id)
    number = sa.func.coalesce(verified.correlate_except(customers).scalar_subquery(), customer_id)
    by_number = sa.and_(orders.c.phone_hash == number, orders.c.platform != "")
    return sa.or_(orders.c.customer_id == customer_id, by_number)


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
    # The kind of the claim that is open at the platform, if one is.
    sa.Column("platform_claim", sa.Text, nullable=False, server_default=""),
)

# The platform's id of an order's line, by which a later export finds it.
item_ids = sa.Table(
    "item_ids",
    metadata,
    sa.Column("order_id", sa.Text, primary_key=True),
    sa.Column("line", sa.Integer, primary_key=True),
    sa.Column("item_id", sa.Text, nullable=False),
)

claim_numbers = sa.Sequence("claim_numbers", start=1001, metadata=metadata)

# A row for each confirmation number, tickets too.
claims = sa.Table(
    "claims",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("order_id", sa.Text),
    # The digits of `id`, which sort by age.
    sa.Column("number", sa.BigInteger, nullable=False, server_default=claim_numbers.next_value()),
    sa.Column("inquiry_id", sa.Text, nullable=False, server_default=""),
    sa.Column("conversation_id", sa.Text, nullable=False, server_default=""),
    sa.Column("terms", JSONB, nullable=False, server_default="{}"),  # actions.Terms, less `address`
    sa.Column("detail", JSONB, nullable=False, server_default="{}"),  # its events', less the text
    sa.Column("urgency", sa.Text, nullable=False, server_default="normal"),
    sa.Column("filed_on", sa.Date, nullable=False, server_default=sa.func.current_date()),
    sa.Column("filed_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    sa.Column("moved_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    sa.Column("received_on", sa.Date),
    sa.Column("refund_due", sa.Date),
    sa.Column("deadline_alert", sa.Text),  # the last one raised: "near" or "overdue"
    sa.Column("awaiting_entry", sa.Boolean, nullable=False, server_default="false"),  # a to-do
    sa.Column("at_platform", JSONB),  # actions.AtPlatform
    sa.Column("reported_cause", sa.Text),  # a fault told too late for the customer to refile
    # What the claim holds, and gives back if it is withdrawn or rejected.
    sa.Column("waiver_month", sa.Date),
    sa.Column("shipping_refund", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("reserved_units", sa.Integer, nullable=False, server_default="0"),
    # Personal text, which erasure empties.
    sa.Column("words", sa.Text, nullable=False, server_default=""),
    sa.Column("address", sa.Text),
    sa.Column("summary", sa.Text, nullable=False, server_default=""),
    sa.Column("looked_up", JSONB, nullable=False, server_default="[]"),
    sa.Column("note", sa.Text, nullable=False, server_default=""),
    # The parcel that is under way: the goods coming back, and then their replacement.
    sa.Column("carrier", sa.Text, nullable=False, server_default=""),
    sa.Column("tracking_no", sa.Text, nullable=False, server_default=""),
    # For queues: `WHERE is_open ORDER BY deadline, number` is read straight off an index.
    sa.Column(
        "is_open",
        sa.Boolean,
        sa.Computed(
            "status IN ('draft', 'accepted', 'awaiting_approval', 'approved', 'picked_up',"
            " 'received', 'open')",
            persisted=True,
        ),
    ),
    sa.Column(
        "deadline", sa.Date, sa.Computed("COALESCE(refund_due, DATE '9999-12-31')", persisted=True)
    ),
    sa.Index("claims_by_number", "number", unique=True),
    sa.Index("claims_by_customer", "customer_id", "number"),
    sa.Index("claims_by_order", "order_id"),
    sa.Index("claims_by_conversation", "conversation_id"),
    sa.Index("claims_by_day", "filed_on"),
    sa.Index("claims_by_status", "status", "deadline", "number"),
    sa.Index("claims_queue", "deadline", "number", postgresql_where=sa.text("is_open")),
    sa.Index("claims_to_enter", "number", postgresql_where=sa.text("awaiting_entry")),
)

policy_documents = sa.Table(
    "policy_documents",
    metadata,
    sa.Column("title", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),  # as Markdown
    sa.Column("version", sa.Text, nullable=False),  # a digest of the body
)


def _edited_by_staff(name: str, *columns: sa.Column[Any]) -> sa.Table:
    """Each change raises the row's `revision`, and the shop's `policy_version`."""
    return sa.Table(
        name,
        metadata,
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        *columns,
        sa.Column("revision", sa.Integer, nullable=False, server_default="1"),
        sa.Column("changed_by", sa.Text, nullable=False, server_default=""),
        sa.Column("changed_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    )


taught_answers = _edited_by_staff(
    "taught_answers",
    sa.Column("questions", ARRAY(sa.Text), nullable=False),  # phrasings of one question
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("product_id", sa.Text),  # NULL holds for the whole shop
)

shop_notices = _edited_by_staff(
    "shop_notices",
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("about", sa.Text, nullable=False),  # "delivery", "claims" or "all"
    sa.Column("starts_on", sa.Date),
    sa.Column("ends_on", sa.Date),
)
