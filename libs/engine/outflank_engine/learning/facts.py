"""Plain facts about a position and a score."""

from outflank_engine.rules import Position


def empties(position: Position) -> int:
    return 64 - (position.black | position.white).bit_count()


def outcome(score: float) -> int:
    """1 for a win, 0 for a draw, -1 for a loss."""
    return (score > 0) - (score < 0)
