"""Finished tournaments: gRPC in, gRPC out."""

from outflank.archive.v1 import tournaments_pb2 as pb
from outflank.archive.v1.tournaments_pb2_grpc import TournamentArchiveServiceServicer
from outflank_archive.store import tournaments
from outflank_archive.store.database import Database
from outflank_contracts.refusal import Refused
from outflank_contracts.stored import NEWEST_LAYOUT
from outflank_runtime.rpc.calls import Context


class TournamentArchiveApi(TournamentArchiveServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def KeepTournament(
        self, request: pb.KeepTournamentRequest, context: Context
    ) -> pb.KeepTournamentResponse:
        if request.tournament.format_version > NEWEST_LAYOUT:
            raise Refused.unavailable()  # it is for a newer replica
        async with self._database.writing() as connection:
            await tournaments.keep(connection, request.tournament, request.summary)
        return pb.KeepTournamentResponse()

    async def FindTournament(
        self, request: pb.FindTournamentRequest, context: Context
    ) -> pb.FindTournamentResponse:
        async with self._database.reading() as connection:
            found = await tournaments.load(connection, request.tournament_id)
        return pb.FindTournamentResponse(tournament=found)

    async def ListKept(self, request: pb.ListKeptRequest, context: Context) -> pb.ListKeptResponse:
        async with self._database.reading() as connection:
            return pb.ListKeptResponse(tournaments=await tournaments.page(connection, request))
