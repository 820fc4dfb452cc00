"""The conduct service: gRPC in, gRPC out."""

from grpc.aio import AioRpcError

from outflank.archive.v1.docket_pb2 import FileReportRequest, ListActsRequest, ListReportsRequest
from outflank.archive.v1.docket_pb2_grpc import DocketServiceStub
from outflank.moderation.v1.state_pb2 import MEASURE_REFUND, STAGE_DONE, Report
from outflank.profile.v1 import moderation_pb2 as pb
from outflank.profile.v1.moderation_pb2_grpc import ConductServiceServicer
from outflank_contracts import ids
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile.gatekeeper import Gatekeeper
from outflank_profile.history.finding import Finder
from outflank_profile.moderation import conduct
from outflank_profile.moderation.events import Events
from outflank_profile.records import Records
from outflank_runtime.rpc.calls import Context
from outflank_runtime.rpc.refusals import refusal_in


class ConductApi(ConductServiceServicer):
    def __init__(
        self,
        records: Records,
        gate: Gatekeeper,
        finder: Finder,
        events: Events,
        docket: DocketServiceStub,
    ) -> None:
        self._records = records
        self._gate = gate
        self._finder = finder
        self._events = events
        self._docket = docket

    async def Complain(self, request: pb.ComplainRequest, context: Context) -> pb.ComplainResponse:
        report, reporter = request.report, await self._gate.by_token(request.token)
        await self._gate.admit_report(reporter.id, request.address)
        report.id, report.reporter_id = ids.new_id(), reporter.id
        await self._name_subject(report)
        if report.player_id == reporter.id:
            raise Refused(Grounds.INVALID, "own_report", "You can't report yourself.")
        try:
            filed = await self._docket.FileReport(FileReportRequest(report=report))
        except AioRpcError as error:
            refusal = refusal_in(error)
            is_outage = refusal.grounds is Grounds.UNAVAILABLE
            raise Refused.unavailable() if is_outage else refusal from None
        return pb.ComplainResponse(id=filed.id)

    async def Acknowledge(
        self, request: pb.AcknowledgeRequest, context: Context
    ) -> pb.AcknowledgeResponse:
        record, act_id = await self._gate.by_token(request.token), request.act_id
        if any(each.act_id == act_id for each in record.conduct.letters):
            await self._records.change(record.id, lambda it, _: conduct.acknowledge(it, act_id))
        return pb.AcknowledgeResponse()

    async def GetConduct(
        self, request: pb.GetConductRequest, context: Context
    ) -> pb.GetConductResponse:
        record = await self._gate.by_token(request.token, even_banned=True)
        made = await self._docket.ListReports(ListReportsRequest(reporter_id=record.id))
        about = ListActsRequest(player_id=record.id, hidden_from=record.id, stage=STAGE_DONE)
        done = await self._docket.ListActs(about)
        for act in done.acts:
            if act.measure == MEASURE_REFUND:
                act.reason = ""  # it was written for the log, and may say who reported them
        return pb.GetConductResponse(
            reports=made.reports, acts=done.acts, credits=record.conduct.credits
        )

    async def _name_subject(self, report: Report) -> None:
        if report.tournament_id:
            summary = await self._events.of_a_player(report.tournament_id)
            report.player_id, report.name = summary.director, summary.rules.name
            return
        # A game that is still running can't be found, and is taken on trust.
        if report.game_ids and (game := await self._finder.if_finished(report.game_ids[0])):
            played = {each.player.id: each.player.name for each in game.contestants}
            if report.player_id not in played:
                raise Refused(Grounds.INVALID, "not_in_game", "They didn't play in that game.")
            if not played[report.player_id]:
                return  # they have deleted themselves since, which is no escape
        report.name = (await self._records.get(report.player_id)).name
