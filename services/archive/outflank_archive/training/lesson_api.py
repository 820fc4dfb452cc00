"""The lesson service: gRPC in, gRPC out.

A mistake is a drill as soon as its game is reviewed. It is stored only once it is answered.
"""

import asyncio

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1 import training_pb2 as pb
from outflank.archive.v1.training_pb2_grpc import LessonServiceServicer
from outflank_archive.store import departures, drills, games, history
from outflank_archive.store.database import Database
from outflank_archive.store.drills import Kept
from outflank_archive.training import drilling, insights
from outflank_archive.training.own_moves import OwnGame
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.rpc.calls import Context

GAMES_FOR_INSIGHTS, GAMES_FOR_DRILLS = 100, 20
MOST_OPENINGS = 200


class LessonApi(LessonServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def GetInsights(
        self, request: pb.GetInsightsRequest, context: Context
    ) -> pb.GetInsightsResponse:
        async with self._database.reading() as connection:
            latest = await _latest(connection, request.player_id, GAMES_FOR_INSIGHTS)
        return await asyncio.to_thread(insights.of, latest)

    async def ListDrills(
        self, request: pb.ListDrillsRequest, context: Context
    ) -> pb.ListDrillsResponse:
        async with self._database.reading() as connection:
            kept = await drills.of_player(connection, request.player_id)
            latest = await _latest(connection, request.player_id, GAMES_FOR_DRILLS)
        new = (it for own in latest for it in drilling.mistakes_in(own) if it.id not in kept)
        begun = (each.drill for each in kept.values() if not each.is_dropped)
        every = drilling.in_order([*begun, *new], request.now)
        return pb.ListDrillsResponse(
            drills=every[request.skip :][: request.count],
            total=len(every),
            due=sum(drilling.is_due(each, request.now) for each in every),
        )

    async def GetDrill(self, request: pb.GetDrillRequest, context: Context) -> pb.GetDrillResponse:
        async with self._database.reading() as connection:
            found = await _find(connection, request.player_id, request.drill_id)
        return pb.GetDrillResponse(drill=_required(found).drill)

    async def AddOpening(
        self, request: pb.AddOpeningRequest, context: Context
    ) -> pb.AddOpeningResponse:
        drill = request.drill
        drill.id = drilling.id_of_opening(drill)
        async with self._database.writing() as connection:
            await departures.require_living(connection, request.player_id)
            kept = await drills.of_player(connection, request.player_id)
            if drill.id in kept:
                return pb.AddOpeningResponse(drill=kept[drill.id].drill)
            if sum(not _game_of(each) for each in kept) >= MOST_OPENINGS:
                reason = f"You can drill up to {MOST_OPENINGS} openings. Drop one first."
                raise Refused(Grounds.CONFLICT, "too_many_drills", reason)
            await drills.keep(connection, request.player_id, Kept(drill))
        return pb.AddOpeningResponse(drill=drill)

    async def AnswerDrill(
        self, request: pb.AnswerDrillRequest, context: Context
    ) -> pb.AnswerDrillResponse:
        async with self._database.writing() as connection:
            await departures.require_living(connection, request.player_id)
            drill, card, _ = _required(await _find(connection, request.player_id, request.drill_id))
            if drill.answers == request.answers:
                card = drilling.answer(drill, card, request.right, request.now)
                await drills.keep(connection, request.player_id, Kept(drill, card))
        return pb.AnswerDrillResponse(drill=drill)

    async def DropDrill(
        self, request: pb.DropDrillRequest, context: Context
    ) -> pb.DropDrillResponse:
        async with self._database.writing() as connection:
            await departures.require_living(connection, request.player_id)
            if not _game_of(request.drill_id):
                await drills.delete(connection, request.player_id, request.drill_id)
            elif found := await _find(connection, request.player_id, request.drill_id):
                await drills.keep(connection, request.player_id, Kept(found.drill, is_dropped=True))
        return pb.DropDrillResponse()


async def _latest(connection: AsyncConnection, player_id: str, count: int) -> list[OwnGame]:
    found = await history.with_reviews(connection, player_id, count)
    return [OwnGame(player_id, *each) for each in found]


async def _find(connection: AsyncConnection, player_id: str, drill_id: str) -> Kept | None:
    if kept := (await drills.of_player(connection, player_id, drill_id)).get(drill_id):
        return None if kept.is_dropped else kept
    game_id = _game_of(drill_id)
    if not (game := (await games.load(connection, [game_id])).get(game_id)):
        return None
    own = OwnGame(player_id, game, await games.review(connection, game_id))
    return next((Kept(each) for each in drilling.mistakes_in(own) if each.id == drill_id), None)


def _game_of(drill_id: str) -> str:
    """Empty for an opening."""
    return drill_id.rpartition("-")[0]


def _required(found: Kept | None) -> Kept:
    if found is None:
        raise Refused(Grounds.NOT_FOUND, "no_such_drill", "You have no such drill.")
    return found
