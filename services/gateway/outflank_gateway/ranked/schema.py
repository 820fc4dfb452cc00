"""A place in the ranked queue."""

from outflank_gateway.rooms.schema import Room
from outflank_gateway.wire.words import Instant, Shape


class Waiting(Shape):
    since: Instant
    window: int
    """How far from yours an opponent's rating may be by now."""
    others: int
    """How many others are in the queue."""


class Queue(Shape):
    waiting: Waiting | None
    room: Room | None
    """Your running ranked game."""
