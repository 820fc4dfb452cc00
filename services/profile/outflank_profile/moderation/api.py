"""The moderation service: gRPC in, gRPC out."""

from collections.abc import Iterable
from typing import Any

from outflank.archive.v1.docket_pb2 import (
    ListActsRequest,
    ListLossesRequest,
    ListReportsRequest,
    NameReportsRequest,
)
from outflank.archive.v1.docket_pb2_grpc import DocketServiceStub
from outflank.moderation.v1.state_pb2 import Act
from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1 import moderation_pb2 as pb
from outflank.profile.v1.moderation_pb2_grpc import ModerationServiceServicer
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_profile import standing
from outflank_profile.gatekeeper import Gatekeeper
from outflank_profile.moderation import authority
from outflank_profile.moderation.clerk import Clerk
from outflank_profile.store import Stores
from outflank_runtime.rpc.calls import Context


class ModerationApi(ModerationServiceServicer):
    def __init__(
        self, stores: Stores, gate: Gatekeeper, docket: DocketServiceStub, clerk: Clerk
    ) -> None:
        self._stores = stores
        self._gate = gate
        self._docket = docket
        self._clerk = clerk

    async def ReadReports(
        self, request: pb.ReadReportsRequest, context: Context
    ) -> pb.ReadReportsResponse:
        query = await self._query(request.asker, request.search)
        await self._name_flags()
        state = request.open if request.HasField("open") else None
        found = await self._docket.ListReports(ListReportsRequest(**query, open=state))
        named = (it for each in found.reports for it in (each.player_id, each.reporter_id))
        return pb.ReadReportsResponse(
            reports=found.reports, total=found.total, players=await self._players(named)
        )

    async def ReadLog(self, request: pb.ReadLogRequest, context: Context) -> pb.ReadLogResponse:
        query = await self._query(request.asker, request.search)
        found = await self._docket.ListActs(ListActsRequest(**query))
        players = await self._named_in(*found.acts)
        return pb.ReadLogResponse(acts=found.acts, total=found.total, players=players)

    async def FindSubjects(
        self, request: pb.FindSubjectsRequest, context: Context
    ) -> pb.FindSubjectsResponse:
        await self._moderator(request.asker)
        return pb.FindSubjectsResponse(players=map(standing.public, await self._find(request.text)))

    async def GetDossier(
        self, request: pb.GetDossierRequest, context: Context
    ) -> pb.GetDossierResponse:
        by = await self._moderator(request.asker)
        record = await self._clerk.subject(request.player_id, may_be_deleted=True)
        owed = (await self._docket.ListLosses(ListLossesRequest(player_id=record.id))).losses
        return pb.GetDossierResponse(
            player=Player(id=record.id) if record.deleted else standing.public(record),
            created_at=record.created_at,
            games_played=record.progress.games_played,
            rulings=standing.rulings(record),
            unread=[each.act_id for each in record.conduct.letters],
            has_network=await self._stores.networks.is_known(record.id),
            losses=[each for each in owed if each.player_id != by],
            players=await self._players(each.player_id for each in owed),
        )

    async def Impose(self, request: pb.ImposeRequest, context: Context) -> pb.ImposeResponse:
        act = await self._clerk.impose(await self._moderator(request.asker), request)
        return pb.ImposeResponse(act=act, players=await self._named_in(act))

    async def Undo(self, request: pb.UndoRequest, context: Context) -> pb.UndoResponse:
        act = await self._clerk.undo(await self._moderator(request.asker), request)
        return pb.UndoResponse(act=act, players=await self._named_in(act))

    async def Lift(self, request: pb.LiftRequest, context: Context) -> pb.LiftResponse:
        record = await self._clerk.subject(request.player)
        acts = await self._clerk.lift(record, request.measure)
        return pb.LiftResponse(player=standing.public(record), acts=acts)

    async def ListModerators(
        self, request: pb.ListModeratorsRequest, context: Context
    ) -> pb.ListModeratorsResponse:
        records = sorted(await self._stores.roster.moderators(), key=lambda each: each.name)
        return pb.ListModeratorsResponse(players=map(standing.public, records))

    async def _moderator(self, asker: pb.Asker) -> str:
        if asker.operator:
            return authority.OPERATOR
        record = await self._gate.by_token(asker.token)
        authority.require_moderator(record)
        return record.id

    async def _query(self, asker: pb.Asker, search: pb.Search) -> dict[str, Any]:
        chosen = {field.name: value for field, value in search.ListFields()}
        chosen["hidden_from"] = await self._moderator(asker)
        return chosen | {"named": [each.id for each in await self._find(search.text)]}

    async def _name_flags(self) -> None:
        """The archive flags an id. A flag gets its name before anyone sees it or looks for it."""
        flags = (
            await self._docket.ListReports(ListReportsRequest(open=True, wordless=True))
        ).reports
        players = await self._players(each.player_id for each in flags)
        if names := {it.id: players[it.player_id].name for it in flags if it.player_id in players}:
            await self._docket.NameReports(NameReportsRequest(names=names))

    async def _find(self, text: str) -> Iterable[PlayerRecord]:
        stores = self._stores
        exact = await stores.players.load(text), await stores.names.holder(text)
        return {
            it.id: it for it in (*exact, *await stores.index.find(text)) if it and it.name
        }.values()

    async def _named_in(self, *acts: Act) -> dict[str, Player]:
        losers = (loss.player_id for act in acts for loss in act.losses)
        parties = (each for act in acts for each in (act.player_id, act.moderator_id))
        return await self._players([*parties, *losers])

    async def _players(self, player_ids: Iterable[str]) -> dict[str, Player]:
        records = await self._stores.players.load_all(player_ids)
        return {player_id: standing.public(each) for player_id, each in records.items()}
