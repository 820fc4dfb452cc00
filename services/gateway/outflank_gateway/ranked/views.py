"""A place in the queue, from the room service to the public."""

from outflank.room.v1.room_pb2 import SeekResponse
from outflank_gateway.ranked import schema
from outflank_gateway.rooms.views import room_view


def queue_view(status: SeekResponse) -> schema.Queue:
    room = room_view(status.room) if status.HasField("room") else None
    return schema.Queue(waiting=waiting_view(status), room=room)


def waiting_view(status: SeekResponse) -> schema.Waiting | None:
    if not status.HasField("waiting"):
        return None
    return schema.Waiting.model_validate(status.waiting, from_attributes=True)
