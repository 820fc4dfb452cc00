"""Finished tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.LargeBinary, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("summary", sa.LargeBinary, nullable=False),
        sa.Column("record", sa.LargeBinary, nullable=False),
    )
    op.create_index("tournaments_by_end", "tournaments", ["listed", "finished_at"])
    op.create_table(
        "entries",
        sa.Column(
            "tournament_id",
            sa.LargeBinary,
            sa.ForeignKey("tournaments.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("player_id", sa.LargeBinary, primary_key=True),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("entrant", sa.LargeBinary, nullable=False),
    )
    op.create_index("entries_by_player", "entries", ["player_id", "finished_at"])
