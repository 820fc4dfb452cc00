"""The docket service: gRPC in, gRPC out."""

from outflank.archive.v1 import docket_pb2 as pb
from outflank.archive.v1.docket_pb2_grpc import DocketServiceServicer
from outflank_archive.docket import entering, keeping, losses
from outflank_archive.store import acts, reports
from outflank_archive.store.database import Database
from outflank_runtime.rpc.calls import Context


class DocketApi(DocketServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def FileReport(
        self, request: pb.FileReportRequest, context: Context
    ) -> pb.FileReportResponse:
        async with self._database.writing() as connection:
            report_id = await reports.file(connection, request.report, keeping.now())
        return pb.FileReportResponse(id=report_id)

    async def ListReports(
        self, request: pb.ListReportsRequest, context: Context
    ) -> pb.ListReportsResponse:
        async with self._database.reading() as connection:
            found, total = await reports.page(connection, request)
        return pb.ListReportsResponse(reports=found, total=total)

    async def NameReports(
        self, request: pb.NameReportsRequest, context: Context
    ) -> pb.NameReportsResponse:
        async with self._database.writing() as connection:
            await reports.give_names(connection, request.names)
        return pb.NameReportsResponse()

    async def LogAct(self, request: pb.LogActRequest, context: Context) -> pb.LogActResponse:
        async with self._database.writing() as connection:
            act = await entering.enter(connection, request.act, request.game_ids)
        return pb.LogActResponse(act=act)

    async def SettleAct(
        self, request: pb.SettleActRequest, context: Context
    ) -> pb.SettleActResponse:
        async with self._database.writing() as connection:
            act = await entering.settle(connection, request.id, request.stage)
        return pb.SettleActResponse(act=act)

    async def ListActs(self, request: pb.ListActsRequest, context: Context) -> pb.ListActsResponse:
        async with self._database.reading() as connection:
            found, total = await acts.page(connection, request)
        return pb.ListActsResponse(acts=found, total=total)

    async def ListLosses(
        self, request: pb.ListLossesRequest, context: Context
    ) -> pb.ListLossesResponse:
        async with self._database.reading() as connection:
            found = await losses.caused_by(connection, request.player_id, keeping.now())
        return pb.ListLossesResponse(losses=found)
