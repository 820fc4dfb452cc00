"""Reading tournaments: gRPC in, gRPC out."""

from outflank.tournament.v1 import tournament_pb2 as pb
from outflank.tournament.v1.tournament_pb2_grpc import TournamentServiceServicer
from outflank_runtime.rpc.calls import Context
from outflank_tournament.finding import Finder
from outflank_tournament.store.records import TournamentStore


class TournamentApi(TournamentServiceServicer):
    def __init__(self, store: TournamentStore, finder: Finder) -> None:
        self._store = store
        self._finder = finder

    async def GetTournament(
        self, request: pb.GetTournamentRequest, context: Context
    ) -> pb.GetTournamentResponse:
        event = await self._finder.find(request.tournament_id)
        return pb.GetTournamentResponse(report=await self._finder.report(event, request.window))

    async def GetVersions(
        self, request: pb.GetVersionsRequest, context: Context
    ) -> pb.GetVersionsResponse:
        summaries = await self._store.summaries(request.tournament_ids)
        return pb.GetVersionsResponse(versions={each.id: each.version for each in summaries})

    async def ListTournaments(
        self, request: pb.ListTournamentsRequest, context: Context
    ) -> pb.ListTournamentsResponse:
        return pb.ListTournamentsResponse(tournaments=await self._finder.listed(request))
