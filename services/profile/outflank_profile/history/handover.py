"""Hands games over to the archive, and lets go of each once the archive has committed it.

Most are there already, by way of the stream. This makes sure, and it is also how the games of
format 1 move. Every step can be repeated, and games stay in Redis for a while after they end,
since a replica of format 1 looks nowhere else.
"""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

from prometheus_client import Gauge
from redis.asyncio import Redis
from redis.exceptions import OutOfMemoryError

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.archive.v1.archive_pb2 import GetGamesRequest, StoreRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.profile.v1.record_pb2 import GameRecord
from outflank_contracts import ids
from outflank_contracts.histories import add_reward
from outflank_profile.history.witness import Witness
from outflank_profile.store import Stores
from outflank_profile.store.entries import Entry
from outflank_runtime.process.logs import log
from outflank_runtime.redis import restoring
from outflank_runtime.redis.formats import NewerFormat

ROUND_SECONDS = 2
# Between two searches of all of Redis for games that nobody owes.
SEARCH_SECONDS = 600
BATCH = 200

OWED = Gauge("outflank_games_unarchived", "Finished games that Redis has yet to let go of.")
FAILING = Gauge("outflank_handover_failing", "1 if the archive didn't take the last games sent.")


@dataclass
class _Parcel:
    game: GameRecord
    review: Review | None
    entries: list[Entry] = field(default_factory=list)


class Handover:
    def __init__(
        self,
        redis: Redis,
        stores: Stores,
        archive: ArchiveServiceStub,
        linger_seconds: int,
        stopping: asyncio.Event,
    ) -> None:
        self._redis = redis
        self._stores = stores
        self._archive = archive
        self.witness = Witness(redis, archive)
        self._linger_ms = linger_seconds * 1000
        self._stopping = stopping
        self._search_at = time.monotonic() + linger_seconds

    async def owe(self, game_id: str) -> None:
        """Once it is in its players' histories."""
        await self._stores.games.owe(game_id, await self._stores.players.now() + self._linger_ms)

    async def send(self, game_ids: Collection[str]) -> None:
        """Now, since someone wants to search them."""
        await self._store(await self._pack(game_ids))

    async def sweep(self) -> None:
        games = self._stores.games
        while await self._may_let_go() and (debts := await games.claim_owed()):
            left = await self._move(await self._pack(set(debts.values())))
            await games.settle(debt for debt, game_id in debts.items() if game_id not in left)

    async def measure(self) -> None:
        OWED.set(await self._stores.games.count_owed())

    async def search(self) -> None:
        if (began := time.monotonic()) < self._search_at:
            return
        is_done = False
        try:
            is_done = await self._move_all_that_have_lingered()
        finally:
            # One that was cut off starts again after a rest, since it reads every key's name.
            now = time.monotonic()
            self._search_at = now + (SEARCH_SECONDS if is_done else min(5 * (now - began), 60))

    async def _move_all_that_have_lingered(self) -> bool:
        ended_by, moved = await self._stores.players.now() - self._linger_ms, 0
        async for game_ids in self._stores.games.all_ids(BATCH):
            if not await self._may_let_go():
                return False
            parcels = [it for it in await self._pack(game_ids) if it.game.result.at <= ended_by]
            left = await self._move(parcels)
            await asyncio.gather(*map(self.owe, left))
            moved += len(parcels) - len(left)
        if moved:
            log.info("moved games to the archive", games=moved)
        return True

    async def _may_let_go(self) -> bool:
        for key in (restoring.BACKING_UP, restoring.KEY):
            if await self._redis.exists(key):
                return False
        return not self._stopping.is_set()

    async def _move(self, parcels: list[_Parcel]) -> set[str]:
        """Returns the games that must be tried again."""
        kept = await self._store(parcels)
        if not await self._may_let_go():
            return {each.game.id for each in parcels}

        async def let_go(parcel: _Parcel) -> bool:
            if parcel.game.id not in kept:  # it is in nobody's history, or not yet
                await self._stores.games.drop_if_orphaned(parcel.game.id)
                return True
            # The game goes last, since a search finds the entries by it.
            await asyncio.gather(*map(self._stores.entries.let_go, parcel.entries))
            return await self._stores.games.let_go(parcel.game.id, parcel.review)

        done = await asyncio.gather(*map(let_go, parcels))
        if archived := [it for each in parcels if each.game.id in kept for it in each.entries]:
            with suppress(OutOfMemoryError):  # letting go is how a full Redis gets room
                await self.witness.offer(archived[0])
        return {each.game.id for each, is_done in zip(parcels, done, strict=True) if not is_done}

    async def _store(self, parcels: list[_Parcel]) -> set[str]:
        if not parcels:
            return set()
        reviews = {each.game.id: each.review for each in parcels if each.review is not None}
        request = StoreRequest(games=[each.game for each in parcels], reviews=reviews)
        stored = None
        try:
            stored = await self._archive.Store(request)
        finally:
            FAILING.set(stored is None)
        return set(stored.kept)

    async def _pack(self, game_ids: Collection[str]) -> list[_Parcel]:
        parcels: list[_Parcel] = []
        gone: list[str] = []

        async def load(game_id: str) -> None:
            with suppress(NewerFormat):  # a search by the release that wrote it will find it
                game, review = await self._stores.games.with_review(game_id)
                if game:
                    parcels.append(_Parcel(game, review))
                else:
                    gone.append(game_id)

        await asyncio.gather(*map(load, game_ids))
        # A game may have left before it reached its last player's history.
        if gone:
            archived = await self._archive.GetGames(GetGamesRequest(game_ids=gone))
            parcels += (_Parcel(game, None) for game in archived.games)
        await asyncio.gather(*map(self._add_entries, parcels))
        return parcels

    async def _add_entries(self, parcel: _Parcel) -> None:
        game = parcel.game
        for player_id in filter(ids.is_id, {each.player.id for each in game.contestants}):
            for entry in (await self._stores.entries.of(player_id, game.result.at)).here:
                if entry.game_id == game.id:
                    parcel.entries.append(entry)
                    add_reward(game, player_id, entry.reward)
