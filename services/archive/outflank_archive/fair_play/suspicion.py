"""Whether a player's recent games are too good for a person.

The numbers were set on tournament games of 2005, 2019 and 2020, and the published error rates
hold only for them: after a change, measure again as docs/fair-play.md says.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median

from outflank_archive.fair_play.showings import Showing

# A move counts for no more discs than this, so that a planted blunder hides little.
MOST_LOSS = 3.0
# For so many decisions, the share of a top player's loss that raises the flag.
BARS = {125: 0.25, 250: 0.40, 500: 0.50}
# Copying moves from a program takes much the same time for each. That only eases the bars.
STEADY_SPREAD, STEADY_EASING = 2.0, 0.05
# A move that loses less is as good as the best.
BEST_WITHIN = 0.5
# The share of such moves for the 15 strongest players, and the least share of their loss that any
# one player kept to.
TOP_BEST_SHARE, RECORD_LOSS_SHARE = 0.63, 0.66


@dataclass(frozen=True, slots=True)
class Evidence:
    """Losses are in discs a decision."""

    game_ids: tuple[str, ...]
    decisions: int
    loss: float
    top_loss: float
    best_share: float
    # The median game's. None unless most were timed.
    time_spread: float | None
    bar: float

    @property
    def is_too_good(self) -> bool:
        is_steady = self.time_spread is not None and self.time_spread <= STEADY_SPREAD
        return self.loss <= self.top_loss * (self.bar + STEADY_EASING * is_steady)


def top_loss(risk: float) -> float:
    """What the 15 strongest players lose on average at that risk."""
    return 0.5 + 0.29 * math.sqrt(min(risk, 6.0))


def suspect(newest_first: Iterable[Showing]) -> Evidence | None:
    """The longest run of their latest games that is too good, if any is."""
    return next((each for each in reversed(list(runs(newest_first))) if each.is_too_good), None)


def runs(newest_first: Iterable[Showing]) -> Iterator[Evidence]:
    """For each bar, the fewest of the latest games that have enough decisions."""
    bars, games, seen = sorted(BARS.items()), list[Showing](), set[int]()
    lost = expected = best = 0.0
    for game in newest_first:
        before = len(seen)
        for position, loss, risk in game.decisions:
            # A line that was learnt by heart is evidence once, however often it is played.
            if position not in seen:
                seen.add(position)
                lost += min(loss, MOST_LOSS)
                expected += top_loss(risk)
                best += loss < BEST_WITHIN
        if (count := len(seen)) > before:
            games.append(game)
        if count >= bars[0][0]:
            spreads = [each.time_spread for each in games if each.time_spread is not None]
            yield Evidence(
                game_ids=tuple(each.game_id for each in games),
                decisions=count,
                loss=lost / count,
                top_loss=expected / count,
                best_share=best / count,
                time_spread=median(spreads) if 2 * len(spreads) > len(games) else None,
                bar=bars.pop(0)[1],
            )
            if not bars:
                return
