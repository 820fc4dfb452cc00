"""What a host may choose: each setting's default and its limits."""

from typing import NamedTuple

from outflank.room.v1.state_pb2 import COLOURS_RANDOM, Settings
from outflank_contracts.terms import Clock, Days, NoLimit, TimeControl, TurnTimer


class Span(NamedTuple):
    least: int
    most: int

    def holds(self, value: int) -> bool:
        return self.least <= value <= self.most

    def __str__(self) -> str:
        return f"{self.least} to {self.most}"


# Where a setting may be "none", that is 0.
DEFAULTS = Settings(
    turn_seconds=30,
    player_limit=2,
    min_level=0,
    allow_guests=True,
    forfeit_on_timeouts=True,
    listed=False,
    colours=COLOURS_RANDOM,
)
TURN_SECONDS = Span(3, 120)
PLAYER_LIMIT = Span(2, 8)
MIN_LEVEL = Span(1, 999)
INITIAL_SECONDS = Span(30, 3600)
INCREMENT_SECONDS = Span(0, 60)
DAYS = (1, 2, 3, 5, 7, 14)

CLOCK_RULE = (
    f"A clock starts with {INITIAL_SECONDS} whole seconds (initial),"
    f" and each move adds {INCREMENT_SECONDS} (increment)."
)
DAYS_RULE = "A move may have 1, 2, 3, 5, 7 or 14 days."


def time_control_in(settings: Settings) -> TimeControl:
    if settings.clock.initial:
        return Clock(settings.clock.initial, settings.clock.increment)
    return Days(settings.days) if settings.days else timer_in(settings)


def timer_in(settings: Settings) -> TurnTimer | NoLimit:
    seconds = settings.turn_seconds
    return TurnTimer(seconds, settings.forfeit_on_timeouts) if seconds else NoLimit()
