"""Tells those who follow a tournament on this gateway of each new version."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from nats.errors import Error as NatsError

from outflank.tournament.v1.tournament_pb2 import GetTournamentRequest, GetVersionsRequest, Window
from outflank.tournament.v1.tournament_pb2_grpc import TournamentServiceStub
from outflank_contracts.subjects import tournament_subject
from outflank_gateway.live.audience import Audience
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.tournaments.frames import Changed
from outflank_runtime.nats.bus import Bus

RECHECK_SECONDS = 2


class _Gallery(Audience):
    def __init__(self, tournament_id: str, bus: Bus) -> None:
        super().__init__("tournament")
        subject = tournament_subject(tournament_id)
        subscribing = bus.subscribe(subject, lambda it: self.offer(int(it)))
        self.subscription = asyncio.create_task(subscribing)

    def offer(self, version: int) -> None:
        if version > self.version:
            self.version, self.text = version, Changed(version=version).model_dump_json()
            self.show_all_soon()


class Galleries:
    def __init__(self, tournaments: TournamentServiceStub, bus: Bus) -> None:
        self._tournaments = tournaments
        self._bus = bus
        self._galleries: dict[str, _Gallery] = {}

    @asynccontextmanager
    async def follow(self, tournament_id: str, viewer: Viewer) -> AsyncIterator[None]:
        # Which also refuses an id that can't be part of a subject.
        request = GetTournamentRequest(tournament_id=tournament_id, window=Window(count=1))
        version = (await self._tournaments.GetTournament(request)).report.summary.version
        if (gallery := self._galleries.get(tournament_id)) is None:
            gallery = self._galleries[tournament_id] = _Gallery(tournament_id, self._bus)
        gallery.viewers.add(viewer)
        try:
            await asyncio.shield(gallery.subscription)
            gallery.offer(version)
            gallery.show(viewer)
            yield
        finally:
            gallery.viewers.remove(viewer)
            if not gallery.viewers:
                del self._galleries[tournament_id]
                with suppress(NatsError):
                    await (await gallery.subscription).unsubscribe()

    async def recheck(self) -> None:
        """For whatever NATS failed to bring."""
        if self._galleries:
            request = GetVersionsRequest(tournament_ids=self._galleries)
            for each, version in (await self._tournaments.GetVersions(request)).versions.items():
                if gallery := self._galleries.get(each):
                    gallery.offer(version)
