"""Brings a change of a player to everything here that holds something of theirs."""

import asyncio
from dataclasses import dataclass

from outflank.room.v1.room_pb2 import UpdatePlayerRequest
from outflank_room.pairing.claims import Claims
from outflank_room.pairing.seeking import Seeking
from outflank_room.social.challenges import Challenges
from outflank_room.store.directory import LOT, Directory
from outflank_room.store.rooms import Rooms
from outflank_room.store.ties import Ties


@dataclass(frozen=True)
class Updates:
    rooms: Rooms
    directory: Directory
    seeking: Seeking
    claims: Claims
    challenges: Challenges
    ties: Ties

    async def spread(self, request: UpdatePlayerRequest) -> None:
        player = request.player
        await self.seeking.update(player, request.expelled)
        if request.expelled:
            await self.challenges.end_all(player.id)
        if not player.name:  # they are deleted
            await self.ties.erase(player.id)
            await self.claims.erase(player.id)
        room_ids = await self.directory.all_of(player.id)
        for start in range(0, len(room_ids), LOT):
            lot = room_ids[start : start + LOT]
            await asyncio.gather(*(self.rooms.notify(room_id, request) for room_id in lot))
