"""The server's time."""

from outflank_gateway.wire.words import Instant, Shape


class Time(Shape):
    now: Instant
