"""Changing a player's record: load, change, commit, and again if another commit came first."""

import time
from collections.abc import Callable

from redis.exceptions import ResponseError

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import credentials, guest_names, standing
from outflank_profile.store.players import PlayerStore
from outflank_profile.upkeep import UNSETTLED_FOR, Upkeep
from outflank_profile.weeks import DAY

Change = Callable[[PlayerRecord, int], None]


class Records:
    def __init__(self, players: PlayerStore, upkeep: Upkeep) -> None:
        self._players = players
        self._upkeep = upkeep

    async def get(self, player_id: str, even_deleted: bool = False) -> PlayerRecord:
        record = await self._players.load(player_id)
        if record is None or (record.deleted and not even_deleted):
            raise Refused(Grounds.NOT_FOUND, "no_such_player", "There is no such player.")
        return record

    async def create(self, player_id: str, change: Change) -> PlayerRecord:
        now = await self._players.now()
        record = PlayerRecord(id=player_id, name=guest_names.pick(), created_at=now, seen_at=now)
        change(record, now)
        await self._players.commit(record, standing.expires_at(record))
        return record

    async def change(
        self, player_id: str, change: Change, even_deleted: bool = False
    ) -> PlayerRecord:
        """`change` is given the record and the time. It may run more than once, and may refuse."""
        while True:
            now, record = await self._players.now(), await self.get(player_id, even_deleted)
            change(record, now)
            if await self._players.commit(record, now + UNSETTLED_FOR):
                await self._upkeep.settle_soon(player_id)
                return record

    async def seen(self, record: PlayerRecord) -> PlayerRecord:
        """A visit keeps a guest from expiring. Noting one a day is enough."""

        def note(it: PlayerRecord, now: int) -> None:
            it.seen_at = now

        if standing.is_guest(record) and time.time() * 1000 > record.seen_at + DAY:
            try:
                return await self.change(record.id, note)
            except ResponseError:
                pass  # Redis is full, and a later visit will do as well
            except Refused as refusal:
                if refusal.grounds is Grounds.NOT_FOUND:  # they expired just as they came back
                    raise credentials.unknown() from None
                raise
        return record
