"""Which assignment a packet is for. It is outside the log, so that a merge does not pass it on."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("project", sa.Column("packet", sa.Text, nullable=False, server_default=""))
