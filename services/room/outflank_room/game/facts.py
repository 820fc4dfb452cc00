"""All that a decision may know of the world outside its room. Times are in milliseconds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from outflank.rules.v1.rules_pb2 import PlayResponse, Position

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE


class Lease(NamedTuple):
    """A sign of life. The player counts as connected until it runs out."""

    player_id: str
    # The gateway with their socket, or empty for their plain requests.
    holder: str
    seen: int
    until: int


class Downtime(NamedTuple):
    resumed_at: int
    is_going_on: bool
    # Less those that a player has left behind on a silent gateway, so that each counts only once.
    leases: Sequence[Lease]


@dataclass(frozen=True, slots=True)
class Facts:
    now: int
    leases: Sequence[Lease]
    # When the site's last outage ended, and whether one is going on.
    resumed_at: int
    site_is_down: bool
    start: Position
    # What the rules service said of the move in hand, if there is one.
    ruling: PlayResponse | None
    # Chance, for a game that starts now: its id, and a coin for its colours.
    new_id: Callable[[], str]
    toss: Callable[[], bool]
