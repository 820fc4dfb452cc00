"""The kinds of game that have a queue, a rating and a leaderboard each."""

import math
from dataclasses import replace
from typing import Literal, assert_never

from outflank_contracts.room_settings import DEFAULTS, time_control_in
from outflank_contracts.terms import XOT, Clock, Days, NoLimit, Source, Terms, TurnTimer

LivePool = Literal["turn", "bullet", "blitz", "rapid", "xot"]
Pool = Literal[LivePool, "correspondence"]

# Where a stored record or a call names no pool, it means this one.
TURN: Literal["turn"] = "turn"
CORRESPONDENCE: Literal["correspondence"] = "correspondence"

_CLOCKS = {"bullet": Clock(60, 0), "blitz": Clock(300, 0), "rapid": Clock(600, 0)}
POOLS: dict[str, Terms] = {
    TURN: Terms(time_control_in(DEFAULTS)),
    **{pool: Terms(clock) for pool, clock in _CLOCKS.items()},
    "xot": Terms(_CLOCKS["blitz"], opening=XOT),
    CORRESPONDENCE: Terms(Days(3)),
}


def paired_in(pool: str, rated: bool = True) -> Terms:
    return replace(POOLS[pool], rated=rated, pool=pool if rated else "", source=Source.PAIRING)


def nearest(terms: Terms) -> str:
    """The pool in which a rated game on these terms counts."""
    if terms.given.xot and not terms.is_correspondence:
        return "xot"
    match terms.time_control:
        case Days():
            return CORRESPONDENCE
        case TurnTimer():
            return TURN
        case NoLimit():
            return "rapid"
        case Clock(usual_seconds=seconds):
            return min(_CLOCKS, key=lambda pool: abs(math.log(seconds / _CLOCKS[pool].initial)))
        case other:
            assert_never(other)
