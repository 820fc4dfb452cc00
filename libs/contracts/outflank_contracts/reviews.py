"""What follows from a review's values: the chance of winning, and what a mistake did to it."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from outflank.ai_worker.v1.review_pb2 import MoveReview, Review
from outflank_contracts import squares

Grade = Literal["blunder", "mistake", "slip"]

# The least share of a win that each costs. A slip loses discs, but hardly changes the outcome.
GRADES: dict[Grade, float] = {"blunder": 0.25, "mistake": 0.1, "slip": 0}
# A side that is not this many discs behind is level. One with less chance than this has lost.
BEHIND_DISCS, LOST_CHANCE = 2, 0.15


class Swing(NamedTuple):
    """A mover's chance of winning, after the best move and after the one that they played."""

    best: float
    played: float

    @property
    def lost(self) -> float:
        return self.best - self.played

    @property
    def grade(self) -> Grade:
        return next(grade for grade, least in GRADES.items() if self.lost >= least)


def chance(lead: float, empties: int) -> float:
    """Of winning, with a draw as half, as tournament players fare from such a lead."""
    return 1 / (1 + math.exp(-lead / spread(empties)))


def spread(empties: int) -> float:
    """The lead, in discs, that wins 73% of games. Fitted by tests.benchmarks.coach."""
    return min(10, 0.25 + 0.45 * empties)


def value_of(move: MoveReview, square: str) -> float:
    return move.tenths[squares.split(move.squares).index(square)] / 10


def swing(move: MoveReview, square: str, empties: int) -> Swing:
    """`empties` is of the position after the move."""
    return Swing(chance(move.tenths[0] / 10, empties), chance(value_of(move, square), empties))


def deciding_move(moves: Sequence[MoveReview], played: Sequence[str], black_won: bool) -> int:
    """The number of the loser's mistake after which they were behind to the end, or 0.

    There is none for someone who resigned a level game, or who drifted into a lost one.
    """
    deciding = 0
    for number, (move, square) in reversed(list(enumerate(zip(moves, played, strict=True), 1))):
        is_losers = move.by_black != black_won
        if value_of(move, square) * (-1 if is_losers else 1) < BEHIND_DISCS:
            break
        had_hope = swing(move, square, move.empties - 1).best >= LOST_CHANCE
        if is_losers and had_hope and move.HasField("advice"):
            deciding = number
    return deciding


def is_outdated(review: Review) -> bool:
    return not all(move.empties for move in review.moves)


def progress(review: Review) -> int:
    """Of two reviews of one game, the one with more is kept. Any that is outdated has less."""
    return len(review.moves) + (0 if is_outdated(review) else 100)
