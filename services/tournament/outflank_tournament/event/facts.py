"""What a decision needs from outside."""

from collections.abc import Callable
from dataclasses import dataclass

from outflank_tournament.pairing.matching import Pair, Question

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@dataclass(frozen=True)
class Facts:
    now: int
    new_id: Callable[[], str]
    # 32 random bits.
    lot: Callable[[], int]
    # It may raise instead. Whoever catches that finds the answer, and decides again.
    draw: Callable[[Question], list[Pair]]
