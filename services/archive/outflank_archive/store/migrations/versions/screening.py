"""Screening for engine use."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "showings",
        sa.Column("player_id", sa.LargeBinary, primary_key=True),
        sa.Column("game_id", sa.LargeBinary, primary_key=True),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("showing", sa.LargeBinary, nullable=False),
    )
    of_game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "unscreened",
        sa.Column("game_id", sa.LargeBinary, of_game, primary_key=True),
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("due", sa.BigInteger, nullable=False),
    )
    op.create_index("unscreened_by_due", "unscreened", ["due"])
    op.create_index("unscreened_by_end", "unscreened", ["finished_at"])
