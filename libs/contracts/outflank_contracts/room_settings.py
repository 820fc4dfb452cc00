"""What a host may choose: each setting's default and its limits."""

from typing import NamedTuple

from outflank.room.v1.state_pb2 import COLOURS_RANDOM, Settings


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
