"""The queues and the claims lie in one slot, so that one script can move players between them."""

from typing import NamedTuple

from outflank_contracts import pools
from outflank_contracts.terms import Terms
from outflank_room.pairing import matching

# Pairings by the id of a room that is still to be made.
UNOPENED = "ranked:{q}:unopened"


class Queue(NamedTuple):
    pool: str
    rated: bool

    @property
    def key(self) -> str:
        """A hash of seekers by id."""
        if self == (pools.TURN, True):
            return "ranked:{q}:queue"
        return f"ranked:{{q}}:queue:{self.pool}:{'rated' if self.rated else 'casual'}"

    @property
    def terms(self) -> Terms:
        return pools.paired_in(self.pool, self.rated)

    @property
    def is_live(self) -> bool:
        return self.pool != pools.CORRESPONDENCE

    @property
    def patience(self) -> int:
        return matching.PATIENCE if self.is_live else matching.CORRESPONDENCE_PATIENCE


QUEUES = [Queue(pool, rated) for pool in pools.POOLS for rated in (True, False)]


def lane(is_live: bool) -> list[Queue]:
    """A player waits in one live queue at most, and in one for correspondence beside it."""
    return [each for each in QUEUES if each.is_live == is_live]


def claim_key(player_id: str, is_live: bool) -> str:
    """Their last `Pairing`, until they next ask for a game."""
    return f"ranked:{{q}}:{'claim' if is_live else 'slow-claim'}:{player_id}"


def conduct_key(player_id: str) -> str:
    return f"ranked:{{q}}:conduct:{player_id}"
