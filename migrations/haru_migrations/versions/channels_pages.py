"""The page that a chat message was typed on."""

import sqlalchemy as sa
from alembic import op

revision = "channels_pages"
down_revision = "channels_0001"


def upgrade() -> None:
    op.add_column("chat_messages", sa.Column("product_id", sa.Text))
    op.add_column("chat_messages", sa.Column("order_id", sa.Text))
