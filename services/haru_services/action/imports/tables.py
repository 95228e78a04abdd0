"""What imports keep for themselves."""

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import JSONB

from haru_shared.tables import metadata

# Such as what the shop folder held at the last setup.
import_state = sa.Table(
    "import_state",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", JSONB, nullable=False),
)
