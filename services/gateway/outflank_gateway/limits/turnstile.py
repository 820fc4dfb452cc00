"""Spaces new games out by how slow moves are at this moment. Times are in seconds.

Opening a game costs as much as many moves. A sudden crowd would bury the running games in the
few seconds that it takes to be sure that the site is full.
"""

# The delay is the mean of about this many moves. One that met an outage counts for this at most.
MOVES, LONGEST_DELAY = 30, 1.0
# How many games may begin within one delay.
AT_ONCE = 3
# How far ahead of that pace they may get before study gives way, and before they are refused.
AHEAD_FOR_STUDY, AHEAD_FOR_GAMES = 0.25, 1.0


class Turnstile:
    def __init__(self) -> None:
        self._delay = self._free_at = 0.0

    def note(self, delay: float) -> None:
        self._delay += (min(max(delay, 0), LONGEST_DELAY) - self._delay) / MOVES

    def rest(self) -> None:
        self._delay = 0

    def has_time_for_study(self, now: float) -> bool:
        return self._free_at <= now + AHEAD_FOR_STUDY

    def has_time_for_game(self, now: float) -> bool:
        return self._free_at <= now + AHEAD_FOR_GAMES

    def turn(self, now: float) -> None:
        self._free_at = max(self._free_at, now) + self._delay / AT_ONCE
