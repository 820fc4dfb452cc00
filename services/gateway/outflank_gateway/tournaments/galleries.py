"""Tells those who follow a tournament on this gateway of each new version."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from nats.errors import Error as NatsError

from outflank.tournament.v1.tournament_pb2 import GetTournamentRequest, GetVersionsRequest, Window
from outflank.tournament.v1.tournament_pb2_grpc import TournamentServiceStub
from outflank_contracts.subjects import tournament_subject
from outflank_gateway.live.feed import by_turns
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.tournaments.frames import Changed
from outflank_runtime.nats.bus import Bus

RECHECK_SECONDS = 2


class _Gallery:
    def __init__(self, tournament_id: str, bus: Bus) -> None:
        self.viewers: set[Viewer] = set()
        self.version = 0
        self._frame = ""
        self._spreading: asyncio.Task[None] | None = None
        subject = tournament_subject(tournament_id)
        self.subscription = asyncio.create_task(bus.subscribe(subject, self._on_message))

    def offer(self, version: int) -> None:
        if version > self.version:
            self.version, self._frame = version, Changed(version=version).model_dump_json()
            self._spreading = self._spreading or asyncio.create_task(self._spread())

    def tell(self, viewer: Viewer) -> None:
        viewer.show(self.version, self._frame, topic=Changed)

    def _on_message(self, payload: bytes) -> None:
        self.offer(int(payload))

    async def _spread(self) -> None:
        spread = 0
        while spread < self.version:
            spread = self.version
            async for viewer in by_turns(self.viewers):
                self.tell(viewer)
        self._spreading = None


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
            gallery.tell(viewer)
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
