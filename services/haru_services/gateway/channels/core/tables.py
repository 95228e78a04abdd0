"""What the channels keep. No other part reads or writes these tables."""

from datetime import datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

metadata = sa.MetaData()


def from_now(seconds: float) -> sa.ColumnElement[datetime]:
    """By the database's clock, which every gateway shares."""
    return sa.func.now() + timedelta(seconds=seconds)


def _at() -> sa.Column[datetime]:
    return sa.Column("at", sa.DateTime(True), nullable=False, server_default=sa.func.now())


def _of_chat() -> sa.Column[str]:
    chat = sa.ForeignKey("chats.conversation_id", ondelete="CASCADE")
    return sa.Column("conversation_id", sa.Text, chat, nullable=False)


# Settings whose default has changed, with the one that this store keeps from before.
kept_defaults = sa.Table(
    "channel_defaults",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

api_keys = sa.Table(
    "api_keys",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("scopes", ARRAY(sa.Text), nullable=False),
    sa.Column("revoked_at", sa.DateTime(True)),
    _at(),
    sa.Index("api_keys_by_name", "name", unique=True, postgresql_where="revoked_at IS NULL"),
)

# Inquiries posted over HTTP, less their text.
posted = sa.Table(
    "channel_inquiries",
    metadata,
    sa.Column("inquiry_id", sa.Text, primary_key=True),
    sa.Column("conversation_id", sa.Text, nullable=False),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("answered", sa.Boolean, nullable=False, server_default="false"),
    sa.Column("dead_reason", sa.Text),
    _at(),
    sa.Index("channel_inquiries_by_conversation", "conversation_id"),
)

# haru:replies without its repeats. Rows commit in the order of `number`.
replies = sa.Table(
    "channel_replies",
    metadata,
    sa.Column("number", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column("inquiry_id", sa.Text, nullable=False),
    sa.Column("conversation_id", sa.Text, nullable=False),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    # Characters not yet shown, on a channel that cannot push; in the widget, not yet read.
    sa.Column("unshown", sa.Integer, nullable=False),
    _at(),
    sa.Index("channel_replies_by_inquiry", "inquiry_id"),
    sa.Index("channel_replies_by_conversation", "conversation_id", "number"),
)

# A conversation on a chat channel. A thread's current chat says who its user is.
chats = sa.Table(
    "chats",
    metadata,
    sa.Column("conversation_id", sa.Text, primary_key=True),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("thread", sa.Text, nullable=False),  # the channel's name for the user or the room
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("current", sa.Boolean, nullable=False, server_default="true"),
    sa.Column("address", sa.Text, nullable=False, server_default=""),  # where replies are posted
    sa.Column("link", sa.Text, unique=True),  # digest of the token that linked it, which works once
    sa.Column("greeted", sa.Boolean, nullable=False, server_default="false"),
    sa.Column("due_at", sa.DateTime(True)),  # when its burst is over
    sa.Column("silent_until", sa.DateTime(True)),  # set while the channel's own staff have it
    # An agent has written there, and the conversation's status has not changed since.
    sa.Column("agent_there", sa.Boolean, nullable=False, server_default="false"),
    sa.Column(
        "after_staff", sa.Boolean, nullable=False, server_default="false"
    ),  # its next message
    sa.Column("identifier", sa.Text),  # digest of what the channel said its user's id is
    _at(),  # of the last message
    sa.Index("chats_by_thread", "channel", "thread"),
    sa.Index("chats_due", "due_at", postgresql_where="due_at IS NOT NULL"),
)

# A browser that has given an order's number and its buyer's phone.
order_passes = sa.Table(
    "order_passes",
    metadata,
    sa.Column("browser", sa.Text, primary_key=True),
    sa.Column("customer_id", sa.Text, nullable=False),  # the order's guest
    _at(),
)

messages = sa.Table(
    "chat_messages",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    _of_chat(),
    sa.Column("position", sa.BigInteger, nullable=False),  # the channel's own order, if it has one
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("attachments", JSONB, nullable=False),
    sa.Column("product_id", sa.Text),  # of the page that it was typed on
    sa.Column("order_id", sa.Text),
    sa.Column("after_staff", sa.Boolean, nullable=False, server_default="false"),
    sa.Column("inquiry_id", sa.Text),  # set once its burst is over
    sa.Column("published", sa.Boolean, nullable=False, server_default="false"),
    _at(),
    sa.Index("chat_messages_by_conversation", "conversation_id", "id"),
)

# What a request was answered with, so that its repeat gets the same.
responses = sa.Table(
    "chat_responses",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    _of_chat(),
    sa.Column("body", sa.Text, nullable=False),
    _at(),
    sa.Index("chat_responses_by_conversation", "conversation_id"),
)

endpoints = sa.Table(
    "webhook_endpoints",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("topics", ARRAY(sa.Text), nullable=False),
    sa.Column("disabled", sa.Boolean, nullable=False, server_default="false"),
    _at(),
)

# Every outgoing request. Those of one target and lane go one at a time, in the order of `id`.
deliveries = sa.Table(
    "deliveries",
    metadata,
    sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
    sa.Column("target", sa.Text, nullable=False),  # "webhook:NAME", "chatwoot", "kakao"…
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("lane", sa.Text, nullable=False),
    sa.Column("customer_id", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),  # emptied once sent
    sa.Column("state", sa.Text, nullable=False, server_default="pending"),  # sent, failed
    sa.Column("attempts", sa.Integer, nullable=False, server_default="0"),
    sa.Column("error", sa.Text, nullable=False, server_default=""),
    sa.Column("due_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    sa.Column("leased_until", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    _at(),
    sa.UniqueConstraint("target", "key"),
    sa.Index("deliveries_due", "due_at", postgresql_where="state = 'pending'"),
    sa.Index("deliveries_by_lane", "target", "lane", "id", postgresql_where="state = 'pending'"),
)
