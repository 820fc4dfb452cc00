"""Spreads a change of a player's record to everything that copies it, and erases players.

A commit makes its player due for upkeep shortly. Whoever made the commit settles it at once; if
they die first, any replica's sweep does. Otherwise a player is due when time alone changes
them: a guest expires, a mute or a ban ends, or a rating that is left idle becomes provisional.
"""

import asyncio
from contextlib import suppress

from grpc.aio import AioRpcError
from redis.asyncio import Redis

from outflank.archive.v1.archive_pb2 import ForgetRequest, NoteBanRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.player.v1.notice_pb2 import Notice, ProfileChanged
from outflank.profile.v1.account_pb2 import PlayerChanged
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.room_pb2 import SeekRequest, UpdatePlayerRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_contracts import names
from outflank_contracts.subjects import PLAYERS_SUBJECT, notice_subject
from outflank_profile import ratings, standing
from outflank_profile.moderation import conduct
from outflank_profile.store import Stores
from outflank_profile.store.players import upkeep_key
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.lifecycle import Spawn
from outflank_runtime.process.logs import log
from outflank_runtime.redis.due import DueSets
from outflank_runtime.rpc.calls import OUTAGES

SWEEP_SECONDS = 2
UNSETTLED_FOR = 5000
# While the archive is away, whoever waits for it is tried again this often.
ARCHIVE_RETRY = 10_000
_CHANGED = Notice(profile_changed=ProfileChanged()).SerializeToString()


class Upkeep:
    def __init__(
        self,
        redis: Redis,
        stores: Stores,
        rooms: RoomServiceStub,
        archive: ArchiveServiceStub,
        bus: Bus,
        spawn: Spawn,
    ) -> None:
        self._due = DueSets(redis, upkeep_key, batch=4, retry_ms=UNSETTLED_FOR)
        self._stores = stores
        self._rooms = rooms
        self._archive = archive
        self._bus = bus
        self._spawn = spawn

    async def sweep(self) -> None:
        while claimed := await self._due.claim():
            for player_id in claimed:
                await self._settle_or_log(player_id)

    async def settle_soon(self, player_id: str) -> None:
        """Wait a moment for it. What takes longer, or fails, is finished in the background."""
        await asyncio.wait([self._spawn(self._settle_or_log(player_id))], timeout=2)

    async def settle(self, player_id: str) -> None:
        # Each round ends in a revision check, so a stale score that it wrote is written over.
        players = self._stores.players
        while True:
            now, record = await players.now(), await players.load(player_id)
            if record is None or record.deleted:
                await self._erase(record or PlayerRecord(id=player_id), now)
                return
            has_history = standing.is_guest(record) and await self._stores.entries.has_played(
                player_id
            )
            expires_at = standing.expires_at(record, has_history)
            if expires_at and expires_at <= now:
                standing.wipe(record)
                await players.commit(record, now + UNSETTLED_FOR)
                continue
            if (lapses_at := conduct.next_lapse(record)) and lapses_at <= now:
                conduct.lapse(record, now)
                await players.commit(record, now + UNSETTLED_FOR)
                continue
            await self._spread(record, now)
            changes_at = expires_at or ratings.turns_provisional_at(record.progress, now)
            due = min(filter(None, (changes_at, lapses_at)), default=None)
            was_noted = record.ban_is_noted
            if not await self._note_ban(record):
                due = now + ARCHIVE_RETRY
            if record.unannounced or record.ban_is_noted != was_noted:
                record.unannounced = False
                del record.former_names[:]
                if await players.commit(record, due):
                    return
            elif await players.schedule(record, due):
                return

    async def end_sessions(self, record: PlayerRecord) -> None:
        """Some of the player's tokens are revoked. One that is left, and seeking, asks again."""
        await self._tell_gateways(record.id)
        leaving = SeekRequest(player=standing.public(record), cancel=True)
        with suppress(*OUTAGES):  # then silence gives up the place
            await self._rooms.Seek(leaving, timeout=1)

    async def _tell_gateways(self, player_id: str) -> None:
        changed = PlayerChanged(player_id=player_id)
        await self._bus.publish(PLAYERS_SUBJECT, changed.SerializeToString())

    async def _settle_or_log(self, player_id: str) -> None:
        """One player's trouble doesn't hold up the others, and they stay due."""
        try:
            await self.settle(player_id)
        except OUTAGES:
            pass
        except Exception:
            log.exception("upkeep failed", player=player_id)

    async def _spread(self, record: PlayerRecord, now: int) -> None:
        await self._stores.boards.write(record, now)
        await self._stores.index.write(record)
        await self._bus.publish(notice_subject(record.id), _CHANGED)
        if not (record.deleted and standing.is_banned(record)):
            for name_key in set(record.former_names) - {names.key(record.name)}:
                await self._stores.names.release(name_key, record.id)
        if record.unannounced:
            await self._tell_gateways(record.id)
            player, expelled = standing.public(record), standing.is_expelled(record)
            await self._rooms.UpdatePlayer(UpdatePlayerRequest(player=player, expelled=expelled))

    async def _note_ban(self, record: PlayerRecord) -> bool:
        """False if the archive has yet to hear of a ban, or that one was lifted."""
        banned = standing.is_banned(record)
        if record.ban_is_noted != banned:
            with suppress(AioRpcError):
                await self._archive.NoteBan(NoteBanRequest(player_id=record.id, banned=banned))
                record.ban_is_noted = banned
        return record.ban_is_noted == banned

    async def _erase(self, record: PlayerRecord, now: int) -> None:
        """What is left of the record goes last, so that it is tried again until all else has."""
        stores = self._stores
        if (lapses_at := conduct.next_lapse(record)) and lapses_at <= now:
            conduct.lapse(record, now)
        await self._spread(record, now)
        await stores.roster.erase(record.id)
        while entries := await stores.entries.oldest(record.id, 20):
            await asyncio.gather(*(stores.games.drop_if_orphaned(it.game_id) for it in entries))
            await stores.entries.erase(record.id, entries)
        try:
            forgetting = ForgetRequest(player_id=record.id)
            while record.deleted and not (await self._archive.Forget(forgetting)).done:
                pass
        except AioRpcError:
            record.unannounced = False
            await stores.players.commit(record, now + ARCHIVE_RETRY)
            return
        if standing.is_banned(record):
            record.unannounced = False
            await stores.players.commit(record, conduct.next_lapse(record))
        else:
            await stores.players.delete(record)
