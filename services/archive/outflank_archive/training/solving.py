"""A solver and a puzzle are rated as if they had played a game, which the first try decides."""

from collections.abc import Collection, Mapping
from random import Random

from outflank.archive.v1 import training_pb2 as pb
from outflank.player.v1.player_pb2 import Rating, RatingChange
from outflank_contracts import glicko
from outflank_contracts.banks import DAY_MS
from outflank_engine.learning import puzzles

# Most who come to a first puzzle are new to the game.
NEWCOMER = Rating(value=950, deviation=350, volatility=0.09, provisional=True)
GUESS_DEVIATION, TAU, PROVISIONAL_DEVIATION = 200, 0.75, 110
# A puzzle this far below a solver is solved about two times in three.
EASIER = 120
# The choice is among so many that fit best.
FITTING = 12

_LATER = {
    (pb.OUTCOME_MISSED, pb.OUTCOME_SOLVED): pb.OUTCOME_RETRIED,
    (pb.OUTCOME_MISSED, pb.OUTCOME_SEEN): pb.OUTCOME_SEEN,
}


def guess(number: int) -> glicko.Rating:
    return glicko.Rating(puzzles.numbered()[number].rating, GUESS_DEVIATION, NEWCOMER.volatility)


def number_of(puzzle: str) -> int | None:
    """Of a shipped puzzle. Others have no rating."""
    return int(puzzle) if puzzle.isdigit() and int(puzzle) in puzzles.numbered() else None


def outcome_after(earlier: pb.Outcome.ValueType, now: pb.Outcome.ValueType) -> pb.Outcome.ValueType:
    return _LATER.get((earlier, now), earlier or now)


def rate(
    solver: pb.Solver, puzzle: glicko.Rating, is_solved: bool
) -> tuple[RatingChange, glicko.Rating]:
    """Changes the solver, and gives the puzzle's new rating."""
    own = solver.rating
    before = glicko.Rating(own.value, own.deviation, own.volatility)
    own.value, own.deviation, own.volatility = glicko.rate(before, [(puzzle, is_solved)], TAU)
    own.provisional = own.deviation >= PROVISIONAL_DEVIATION
    solver.streak = solver.streak + 1 if is_solved else 0
    solver.best_streak = max(solver.best_streak, solver.streak)
    solver.solved += is_solved
    solver.tried += 1
    change = RatingChange(
        before=round(before.value), after=round(own.value), provisional=own.provisional
    )
    return change, glicko.rate(puzzle, [(before, not is_solved)], TAU)


def matching(
    solver: pb.Solver,
    tried: Collection[int],
    rated: Mapping[int, float],
    theme: str,
    random: Random,
) -> int | None:
    """A new one if any is left. None for a theme that has no puzzles."""
    wanted = solver.rating.value - EASIER
    gaps = {
        number: abs(rated.get(number, each.rating) - wanted) + random.random()
        for number, each in puzzles.numbered().items()
        if not theme or theme in each.topics
    }
    fresh = gaps.keys() - tried or gaps.keys()
    return random.choice(sorted(fresh, key=gaps.__getitem__)[:FITTING]) if fresh else None


def daily(solver: pb.Solver, attempts: Mapping[int, pb.Attempt], day: int) -> int:
    """Once one of the day's three is tried, it stays the solver's, whatever their rating does."""
    numbers = puzzles.daily(day)
    begun = (it for it in numbers.values() if it in attempts and attempts[it].at // DAY_MS == day)
    return next(begun, numbers[puzzles.Difficulty.of(solver.rating.value - EASIER)])


def topics(attempts: Mapping[int, pb.Attempt]) -> list[pb.Topic]:
    found: dict[str, pb.Topic] = {}
    for number, puzzle in puzzles.numbered().items():
        outcome = attempts[number].outcome if number in attempts else None
        for theme in puzzle.topics:
            topic = found.get(theme) or found.setdefault(theme, pb.Topic(theme=theme))
            topic.puzzles += 1
            topic.tried += outcome is not None
            topic.solved += outcome == pb.OUTCOME_SOLVED
    return list(found.values())
