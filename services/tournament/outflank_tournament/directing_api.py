"""Making and changing tournaments: gRPC in, gRPC out."""

import asyncio

from outflank.tournament.v1 import tournament_pb2 as pb
from outflank.tournament.v1.tournament_pb2_grpc import DirectingServiceServicer
from outflank_contracts.refusal import Refused
from outflank_runtime.rpc.calls import Context
from outflank_tournament.admission import Admission
from outflank_tournament.event import orders
from outflank_tournament.event.machine import Creation
from outflank_tournament.finding import Finder
from outflank_tournament.retitling import Retitler
from outflank_tournament.steward import Steward
from outflank_tournament.store.directory import Directory
from outflank_tournament.store.tournaments import Tournaments, no_such_tournament

# An answer waits this long to show what follows from these orders, such as a round's rooms.
FOLLOW_UP_SECONDS = 8
_FOLLOWED_UP = ("start", "begin_round", "set_result", "end")


class DirectingApi(DirectingServiceServicer):
    def __init__(
        self,
        admission: Admission,
        directory: Directory,
        tournaments: Tournaments,
        steward: Steward,
        finder: Finder,
        retitler: Retitler,
    ) -> None:
        self._admission = admission
        self._directory = directory
        self._tournaments = tournaments
        self._steward = steward
        self._finder = finder
        self._retitler = retitler

    async def CreateTournament(
        self, request: pb.CreateTournamentRequest, context: Context
    ) -> pb.CreateTournamentResponse:
        director = request.director.id
        creation = Creation(await self._admission.rules_of(request), director)
        tournament_id = await self._directory.id_for(director, request.key)
        await self._directory.claim(director, tournament_id)
        event = await self._tournaments.apply(tournament_id, creation)
        report = await self._finder.report(event, pb.Window(viewer_id=director))
        return pb.CreateTournamentResponse(report=report)

    async def Order(self, request: pb.OrderRequest, context: Context) -> pb.OrderResponse:
        tournament_id = request.tournament_id
        orders.require_authority(await self._finder.find(tournament_id), request)
        await self._admission.admit(request)
        if request.HasField("join"):
            await self._directory.claim(request.player.id, tournament_id)
        try:
            event = await self._tournaments.apply(tournament_id, request)
        except Refused as refusal:
            is_archived = refusal.code == no_such_tournament().code
            raise orders.tournament_over() if is_archived else refusal from None
        if request.WhichOneof("kind") in _FOLLOWED_UP and not event.rules.over_the_board:
            await asyncio.wait([self._steward.attend(tournament_id)], timeout=FOLLOW_UP_SECONDS)
            event = await self._finder.find(tournament_id)
        return pb.OrderResponse(report=await self._finder.report(event, request.window))

    async def Retitle(self, request: pb.RetitleRequest, context: Context) -> pb.RetitleResponse:
        await self._retitler.retitle(request)
        return pb.RetitleResponse()
