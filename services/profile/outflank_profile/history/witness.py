"""Tells when the archive's database is not the one that Redis let its games go to.

Redis remembers one early game that it let go of, and a player of it. While that player exists, the
right database has that game.
"""

from redis.asyncio import Redis

from outflank.archive.v1.archive_pb2 import GetGamesRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank_profile.store.entries import Entry
from outflank_profile.store.players import PlayerStore
from outflank_profile.weeks import DAY
from outflank_runtime.process.logs import log

KEY = "witness"
CHECK_SECONDS = 5
# From when it was last found, so a site that has to go on without its old games can.
LIFE = 30 * DAY
COMPLAINT = "the archive lacks games that it had: check its database's URL, or restore a backup"


class Witness:
    def __init__(self, redis: Redis, archive: ArchiveServiceStub) -> None:
        self._redis = redis
        self._players = PlayerStore(redis)
        self._archive = archive
        self._was_missing = False

    async def offer(self, archived: Entry) -> None:
        await self._redis.set(KEY, f"{archived.game_id} {archived.player_id}", px=LIFE, nx=True)

    async def is_missing(self) -> bool:
        if not isinstance(stored := await self._redis.get(KEY), bytes):
            return False
        game_id, player_id = stored.decode().split()
        if (await self._archive.GetGames(GetGamesRequest(game_ids=[game_id]))).games:
            await self._redis.pexpire(KEY, LIFE)
        elif await self._players.load_all([player_id]):
            return True
        else:
            await self._redis.delete(KEY)
        return False

    async def check(self) -> None:
        was_missing, self._was_missing = self._was_missing, await self.is_missing()
        if self._was_missing and not was_missing:
            log.error(COMPLAINT)
