"""Expert and Master: the book, and then the full search, each with a little variety."""

import math
import time
from dataclasses import dataclass
from random import Random

from outflank_engine import book
from outflank_engine.choice import Choice
from outflank_engine.expert import FLOOR_DEPTH, Expert
from outflank_engine.levels import Level
from outflank_engine.rules import Position

OPENING_MOVES, VARIED_MOVES = 8, 32
# No book move is played that loses more.
BOOK_MARGIN = 2.5


@dataclass(frozen=True, slots=True)
class Habits:
    # The longest thought. Over a level game the mean is a quarter to a third of it.
    seconds: float
    # A book move that loses this many discs is e times less likely than the best.
    book_spread: float
    # How many discs short of the best a searched move may be, in the opening and after it.
    early_variety: float
    variety: float
    # Only a lead beyond this many discs is spent on variety, since the estimate can be far out.
    safe_lead: float

    def longest(self, asked: float | None) -> float:
        return self.seconds if asked is None else asked


HABITS = {
    Level.EXPERT: Habits(seconds=0.45, book_spread=1, early_variety=4, variety=0.5, safe_lead=6),
    Level.MASTER: Habits(
        seconds=1.4, book_spread=0.75, early_variety=2, variety=0.25, safe_lead=14
    ),
}


def choose(
    expert: Expert,
    position: Position,
    habits: Habits,
    seconds: float,
    random: Random,
    *,
    max_depth: int = 64,
    use_book: bool = True,
) -> Choice:
    started = time.monotonic()
    played = (position.black | position.white).bit_count() - 4
    if use_book and (known := book.values(position)):
        return _drawn(known, habits.book_spread, random)
    variety = habits.early_variety if played < OPENING_MOVES else habits.variety
    if played >= VARIED_MOVES:
        variety = 0
    else:
        # A weak opponent leaves one move far ahead of the rest, turn after turn, and then part of
        # the lead has to pay for games that differ.
        (glance,) = expert.think(position, max_depth=FLOOR_DEPTH)
        variety = min(variety + max(0.0, (glance.score or 0.0) - habits.safe_lead) * 2 / 3, 16.0)
    (best,) = expert.think(
        position,
        seconds=seconds - (time.monotonic() - started),
        max_depth=max_depth,
        variety=variety,
        seed=random.getrandbits(64),
        thrifty=True,
    )
    return best


def _drawn(known: tuple[Choice, ...], spread: float, random: Random) -> Choice:
    losses = [(known[0].score or 0.0) - (each.score or 0.0) for each in known]
    weights = [math.exp(-loss / spread) if loss <= BOOK_MARGIN else 0 for loss in losses]
    return random.choices(known, weights)[0]
