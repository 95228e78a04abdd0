"""Staff accounts, transcripts and traces."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB

revision = "console_0001"
down_revision = "ledger_0001"

_TIME = sa.DateTime(True)


def upgrade() -> None:
    _create_accounts()
    _create_turns()
    _create_conversations()


def _key(name: str, *constraints: sa.ForeignKey) -> sa.Column[str]:
    return sa.Column(name, sa.Text, *constraints, primary_key=True)


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, type_, nullable=False) for name, type_ in types.items()]


def _create_accounts() -> None:
    op.create_table(
        "staff",
        _key("name"),
        *_required(password_hash=sa.Text, manager=sa.Boolean),
        sa.Column("disabled", sa.Boolean, nullable=False, server_default="false"),
    )
    op.create_table(
        "staff_sessions", _key("token_hash"), *_required(name=sa.Text, expires_at=_TIME)
    )


def _create_turns() -> None:
    op.create_table(
        "turns",
        _key("inquiry_id"),
        *_required(conversation_id=sa.Text, customer_id=sa.Text, at=_TIME),
        *_required(said=sa.Text, answer=sa.Text, outcome=sa.Text, attachments=JSONB),
        *_required(mentions=ARRAY(sa.Text), ending=sa.Text, topics=ARRAY(sa.Text)),
        *_required(subjects=ARRAY(sa.Text), no_article=sa.Boolean),
    )
    op.create_index("turns_by_time", "turns", ["at"])
    op.create_index("turns_by_conversation", "turns", ["conversation_id", "at"])
    op.create_index("turns_by_customer", "turns", ["customer_id", "at"])
    op.create_table(
        "traces",
        _key("inquiry_id", sa.ForeignKey("turns.inquiry_id", ondelete="CASCADE")),
        *_required(body=sa.Text),
    )
    op.create_table("erasures", _key("customer_id"), *_required(at=_TIME))


def _create_conversations() -> None:
    op.create_table(
        "notices",
        _key("notice_id"),
        *_required(conversation_id=sa.Text, customer_id=sa.Text, at=_TIME, author=sa.Text),
        sa.Column("staff", sa.Text),
        *_required(text=sa.Text),
    )
    op.create_index("notices_by_time", "notices", ["at"])
    op.create_index("notices_by_conversation", "notices", ["conversation_id", "at"])
    op.create_index("notices_by_customer", "notices", ["customer_id"])
    op.create_table(
        "conversations",
        _key("conversation_id"),
        *_required(customer_id=sa.Text, at=_TIME, said=sa.Text, checklist=JSONB),
        sa.Column("held_by", sa.Text),
        sa.Column("replied_at", _TIME),
    )
    op.create_index("conversations_by_time", "conversations", ["at"])
    op.create_index("conversations_by_customer", "conversations", ["customer_id"])
    for name, condition in (("held", "held_by IS NOT NULL"), ("checked", "checklist <> '[]'")):
        op.create_index(
            f"conversations_{name}", "conversations", ["at"], postgresql_where=sa.text(condition)
        )
