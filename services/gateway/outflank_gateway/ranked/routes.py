"""The ranked queue."""

from fastapi import APIRouter

from outflank.room.v1.room_pb2 import SeekRequest, SeekResponse
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Caller
from outflank_gateway.ranked import schema
from outflank_gateway.rooms.views import room_view

router = APIRouter(tags=["ranked"])


@router.post("/queue")
async def seek(player: Caller, backend: Backend) -> schema.Queue:
    """Join the queue. Ask again every second: five seconds of silence give up your place."""
    return _view(await backend.rooms.Seek(SeekRequest(player=player)))


@router.delete("/queue")
async def stop_seeking(player: Caller, backend: Backend) -> schema.Queue:
    """If a game has just begun, the answer has its room."""
    return _view(await backend.rooms.Seek(SeekRequest(player=player, cancel=True)))


def _view(status: SeekResponse) -> schema.Queue:
    waiting = schema.Waiting.model_validate(status.waiting, from_attributes=True)
    return schema.Queue(
        waiting=waiting if status.HasField("waiting") else None,
        room=room_view(status.room) if status.HasField("room") else None,
    )
