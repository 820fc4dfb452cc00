"""The schema, the same for SQLite and PostgreSQL. A change here needs a migration beside it."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Float,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    PrimaryKeyConstraint,
    SmallInteger,
    Table,
    Text,
    TypeDecorator,
)

from outflank_contracts import ids


class Id(TypeDecorator[str]):
    """An id as its ten bytes, since ids are most of every index.

    Any other word, such as the computer's, is kept as text that is never ten bytes long.
    """

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        if value is None:
            return None
        return ids.bits_of(value) if ids.is_id(value) else value.encode().ljust(11)

    def process_result_value(self, value: Any | None, dialect: Dialect) -> str | None:
        if value is None:
            return None
        return ids.spelled(value) if len(value) == 10 else bytes(value).decode().rstrip()


METADATA = MetaData()

GAMES = Table(
    "games",
    METADATA,
    Column("id", Id, primary_key=True),
    # A byte for each: 0 is a1, 1 is b1, 63 is h8.
    Column("moves", LargeBinary, nullable=False),
    # The rest of the GameRecord.
    Column("record", LargeBinary, nullable=False),
)

REVIEWS = Table(
    "reviews",
    METADATA,
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    # Its `reviews.progress`.
    Column("moves", SmallInteger, nullable=False),
    Column("review", LargeBinary, nullable=False),
)

# Players who were deleted, or else are banned. A restore must not bring them back.
DEPARTURES = Table(
    "departures",
    METADATA,
    Column("player_id", Id, primary_key=True),
    Column("deleted", Boolean, nullable=False),
)

# What a player imported at one time.
COLLECTIONS = Table(
    "collections",
    METADATA,
    Column("player_id", Id, primary_key=True),
    # A digest of the player and the games.
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False),
    # When its games began to be added. Zero once it is deleted.
    Column("kept_at", BigInteger, nullable=False),
    # False while its games are being added or removed, and then nobody sees it.
    Column("whole", Boolean, nullable=False),
    # Of the whole.
    Column("games", Integer, nullable=False),
    Column("bytes", Integer, nullable=False),
    # Stable words, with spaces between.
    Column("left_out", Text, nullable=False),
    Index("collections_by_state", "whole", "kept_at"),
)

COLLECTED_GAMES = Table(
    "collected_games",
    METADATA,
    Column("player_id", Id, primary_key=True),
    Column("collection_id", Id, primary_key=True),
    # Its place in the file.
    Column("number", Integer, primary_key=True, autoincrement=False),
    # Folded for searching: both names, and the date and the event.
    Column("players", Text, nullable=False),
    Column("occasion", Text, nullable=False),
    # As in `games`, with the rest of a CollectedGame.
    Column("moves", LargeBinary, nullable=False),
    Column("record", LargeBinary, nullable=False),
    ForeignKeyConstraint(
        ["player_id", "collection_id"],
        ["collections.player_id", "collections.id"],
        ondelete="CASCADE",
    ),
)

TOURNAMENTS = Table(
    "tournaments",
    METADATA,
    Column("id", Id, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    # The Tournament, compressed with zlib, without its players' ids and names.
    Column("record", LargeBinary, nullable=False),
    Index("tournaments_by_end", "listed", "finished_at"),
)

# A player's part in a tournament.
ENTRIES = Table(
    "entries",
    METADATA,
    Column("tournament_id", Id, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Id, primary_key=True),
    Column("finished_at", BigInteger, nullable=False),
    # Empty for a director who didn't play.
    Column("entrant", LargeBinary, nullable=False),
    Index("entries_by_player", "player_id", "finished_at"),
)

# Games that the operator loaded for the explorer.
LIBRARIES = Table(
    "libraries",
    METADATA,
    # A digest of the name.
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
)

LIBRARY_GAMES = Table(
    "library_games",
    METADATA,
    Column("id", Id, primary_key=True),
    Column("library_id", Integer, ForeignKey("libraries.id"), nullable=False),
    # As in `games`, with the rest of a Record.
    Column("moves", LargeBinary, nullable=False),
    Column("record", LargeBinary, nullable=False),
    Index("library_games_by_library", "library_id"),
)

SOLVERS = Table(
    "solvers",
    METADATA,
    Column("player_id", Id, primary_key=True),
    Column("solver", LargeBinary, nullable=False),
)

ATTEMPTS = Table(
    "attempts",
    METADATA,
    Column("player_id", Id, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("attempt", LargeBinary, nullable=False),
)

# Of the shipped puzzles that anyone has tried.
PUZZLE_RATINGS = Table(
    "puzzle_ratings",
    METADATA,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("value", Float, nullable=False),
    Column("deviation", Float, nullable=False),
    Column("volatility", Float, nullable=False),
)

DRILLS = Table(
    "drills",
    METADATA,
    Column("player_id", Id, primary_key=True),
    Column("id", Text, primary_key=True),
    # Null for a mistake that was dropped, so that it doesn't come back as a new one.
    Column("due", BigInteger),
    # The scheduler's own JSON. Empty until the first answer.
    Column("card", Text, nullable=False),
    Column("drill", LargeBinary, nullable=False),
)

REPORTS = Table(
    "reports",
    METADATA,
    Column("id", Id, primary_key=True),
    Column("at", BigInteger, nullable=False),
    # Whom it is about, and who made it.
    Column("subject_id", Id, nullable=False),
    Column("reporter_id", Id),
    Column("is_open", Boolean, nullable=False),
    Column("kept_until", BigInteger, nullable=False),
    # Folded for searching.
    Column("words", Text, nullable=False),
    Column("report", LargeBinary, nullable=False),
    Index("reports_by_state", "is_open", "at"),
    Index("reports_by_subject", "subject_id"),
    Index("reports_by_reporter", "reporter_id", "at"),
)

# The moderators' log.
ACTS = Table(
    "acts",
    METADATA,
    Column("id", Id, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("subject_id", Id, nullable=False),
    # The protos' Measure and Stage.
    Column("measure", SmallInteger, nullable=False),
    Column("stage", SmallInteger, nullable=False),
    # Null while it is in force with no end.
    Column("kept_until", BigInteger),
    Column("words", Text, nullable=False),
    Column("act", LargeBinary, nullable=False),
    Index("acts_by_time", "at"),
    Index("acts_by_stage", "stage"),
    Index("acts_by_subject", "subject_id"),
)

# What a player's latest games showed when they were screened for engine use.
SHOWINGS = Table(
    "showings",
    METADATA,
    Column("player_id", Id, primary_key=True),
    Column("game_id", Id, primary_key=True),
    Column("finished_at", BigInteger, nullable=False),
    Column("showing", LargeBinary, nullable=False),
)

# The rest follow from the games.

# A game in a player's history: a row for each opponent, and one at least.
PLAYS = Table(
    "plays",
    METADATA,
    Column("finished_at", BigInteger, nullable=False),
    # Which of the game's opponents, from 0.
    Column("nth", SmallInteger, nullable=False),
    # The protos' Colour and Outcome.
    Column("colour", SmallInteger, nullable=False),
    Column("outcome", SmallInteger, nullable=False),
    # After a rated game.
    Column("rating", SmallInteger),
    Column("player_id", Id, nullable=False),
    Column("game_id", Id, nullable=False),
    Column("opponent_id", Id),
    Column("pool", Text, nullable=False),
    # With these in it, filtering a history reads the index alone.
    PrimaryKeyConstraint(
        "player_id",
        "finished_at",
        "game_id",
        "nth",
        postgresql_include=["colour", "outcome", "pool"],
    ),
    Index("plays_by_opponent", "player_id", "opponent_id", "finished_at"),
    sqlite_with_rowid=False,
)

# How many plays there are of each kind, so that counting a history doesn't read it.
TALLIES = Table(
    "tallies",
    METADATA,
    Column("player_id", Id, primary_key=True),
    Column("colour", SmallInteger, primary_key=True),
    Column("outcome", SmallInteger, primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# How often a move was played in a position, with the symmetries folded into one.
CONTINUATIONS = Table(
    "continuations",
    METADATA,
    Column("position", BigInteger, primary_key=True),
    # 0 for the site's games.
    Column("library_id", Integer, primary_key=True),
    Column("square", SmallInteger, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("black_wins", Integer, nullable=False),
    Column("white_wins", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    # The last of those games to be counted, which may have gone since.
    Column("sample", Id, nullable=False),
    sqlite_with_rowid=False,
)

# The opening of each of the site's games, for exploring one player's.
TRAILS = Table(
    "trails",
    METADATA,
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("steps", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# Games of the site or of a library that those two are yet to count.
UNEXPLORED = Table("unexplored", METADATA, Column("game_id", Id, primary_key=True))

# Games that are yet to be screened.
UNSCREENED = Table(
    "unscreened",
    METADATA,
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("finished_at", BigInteger, nullable=False),
    # When a worker may take it.
    Column("due", BigInteger, nullable=False),
    Index("unscreened_by_due", "due"),
    Index("unscreened_by_end", "finished_at"),
)


def originals() -> list[Table]:
    """What a backup saves, in the order of loading. `dumps/merging.py` says what it asks of one."""
    others = DEPARTURES, PLAYS, TALLIES, CONTINUATIONS, TRAILS, UNEXPLORED, UNSCREENED
    return [DEPARTURES, *(each for each in METADATA.sorted_tables if each not in others)]
