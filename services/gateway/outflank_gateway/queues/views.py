"""A place in a queue, from the room service to the public."""

from outflank.room.v1.room_pb2 import SeekResponse
from outflank_contracts.pools import CORRESPONDENCE, TURN
from outflank_gateway.queues import schema
from outflank_gateway.rooms.views import room_view
from outflank_gateway.wire.views import pool_word

HOUSE_BOT_AFTER_MS = 10_000


def queue_view(status: SeekResponse, now: int) -> schema.Queue:
    room = room_view(status.room, now) if status.HasField("room") else None
    return schema.Queue(waiting=waiting_view(status, now), room=room)


def waiting_view(status: SeekResponse, now: int) -> schema.Waiting | None:
    if not status.HasField("waiting"):
        return None
    waiting = status.waiting
    return schema.Waiting(
        pool=pool_word(waiting.pool or TURN),
        rated=not waiting.casual,
        since=waiting.since,
        window=waiting.window,
        others=waiting.others,
        house_bot=waiting.pool != CORRESPONDENCE and now >= waiting.since + HOUSE_BOT_AFTER_MS,
    )
