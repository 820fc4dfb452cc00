"""Does what tournaments are owed. Any replica may, at any time, and doing it twice is harmless."""

import asyncio
from contextlib import suppress

from cachetools import TLRUCache
from redis.asyncio import Redis

from outflank.archive.v1 import tournaments_pb2 as archive_pb2
from outflank.archive.v1.tournaments_pb2_grpc import TournamentArchiveServiceStub
from outflank.tournament.v1.state_pb2 import Tournament
from outflank_contracts.refusal import Refused
from outflank_runtime.process.lifecycle import Spawn
from outflank_runtime.process.logs import log
from outflank_runtime.redis import restoring
from outflank_runtime.redis.due import DueSets
from outflank_runtime.rpc.calls import OUTAGES
from outflank_tournament.event import boards, course, reports
from outflank_tournament.event.facts import SECOND
from outflank_tournament.event.machine import Archived, Happening
from outflank_tournament.games import Games
from outflank_tournament.store.records import DUE, RESTORED, Loaded, TournamentStore
from outflank_tournament.store.tournaments import Tournaments

POLL_SECONDS = 0.25


class Steward:
    def __init__(
        self,
        redis: Redis,
        store: TournamentStore,
        tournaments: Tournaments,
        games: Games,
        archive: TournamentArchiveServiceStub,
        spawn: Spawn,
    ) -> None:
        self._redis = redis
        self._due = DueSets(redis, lambda _: DUE, batch=50, retry_ms=3 * SECOND, shards=1)
        self._store = store
        self._tournaments = tournaments
        self._games = games
        self._archive = archive
        self._spawn = spawn
        self._attending: dict[str, asyncio.Task[None]] = {}
        # Those whose rooms were asked after, for the seconds until that is next worth doing.
        self._asked: TLRUCache[str, float] = TLRUCache(
            10_000, lambda _, seconds, now: now + seconds
        )

    async def sweep(self) -> None:
        for tournament_id in await self._due.claim():
            if tournament_id not in self._attending:
                self.attend(tournament_id)

    def attend(self, tournament_id: str) -> asyncio.Task[None]:
        """To what it is owed from now on, so after any round of attention that is under way."""
        earlier = self._attending.get(tournament_id)

        async def in_turn() -> None:
            try:
                if earlier:
                    await asyncio.wait([earlier])
                await self._attend(tournament_id)
            except (Refused, *OUTAGES):
                pass  # it is still due
            except Exception:
                log.exception("attending to a tournament failed", tournament=tournament_id)
            finally:
                if self._attending.get(tournament_id) is task:
                    del self._attending[tournament_id]

        task = self._attending[tournament_id] = self._spawn(in_turn())
        return task

    async def _attend(self, tournament_id: str) -> None:
        await restoring.require_open(self._redis)
        loaded = await self._store.load(tournament_id)
        if await self._has_left(loaded):
            await self._store.delete(loaded)
            return
        for chore in (self._call_off, self._tick, self._open, self._ask_after, self._keep):
            with suppress(*OUTAGES):  # one part's outage holds up only what needs it
                if happening := await chore(await self._store.load(tournament_id)):
                    await self._tournaments.apply(tournament_id, happening)

    async def _has_left(self, loaded: Loaded) -> bool:
        event = loaded.event
        if (leaves_at := course.leaves_at(event)) and loaded.now >= leaves_at:
            # It may be too new for the archive's part of a backup that is under way.
            return not await self._redis.exists(restoring.BACKING_UP)
        if loaded.stamp.startswith(RESTORED):  # it may have finished since the backup
            request = archive_pb2.FindTournamentRequest(tournament_id=event.id)
            return (await self._archive.FindTournament(request)).tournament.version > event.version
        return not loaded.stamp

    async def _tick(self, loaded: Loaded) -> Happening:
        return await self._games.tick_for(loaded.event, loaded.now)

    async def _open(self, loaded: Loaded) -> Happening | None:
        return await self._games.open(loaded.event) if boards.to_open(loaded.event) else None

    async def _call_off(self, loaded: Loaded) -> Happening | None:
        event = loaded.event
        return await self._games.call_off(event) if boards.to_call_off(event) else None

    async def _ask_after(self, loaded: Loaded) -> Happening | None:
        event = loaded.event
        if not _is_closing(event):
            every = course.asks_rooms_every(event) - SECOND  # a little less than it is due
            is_new = not boards.is_arena(event) and loaded.now < _began_at(event) + every
            if is_new or event.id in self._asked or not boards.running(event):
                return None
            self._asked[event.id] = every / SECOND
        return await self._games.ask_after(event, loaded.now)

    async def _keep(self, loaded: Loaded) -> Happening | None:
        if not course.is_owed_to_archive(event := loaded.event):
            return None
        request = archive_pb2.KeepTournamentRequest(
            tournament=event, summary=reports.summary(event)
        )
        await self._archive.KeepTournament(request)
        return Archived(event.version)


def _is_closing(event: Tournament) -> bool:
    return bool(event.times.closed_at and not event.times.finished_at)


def _began_at(event: Tournament) -> int:
    return event.rounds[-1].began_at if event.rounds else 0
