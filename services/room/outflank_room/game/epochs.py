"""A room may have gone back in time, after a failover that lost writes or a restore.

Somebody may then hold a version or a turn token that it no longer knows of. So it goes on from
above all of those, and whoever keeps only the highest version is put right.
"""

from outflank.room.v1.state_pb2 import Room
from outflank_room.game.facts import SECOND

# More turns than are ever lost, for a room that has been played faster than one a second.
_TURNS_LOST = 1000


def begin(room: Room, now: int) -> None:
    """The running turn keeps its token, which still means the same board."""
    room.epoch = max(room.epoch + 1, now)
    room.version = max(room.version + 1, now)  # no room commits once a millisecond
    room.least_turn = max(room.game.turn + _TURNS_LOST, now // SECOND)
