"""A wish for a game, a place in a queue, and who else is there."""

from typing import Annotated, get_args

from outflank_contracts.pools import TURN, LivePool, Pool
from outflank_gateway.rooms.schema import Room
from outflank_gateway.wire.bodies import Body, explained
from outflank_gateway.wire.shapes import Terms
from outflank_gateway.wire.words import Instant, Shape, ShownPool

AnyPool = Annotated[Pool, explained(f"A pool is one of {', '.join(get_args(Pool))}.")]
OneLivePool = Annotated[LivePool, explained(f"This needs one of {', '.join(get_args(LivePool))}.")]


class Wish(Body):
    pool: AnyPool = TURN
    rated: bool = True
    """Rated games are for accounts. Casual seekers meet only each other."""


class HouseGame(Body):
    pool: OneLivePool = TURN


class Waiting(Shape):
    pool: ShownPool
    rated: bool
    since: Instant
    window: int
    """How far from yours an opponent's rating may be by now."""
    others: int
    """How many others are in the queue."""
    house_bot: bool
    """You have waited ten seconds, and might rather play the house bot."""


class Queue(Shape):
    waiting: Waiting | None
    room: Room | None
    """The running game that a queue gave you."""


class PoolCrowd(Shape):
    pool: ShownPool
    terms: Terms
    rated: int
    """How many wait for a rated game."""
    casual: int


class Pools(Shape):
    """Bots are in none of the counts."""

    online: int
    """Those who have a page in view, a socket or a place in a queue."""
    pools: list[PoolCrowd]
