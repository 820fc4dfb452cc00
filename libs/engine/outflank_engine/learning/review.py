"""A game's review: every move's value, what it lost, and where the game was decided."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from outflank_engine.learning import coach, facts, symmetry
from outflank_engine.rules import Position
from outflank_engine.searcher import Searcher

# For each position that is too far from the end to solve.
SECONDS = 0.04


@dataclass(frozen=True, slots=True)
class Verdict:
    # Every legal move's value for the mover, the best first.
    scores: Mapping[str, float]
    exact: bool
    remark: coach.Remark | None


def judge(searcher: Searcher, before: Position, square: str, reply: str | None) -> Verdict:
    """Judge a game from its end backwards: `reply` is the best move in the next position."""
    values = symmetry.evened(before, searcher.values(before, seconds=SECONDS))
    scores = {each.square: each.score or 0.0 for each in values}
    # Among equals, the move that was played is the best.
    scores = dict(sorted(scores.items(), key=lambda each: (-each[1], each[0] != square)))
    exact = all(each.exact for each in values)
    return Verdict(scores, exact, coach.explain(before, square, scores, exact, reply))


def deciding_move(leads: Sequence[float], mistakes: Sequence[int], winner: int) -> int | None:
    """The number of the loser's first real mistake after which they were behind to the end.

    `leads` has Black's lead after each move. `mistakes` has the numbers of the loser's. `winner`
    is 1 for Black, -1 for White and 0 for a draw. Someone who resigned while not behind has none.
    """
    level = [number for number, lead in enumerate(leads, 1) if facts.outcome(lead) != winner]
    return next((each for each in mistakes if winner and each > max(level, default=0)), None)
