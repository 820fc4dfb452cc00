"""What a host may choose: each setting's default and its limits."""

from typing import NamedTuple

from outflank.room.v1.state_pb2 import COLOURS_RANDOM, Settings
from outflank_contracts.refusal import Grounds, Refused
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


def changed(before: Settings, changes: Settings) -> Settings:
    """A game has one time control, so choosing one ends the other."""
    if bool(changes.turn_seconds) + bool(changes.clock.ByteSize()) + bool(changes.days) > 1:
        raise bad_setting("Choose one of a turn timer, a clock and days a move.")
    after = Settings()
    after.CopyFrom(before)
    if changes.HasField("turn_seconds") or changes.clock.ByteSize() or changes.days:
        after.turn_seconds = 0
        after.ClearField("clock")
        after.ClearField("days")
    if changes.HasField("clock"):
        after.ClearField("clock")
    if changes.HasField("opening"):
        after.ClearField("opening")
    after.MergeFrom(changes)
    # So that settings that mean the same are equal.
    if not after.clock.ByteSize():
        after.ClearField("clock")
    if not after.days:
        after.ClearField("days")
    if not after.opening.ByteSize():
        after.ClearField("opening")
    _check_time(after)
    return after


def _check_time(settings: Settings) -> None:
    if settings.turn_seconds:
        check_timer(settings.turn_seconds)
    if settings.clock.ByteSize():
        check_clock(settings.clock.initial, settings.clock.increment)
    if settings.days:
        check_days(settings.days)


def check_timer(seconds: int) -> None:
    if not TURN_SECONDS.holds(seconds):
        raise bad_setting(f"The turn timer runs from {TURN_SECONDS} seconds.")


def check_clock(initial: int, increment: int) -> None:
    if not (INITIAL_SECONDS.holds(initial) and INCREMENT_SECONDS.holds(increment)):
        raise bad_setting(CLOCK_RULE)


def check_days(days: int) -> None:
    if days not in DAYS:
        raise bad_setting(DAYS_RULE)


def bad_setting(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_setting", reason)
