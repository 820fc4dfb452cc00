"""Asking the room service for a place in a queue."""

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.room_pb2 import SeekInPoolRequest, SeekRequest, SeekResponse
from outflank_contracts.pools import TURN
from outflank_gateway.backend import Services
from outflank_gateway.players.lookup import one_player


async def seek(
    backend: Services, player: Player, pool: str, rated: bool, renews: bool = False
) -> SeekResponse:
    """`player` is as they were just identified, and so has their latest `turn` rating."""
    if not renews and (paired := await _admit(backend, player, pool)):
        return paired
    if pool != TURN and not player.guest:
        player = await one_player(backend, player.id, pool)
    request = SeekRequest(player=player, renews=renews)
    if pool == TURN and rated:
        return await backend.rooms.Seek(request)
    in_pool = SeekInPoolRequest(seek=request, pool=pool, casual=not rated)
    return (await backend.rooms.SeekInPool(in_pool)).status


async def _admit(backend: Services, player: Player, pool: str) -> SeekResponse | None:
    """On a busy site, whoever has a place keeps it, and whoever was paired is told their game."""
    if not backend.pressure.is_open:
        request = SeekInPoolRequest(seek=SeekRequest(player=player), pool=pool, only_look=True)
        if (await backend.rooms.SeekInPool(request)).status.HasField("waiting"):
            return None
        request.only_look, request.seek.cancel = False, True
        if (left := (await backend.rooms.SeekInPool(request)).status).HasField("room"):
            return left
    backend.pressure.admit_game()
    return None
