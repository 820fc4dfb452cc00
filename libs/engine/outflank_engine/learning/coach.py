"""One plain sentence for each real mistake. It says only what it has checked on the board."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from outflank_engine.learning import facts
from outflank_engine.rules import Position

MISTAKE_DISCS = 4  # once rounded, as players see it
_CLEAR_GAP = 3  # in moves or stable discs; a smaller difference explains nothing


class Cause(StrEnum):
    GIVES_CORNER = "gives_corner"
    MISSES_CORNER = "misses_corner"
    MISSES_PASS = "misses_pass"
    MUST_PASS = "must_pass"
    THROWS_ENDING = "throws_ending"
    STABLE_EDGE = "stable_edge"
    FEW_SAFE_MOVES = "few_safe_moves"
    MOBILITY = "mobility"
    UNCLEAR = "unclear"


@dataclass(frozen=True, slots=True)
class Remark:
    """With its parts beside the sentence, for other languages and for marking the board."""

    cause: Cause
    sentence: str
    square: str = ""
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
    mover = before.to_move
    if mover is None or not is_mistake(scores[square], scores[best], exact):
        return None
    them, opponent = mover.opponent, mover.opponent.title()
    actual, ideal = before.play(square), before.play(best)
    after, instead = actual.position, ideal.position

    # A corner that the opponent does best to leave alone is not why the move was bad.
    given = facts.open_corners(after, them) - facts.open_corners(instead, them) - {best}
    if reply in given:
        return Remark(Cause.GIVES_CORNER, f"This lets {opponent} take {reply}.", reply)
    if best in facts.CORNERS and (square not in facts.CORNERS or reply == best):
        return Remark(Cause.MISSES_CORNER, f"You could have taken the corner at {best}.", best)
    if ideal.passed and not actual.passed:
        return Remark(Cause.MISSES_PASS, f"Playing {best} would have made {opponent} pass.", best)
    answer = after.play(reply) if reply and after.to_move is them else None
    if answer and answer.passed:
        sentence = f"After {opponent} plays {answer.square}, you have no move and must pass."
        return Remark(Cause.MUST_PASS, sentence, answer.square)

    value, best_value = round(scores[square]), round(scores[best])
    if exact and facts.outcome(value) != facts.outcome(best_value):
        sentence = f"With perfect play {best} {_result(best_value)}, and this {_result(value)}."
        return Remark(Cause.THROWS_ENDING, sentence, best, value, best_value)

    stable, could = (facts.stable_edge_discs(each, mover) for each in (after, instead))
    if could - stable >= _CLEAR_GAP:
        sentence = f"Playing {best} makes {could - stable} more of your edge discs safe for good."
        return Remark(Cause.STABLE_EDGE, sentence, best, stable, could)

    if answer and answer.position.to_move is mover:
        safe = len(facts.safe_moves(answer.position, mover))
        # The best move must keep more, whatever the opponent answers to it.
        if safe <= 1 and (kept := _fewest_safe_moves(instead)) >= safe + 2:
            left = "only one move that gives" if safe else "no move that doesn't give"
            left += " no corner away" if safe else " a corner away"
            sentence = f"After {opponent} plays {answer.square}, you have {left}."
            return Remark(Cause.FEW_SAFE_MOVES, sentence, answer.square, safe, kept)

    theirs, fewer = (len(facts.moves_of(each, them)) for each in (after, instead))
    if theirs - fewer >= _CLEAR_GAP:
        sentence = f"This leaves {opponent} {theirs} moves, where {best} leaves only {fewer}."
        return Remark(Cause.MOBILITY, sentence, best, theirs, fewer)

    loss = best_value - value
    sentence = f"Playing {best} was better, by {'' if exact else 'about '}{loss} discs."
    return Remark(Cause.UNCLEAR, sentence, best, value, best_value)


def _fewest_safe_moves(position: Position) -> int:
    """That the side which just moved is left with, over all of the replies."""
    if position.to_move is None:
        return 0
    replies = (position.play(square).position for square in position.legal_moves)
    return min(len(facts.safe_moves(each, position.to_move.opponent)) for each in replies)


def _result(score: int) -> str:
    return f"wins by {score}" if score > 0 else f"loses by {-score}" if score else "draws"
