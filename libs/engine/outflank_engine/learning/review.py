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


def decided_at(leads: Sequence[float], black_moved: Sequence[bool]) -> int | None:
    """The number of the loser's move after which they were behind to the end.

    `leads` has Black's lead before each move, and then after the last. A game that was never
    thrown away like that, such as a draw, has no such move.
    """
    winner = facts.outcome(leads[-1])
    level = [at for at, lead in enumerate(leads) if facts.outcome(lead) != winner]
    if not winner or not level:
        return None
    # Estimates can also turn on the winner's move, when the search first sees what came before.
    slips = [at for at in range(level[-1] + 1) if black_moved[at] == (winner < 0)]
    return slips[-1] + 1 if slips else None
