"""The questions that staff may teach, and what the report needs to show what teaching gained."""

import sqlalchemy as sa
from alembic import op

revision = "lessons_0001"
down_revision = "knowledge_0001"
depends_on = "console_0001"


def upgrade() -> None:
    for name in ("picked", "taught"):
        op.add_column("turns", sa.Column(name, sa.Boolean, nullable=False, server_default="false"))
    op.create_table(
        "lessons",
        sa.Column(
            "inquiry_id",
            sa.Text,
            sa.ForeignKey("turns.inquiry_id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("product_id", sa.Text),
        sa.Column("settled_by", sa.Text),
        sa.Column("answer_id", sa.BigInteger),
    )
    op.execute("""
        INSERT INTO lessons (inquiry_id, cause, question)
        SELECT inquiry_id, 'unanswered', said FROM turns WHERE no_article
    """)
    # A guest who was turned away had been counted as answered.
    op.execute("""
        UPDATE turns SET ending = 'unanswered' FROM traces
        WHERE traces.inquiry_id = turns.inquiry_id AND ending IN ('answered', 'offered')
            AND body ~ '"situations": ?\\[[^]]*"no_customer"'
    """)
