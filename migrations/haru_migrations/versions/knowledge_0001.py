"""Taught answers and notices."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY

revision = "knowledge_0001"
down_revision = "ledger_0001"


def upgrade() -> None:
    _create(
        "taught_answers",
        sa.Column("questions", ARRAY(sa.Text), nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("product_id", sa.Text),
    )
    _create(
        "shop_notices",
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("starts_on", sa.Date),
        sa.Column("ends_on", sa.Date),
    )


def _create(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        *columns,
        sa.Column("revision", sa.Integer, nullable=False, server_default="1"),
        sa.Column("changed_by", sa.Text, nullable=False, server_default=""),
        sa.Column("changed_at", sa.DateTime(True), nullable=False, server_default=sa.func.now()),
    )
    op.execute(f"GRANT SELECT ON {name} TO haru_reader")
