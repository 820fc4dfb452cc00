"""The bots that can be challenged now."""

import asyncio

from outflank.room.v1 import social_pb2 as pb
from outflank_room.store.directory import LOT, Directory
from outflank_room.store.online import Online
from outflank_room.store.ties import Ties

LISTED = 100
_OPEN_TO_STRANGERS = pb.CHALLENGERS_EVERYONE, pb.CHALLENGERS_ACCOUNTS


class Bots:
    def __init__(self, online: Online, ties: Ties, directory: Directory) -> None:
        self._online = online
        self._ties = ties
        self._directory = directory

    async def listed(self) -> list[pb.OnlineBot]:
        """By id, so that of more than can be listed, the same ones are each time."""
        online, found = sorted(await self._online.bots()), list[pb.OnlineBot]()
        for start in range(0, len(online), LOT):
            lot = await asyncio.gather(*map(self._entry, online[start : start + LOT]))
            found += filter(None, lot)
            if len(found) >= LISTED:
                break
        return found[:LISTED]

    async def _entry(self, player_id: str) -> pb.OnlineBot | None:
        challengers = await self._ties.challengers(player_id)
        if challengers not in _OPEN_TO_STRANGERS:
            return None
        playing = bool(await self._directory.live_games(player_id))
        return pb.OnlineBot(player_id=player_id, challengers=challengers, playing=playing)
