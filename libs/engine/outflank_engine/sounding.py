"""A quick measure of one move: what it lost, and how easy it was to lose something there.

The searches are limited by depth and start afresh, so every machine finds the same. The flag's
error rates were measured with these limits: see docs/fair-play.md before changing one.
"""

import math
from dataclasses import dataclass

from outflank_engine.expert import Expert
from outflank_engine.rules import Move, Position, final_score

DEPTH, SOLVED_EMPTIES = 10, 18
# What a move looks like, and what a second look shows.
GLANCE_DEPTH, LOOK_DEPTH, LOOK_SOLVES = 2, 6, 12
# A move that looks this many discs worse is e times less tempting.
TEMPTATION_DISCS = 2.0


@dataclass(frozen=True, slots=True)
class Sounding:
    """In discs, for the mover."""

    # With the best move.
    lead: float
    loss: float
    # What a player who went by appearances could expect to lose.
    risk: float


def empties(position: Position) -> int:
    return 64 - (position.black | position.white).bit_count()


def sound(expert: Expert, before: Position, square: str) -> Sounding:
    expert.forget()
    risk = _risk(expert, before)
    solves = SOLVED_EMPTIES if empties(before) <= SOLVED_EMPTIES else 0
    (best,) = expert.think(before, min_depth=DEPTH, max_depth=DEPTH, exact_empties=solves)
    lead = best.score or 0.0
    worth = lead if best.square == square else _worth(expert, before.play(square), solves)
    return Sounding(lead, max(0.0, lead - worth), risk)


def values(expert: Expert, position: Position, depth: int, solves: int = 0) -> dict[str, float]:
    """Of every legal move, the best first."""
    found = expert.think(
        position, every_move=True, min_depth=depth, max_depth=depth, exact_empties=solves
    )
    return {each.square: each.score or 0.0 for each in found}


def _risk(expert: Expert, position: Position) -> float:
    seems = values(expert, position, GLANCE_DEPTH)
    proves = values(expert, position, LOOK_DEPTH, LOOK_SOLVES)
    appeal = {each: math.exp(score / TEMPTATION_DISCS) for each, score in seems.items()}
    expected = sum(appeal[each] * proves[each] for each in appeal) / sum(appeal.values())
    return max(0.0, max(proves.values()) - expected)


def _worth(expert: Expert, move: Move, solves: int) -> float:
    after = move.position
    if after.to_move is None:
        return final_score(after, move.colour)
    (reply,) = expert.think(after, min_depth=DEPTH - 1, max_depth=DEPTH - 1, exact_empties=solves)
    return (reply.score or 0.0) * (1 if move.passed else -1)
