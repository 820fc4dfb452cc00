"""Finds tournaments, in Redis or in the archive, and reports on them."""

import asyncio
import time
from typing import NamedTuple

from cachetools import TTLCache

from outflank.archive.v1.tournaments_pb2 import FindTournamentRequest, ListKeptRequest
from outflank.archive.v1.tournaments_pb2_grpc import TournamentArchiveServiceStub
from outflank.tournament.v1 import tournament_pb2 as pb
from outflank.tournament.v1.state_pb2 import STATUS_APPLIED, STATUS_PLAYING, Tournament
from outflank_contracts import ids
from outflank_runtime.redis import formats
from outflank_tournament.event import entrants
from outflank_tournament.event.reports import Reporter
from outflank_tournament.people import People
from outflank_tournament.store.directory import Directory
from outflank_tournament.store.records import TournamentStore
from outflank_tournament.store.tournaments import no_such_tournament

MOST_LISTED = 50
REPORTERS = 64
KEPT_SECONDS = 30
# A long arena's standings take a while to work out, and change several times a second. After each
# time, readers of a newer version wait this many times as long, and then share the next.
RESTS = 4
LONGEST_REST_SECONDS = 0.5


class _Known(NamedTuple):
    reporter: Reporter
    rests_until: float


class Finder:
    def __init__(
        self,
        store: TournamentStore,
        directory: Directory,
        archive: TournamentArchiveServiceStub,
        people: People,
    ) -> None:
        self._store = store
        self._directory = directory
        self._archive = archive
        self._people = people
        self._reporters: TTLCache[str, _Known] = TTLCache(REPORTERS, KEPT_SECONDS)
        self._archived: TTLCache[str, Tournament] = TTLCache(REPORTERS, KEPT_SECONDS)

    async def find(self, tournament_id: str) -> Tournament:
        if not ids.is_id(tournament_id):
            raise no_such_tournament()
        if (loaded := await self._store.load(tournament_id)).stamp:
            return loaded.event
        return self._archived.get(tournament_id) or await self.archived(tournament_id)

    async def archived(self, tournament_id: str) -> Tournament:
        request = FindTournamentRequest(tournament_id=tournament_id)
        found = await self._archive.FindTournament(request)
        if not found.HasField("tournament"):
            raise no_such_tournament()
        event = self._archived[tournament_id] = formats.understood(found.tournament)
        return event

    async def report(self, event: Tournament, window: pb.Window) -> pb.Report:
        """On this version, or a later one."""
        known = self._reporters.get(event.id)
        if known and known.reporter.event is not event and time.monotonic() < known.rests_until:
            await asyncio.sleep(known.rests_until - time.monotonic())
            event = await self.find(event.id)
            known = self._reporters.get(event.id)
        if known is None or known.reporter.event is not event:
            began, reporter = time.thread_time(), Reporter(event)
            rest = min(RESTS * (time.thread_time() - began), LONGEST_REST_SECONDS)
            known = self._reporters[event.id] = _Known(reporter, time.monotonic() + rest)
        return await self._people.name(known.reporter.report(window))

    async def listed(self, request: pb.ListTournamentsRequest) -> list[pb.Listed]:
        if request.finished:
            asked = ListKeptRequest(
                player_id=request.player_id, skip=request.skip, count=request.count
            )
            return [
                pb.Listed(
                    summary=each.summary, entrant=each.entrant if each.entrant.number else None
                )
                for each in (await self._archive.ListKept(asked)).tournaments
            ]
        if request.player_id:
            return await self._own(request.player_id)
        return [pb.Listed(summary=each) for each in await self._store.listed(MOST_LISTED)]

    async def _own(self, player_id: str) -> list[pb.Listed]:
        own: list[pb.Listed] = []
        for summary in await self._store.summaries(await self._directory.of(player_id)):
            if summary.times.finished_at:
                continue
            entrant = entrants.of_player((await self._store.load(summary.id)).event, player_id)
            is_in = entrant and (
                entrant.has_played or entrant.status in (STATUS_PLAYING, STATUS_APPLIED)
            )
            if is_in or summary.director == player_id:
                own.append(pb.Listed(summary=summary, entrant=entrant if is_in else None))
        return own
