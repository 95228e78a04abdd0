"""The orders that guests have opened, and one widget thread for a customer in every browser."""

import sqlalchemy as sa
from alembic import op

revision = "widget_0001"
down_revision = "chatwoot_0001"


def upgrade() -> None:
    op.create_table(
        "order_passes",
        sa.Column("browser", sa.Text, primary_key=True),
        sa.Column("customer_id", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    )
    op.execute(
        "UPDATE chats SET thread = 'of:' || customer_id"
        " WHERE channel = 'widget' AND customer_id NOT LIKE 'guest:%'"
    )
    # The widget did not record what it had shown, and old replies must not come back as unread.
    op.execute(
        "UPDATE channel_replies SET unshown = 0"
        " WHERE conversation_id IN (SELECT conversation_id FROM chats WHERE channel = 'widget')"
    )
