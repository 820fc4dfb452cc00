"""The ranked queue."""

from fastapi import APIRouter

from outflank.room.v1.room_pb2 import SeekRequest
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Caller
from outflank_gateway.ranked import schema
from outflank_gateway.ranked.views import queue_view

router = APIRouter(tags=["ranked"])


@router.post("/queue")
async def seek(player: Caller, backend: Backend) -> schema.Queue:
    """Join the queue. Ask again every second: five seconds of silence give up your place."""
    return queue_view(await backend.rooms.Seek(SeekRequest(player=player)))


@router.delete("/queue")
async def stop_seeking(player: Caller, backend: Backend) -> schema.Queue:
    """If a game has just begun, the answer has its room."""
    return queue_view(await backend.rooms.Seek(SeekRequest(player=player, cancel=True)))
