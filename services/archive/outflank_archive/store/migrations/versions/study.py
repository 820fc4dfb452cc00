"""The explorer, and training."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "libraries",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "library_games",
        sa.Column("id", sa.LargeBinary, primary_key=True),
        sa.Column("library_id", sa.Integer, sa.ForeignKey("libraries.id"), nullable=False),
        sa.Column("moves", sa.LargeBinary, nullable=False),
        sa.Column("record", sa.LargeBinary, nullable=False),
    )
    op.create_index("library_games_by_library", "library_games", ["library_id"])
    op.create_table(
        "continuations",
        sa.Column("position", sa.BigInteger, primary_key=True),
        sa.Column("library_id", sa.Integer, primary_key=True),
        sa.Column("square", sa.SmallInteger, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("black_wins", sa.Integer, nullable=False),
        sa.Column("white_wins", sa.Integer, nullable=False),
        sa.Column("draws", sa.Integer, nullable=False),
        sa.Column("sample", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    of_game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "trails",
        sa.Column("game_id", sa.LargeBinary, of_game, primary_key=True),
        sa.Column("steps", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("unexplored", sa.Column("game_id", sa.LargeBinary, primary_key=True))
    op.execute("INSERT INTO unexplored SELECT id FROM games")

    op.create_table(
        "solvers",
        sa.Column("player_id", sa.LargeBinary, primary_key=True),
        sa.Column("solver", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("player_id", sa.LargeBinary, primary_key=True),
        sa.Column("puzzle", sa.Text, primary_key=True),
        sa.Column("attempt", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("value", sa.Float, nullable=False),
        sa.Column("deviation", sa.Float, nullable=False),
        sa.Column("volatility", sa.Float, nullable=False),
    )
    op.create_table(
        "drills",
        sa.Column("player_id", sa.LargeBinary, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("due", sa.BigInteger),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("drill", sa.LargeBinary, nullable=False),
    )
