"""Lag is given back from a quota, so that lying about it gains little."""

from outflank.room.v1.command_pb2 import Move
from outflank_contracts.terms import Clock
from outflank_room.game.facts import SECOND

# In gains of one move.
FIRST_QUOTA = 3
FULL_QUOTA = 7
# So that a flag is down within two seconds of zero.
LONGEST_GRACE = 1800
# A blip of two seconds, and one to send the move again. More is an outage, and is made good as one.
LONGEST_HOLD = 3 * SECOND


def gain(control: Clock) -> int:
    """What each move adds to the quota: 0.4 s at 1+0, and a second from 5+0."""
    return min(SECOND, 250 + 5 * control.usual_seconds // 2)


def first_quota(control: Clock) -> int:
    return FIRST_QUOTA * gain(control)


def next_quota(control: Clock, unspent: int) -> int:
    return min(unspent + gain(control), FULL_QUOTA * gain(control))


def grace(quota: int) -> int:
    """How long after zero a move that was made in time may still arrive."""
    return min(quota, LONGEST_GRACE)


def arrival(move: Move, now: int) -> int:
    """When the move reached the site."""
    return max(now - LONGEST_HOLD, min(move.arrived_at or now, now))


def claimed(move: Move, used: int) -> int:
    """How much of the time that a move used is said to be lag."""
    return max(0, used - move.think_ms) if move.HasField("think_ms") else move.round_trip_ms
