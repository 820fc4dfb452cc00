"""All that a decision may know of the world outside its room. Times are in milliseconds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from outflank.rules.v1.rules_pb2 import PlayResponse, Position, SetUpResponse
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import Given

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
    # All of the site's outages so far, added up.
    total: int


class Pace(NamedTuple):
    """The operator's choices."""

    # The least that the computer takes over a move.
    reply: int
    # Under a clock, each side's time until both have moved.
    first_move: int


class NotSetUp(Exception):
    """The decision needs to be made again, with this opening among its facts."""

    def __init__(self, opening: Given) -> None:
        self.opening = opening


@dataclass(frozen=True, slots=True)
class Facts:
    now: int
    leases: Sequence[Lease]
    # When the site's last outage ended, and whether one is going on.
    resumed_at: int
    site_is_down: bool
    downtime: int
    start: Position
    pace: Pace
    # What the rules service said of the move in hand, if there is one.
    ruling: PlayResponse | None
    # Chance, for a game that starts now: its id, and a coin for its colours.
    new_id: Callable[[], str]
    toss: Callable[[], bool]
    # What the rules service said of each opening that was needed.
    openings: Mapping[Given, SetUpResponse | Refused]
    # The host blocks the player who is asking for a seat.
    is_blocked: bool = False

    def set_up(self, opening: Given) -> SetUpResponse:
        found = self.openings.get(opening) or NotSetUp(opening)
        if isinstance(found, Exception):
            raise found
        return found

    def interrupted(self, began: int, ends: int) -> bool:
        """Whether an outage has eaten into a countdown, or would let it run out now."""
        return began < self.resumed_at or (self.site_is_down and ends <= self.now)
