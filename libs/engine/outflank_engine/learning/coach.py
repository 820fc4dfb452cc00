"""Why a move was a real mistake: a cause that is checked on the board, for the site to word."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from outflank_engine.learning import facts
from outflank_engine.rules import Move, Position

MISTAKE_DISCS = 4  # once rounded, as players see it
# Smaller differences explain nothing.
_CLEAR_GAP = 3  # in the opponent's moves, or in stable discs
_SMALL_GAP = 2  # in one's own moves against any reply, or in frontier discs
_PARITY_EMPTIES = 20


class Cause(StrEnum):
    WIPEOUT = "wipeout"
    GIVES_CORNER = "gives_corner"
    MISSES_CORNER = "misses_corner"
    MISSES_PASS = "misses_pass"
    MUST_PASS = "must_pass"
    THROWS_ENDING = "throws_ending"
    STABLE_EDGE = "stable_edge"
    FEW_SAFE_MOVES = "few_safe_moves"
    BESIDE_CORNER = "beside_corner"
    EARLY_CORNER = "early_corner"
    MOBILITY = "mobility"
    PARITY = "parity"
    MISSES_QUIET_MOVE = "misses_quiet_move"
    FRONTIER = "frontier"
    OWN_MOBILITY = "own_mobility"
    KEY_SQUARE = "key_square"
    GIVES_QUIET_MOVE = "gives_quiet_move"
    UNCLEAR = "unclear"


@dataclass(frozen=True, slots=True)
class Remark:
    cause: Cause
    square: str
    # What was counted, after the move that was played and after the best one.
    played: int = 0
    best: int = 0


def is_mistake(played: float, best: float, exact: bool) -> bool:
    changes_result = exact and facts.outcome(played) != facts.outcome(best)
    return best - played >= MISTAKE_DISCS - 0.5 or changes_result


def explain(
    before: Position, square: str, scores: Mapping[str, float], exact: bool, reply: str | None
) -> Remark | None:
    """`scores` has every legal move, best first. `reply` is the best move after `square`."""
    best = next(iter(scores))
    if not is_mistake(scores[square], scores[best], exact):
        return None
    actual, ideal = before.play(square), before.play(best)
    answer = actual.position.play(reply) if reply and not actual.passed else None
    values = round(scores[square]), round(scores[best])

    def remarks() -> Iterator[Remark]:
        yield from _tactics(actual, ideal, answer, reply)
        if exact and facts.outcome(values[0]) != facts.outcome(values[1]):
            yield Remark(Cause.THROWS_ENDING, best, *values)
        yield from _edges(actual, ideal, answer)
        yield from _shape(before, actual, ideal)
        if answer:
            yield from _sequel(ideal, answer)

    return next(remarks(), Remark(Cause.UNCLEAR, best, *values))


def _tactics(actual: Move, ideal: Move, answer: Move | None, reply: str | None) -> Iterator[Remark]:
    best = ideal.square
    if answer and not answer.position.discs(actual.colour):
        yield Remark(Cause.WIPEOUT, answer.square)
    # A corner that the opponent does best to leave alone is not why the move was bad.
    if reply in _corners_given(actual, ideal):
        yield Remark(Cause.GIVES_CORNER, reply)
    if best in facts.CORNERS and (actual.square not in facts.CORNERS or reply == best):
        yield Remark(Cause.MISSES_CORNER, best)
    if ideal.passed and not actual.passed:
        yield Remark(Cause.MISSES_PASS, best)
    if answer and answer.passed:
        yield Remark(Cause.MUST_PASS, answer.square)


def _edges(actual: Move, ideal: Move, answer: Move | None) -> Iterator[Remark]:
    mover = actual.colour
    stable, could = (facts.stable_edge_discs(each.position, mover) for each in (actual, ideal))
    if could - stable >= _CLEAR_GAP:
        yield Remark(Cause.STABLE_EDGE, ideal.square, stable, could)

    next_turns = _next_turns(ideal)
    if answer and answer.position.to_move is mover:
        # The opponent is in no hurry to take a corner that can't be defended any more.
        lost = _corners_given(actual, ideal).intersection(
            *(facts.open_corners(each, answer.colour) for each in _next_turns(answer))
        )
        if lost:
            yield Remark(Cause.GIVES_CORNER, min(lost))
        safe = len(facts.safe_moves(answer.position, mover))
        kept = min((len(facts.safe_moves(each, mover)) for each in next_turns), default=0)
        if safe <= 1 and kept - safe >= _SMALL_GAP:
            yield Remark(Cause.FEW_SAFE_MOVES, answer.square, safe, kept)

    corner = facts.empty_corner_beside(actual)
    if corner and not facts.empty_corner_beside(ideal):
        yield Remark(Cause.BESIDE_CORNER, corner)
    if next_turns and all(actual.square in facts.open_corners(each, mover) for each in next_turns):
        yield Remark(Cause.EARLY_CORNER, actual.square)


def _shape(before: Position, actual: Move, ideal: Move) -> Iterator[Remark]:
    mover, both = actual.colour, (actual, ideal)
    theirs, fewer = (len(facts.moves_of(each.position, mover.opponent)) for each in both)
    if theirs - fewer >= _CLEAR_GAP:
        yield Remark(Cause.MOBILITY, ideal.square, theirs, fewer)

    even, odd = (facts.region_size(before, each.square) for each in both)
    if facts.empties(before) <= _PARITY_EMPTIES and (even % 2, odd % 2) == (0, 1):
        yield Remark(Cause.PARITY, ideal.square, even, odd)

    if facts.frontier_flips(actual) and not facts.frontier_flips(ideal):
        yield Remark(Cause.MISSES_QUIET_MOVE, ideal.square, facts.frontier_flips(actual))
    exposed, less = (facts.frontier_discs(each.position, mover) for each in both)
    if exposed - less >= _SMALL_GAP:
        yield Remark(Cause.FRONTIER, ideal.square, exposed, less)


def _sequel(ideal: Move, answer: Move) -> Iterator[Remark]:
    """What the opponent's best reply does, that it could not have done after the best move."""
    mover = ideal.colour
    left = len(facts.moves_of(answer.position, mover))
    kept = min((len(facts.moves_of(each, mover)) for each in _next_turns(ideal)), default=0)
    if kept - left >= _SMALL_GAP:
        yield Remark(Cause.OWN_MOBILITY, answer.square, left, kept)

    if answer.square == ideal.square:
        yield Remark(Cause.KEY_SQUARE, ideal.square)
    elif not facts.frontier_flips(answer) and (
        answer.square not in facts.moves_of(ideal.position, answer.colour)
        or facts.frontier_flips(ideal.position.play(answer.square))
    ):
        yield Remark(Cause.GIVES_QUIET_MOVE, answer.square)


def _corners_given(actual: Move, ideal: Move) -> frozenset[str]:
    """Those that the move offers, and that the best one neither offers nor takes."""
    them = actual.colour.opponent
    anyway = facts.open_corners(ideal.position, them) | {ideal.square}
    return facts.open_corners(actual.position, them) - anyway


def _next_turns(move: Move) -> list[Position]:
    """The position after each of the opponent's replies."""
    replies = facts.moves_of(move.position, move.colour.opponent)
    return [move.position.play(square).position for square in replies]
