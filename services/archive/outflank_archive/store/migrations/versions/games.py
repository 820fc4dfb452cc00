"""Games, their reviews and histories, and departures."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.LargeBinary, primary_key=True),
        sa.Column("moves", sa.LargeBinary, nullable=False),
        sa.Column("record", sa.LargeBinary, nullable=False),
    )
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.LargeBinary, game, primary_key=True),
        sa.Column("moves", sa.SmallInteger, nullable=False),
        sa.Column("review", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "departures",
        sa.Column("player_id", sa.LargeBinary, primary_key=True),
        sa.Column("deleted", sa.Boolean, nullable=False),
    )
    op.create_table(
        "plays",
        sa.Column("finished_at", sa.BigInteger, nullable=False),
        sa.Column("nth", sa.SmallInteger, nullable=False),
        sa.Column("colour", sa.SmallInteger, nullable=False),
        sa.Column("outcome", sa.SmallInteger, nullable=False),
        sa.Column("rating", sa.SmallInteger),
        sa.Column("player_id", sa.LargeBinary, nullable=False),
        sa.Column("game_id", sa.LargeBinary, nullable=False),
        sa.Column("opponent_id", sa.LargeBinary),
        sa.Column("pool", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint(
            "player_id",
            "finished_at",
            "game_id",
            "nth",
            postgresql_include=["colour", "outcome", "pool"],
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("plays_by_opponent", "plays", ["player_id", "opponent_id", "finished_at"])
    op.create_table(
        "tallies",
        sa.Column("player_id", sa.LargeBinary, primary_key=True),
        sa.Column("colour", sa.SmallInteger, primary_key=True),
        sa.Column("outcome", sa.SmallInteger, primary_key=True),
        sa.Column("pool", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
