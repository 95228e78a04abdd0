"""Who has a Chatwoot conversation, and how a store that is already in use tells who wrote."""

import sqlalchemy as sa
from alembic import op

revision = "chatwoot_0001"
down_revision = "channels_pages"


def upgrade() -> None:
    flags = (("chats", "agent_there"), ("chats", "after_staff"), ("chat_messages", "after_staff"))
    for table, name in flags:
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default="false"))
    op.add_column("chats", sa.Column("identifier", sa.Text))
    # A hand-over silences a chat only for as long as its call waits to be sent.
    op.execute(
        "UPDATE chats SET silent_until = now() WHERE silent_until > now() + interval '1 hour'"
    )
    op.create_table(
        "channel_defaults",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.execute("INSERT INTO channel_defaults SELECT 'chatwoot_identity', 'contact' FROM shop")
