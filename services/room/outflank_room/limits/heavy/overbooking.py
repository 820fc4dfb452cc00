"""Corrects the bookings by what the slots really do.

A tab that is left open holds its booking for a while and asks for nothing. With many of those,
players would be turned away from a pool that is too idle for an autoscaler to grow it.
"""

from statistics import fmean

# How busy a full pool should be: above the 77% at which an autoscaler aiming for 70% acts, and
# below where replies queue for seconds.
FULL, TOLERANCE = 0.85, 0.05
# Long enough for a crowd that has just come in to be playing.
SPELL_SECONDS = 30
MOST, STEP = 2.0, 1.2
# Below this, those who are booked have yet to begin, and may all do so at once.
BEGUN = 0.2


class Overbooking:
    def __init__(self, now: float) -> None:
        self.factor = 1.0
        self._since = now
        self._busy: list[float] = []
        self._was_always_full = True

    def note(self, now: float, busy: float, is_turning_away: bool) -> None:
        self._busy.append(busy)
        self._was_always_full &= is_turning_away
        if now < self._since + SPELL_SECONDS:
            return
        mean = fmean(self._busy)
        if not self._was_always_full or mean < BEGUN:
            self.factor /= STEP
        elif abs(mean - FULL) > TOLERANCE:
            self.factor *= FULL / max(mean, FULL / STEP)
        self.factor = min(max(self.factor, 1), MOST)
        self._since, self._busy, self._was_always_full = now, [], True
