"""The screening service: gRPC in, gRPC out."""

from prometheus_client import Counter

from outflank.archive.v1 import screening_pb2 as pb
from outflank.archive.v1.screening_pb2_grpc import ScreeningServiceServicer
from outflank_archive.docket.keeping import now
from outflank_archive.fair_play import flagging, showings
from outflank_archive.store import games, screenings
from outflank_archive.store.database import Database
from outflank_engine.sounding import Sounding
from outflank_runtime.rpc.calls import Context

SCREENED = Counter("outflank_games_screened", "Games that were screened for engine use.")
MISSED = Counter("outflank_screenings_missed", "Games that no worker found the time to screen.")


class ScreeningApi(ScreeningServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def TakeGame(self, request: pb.TakeGameRequest, context: Context) -> pb.TakeGameResponse:
        async with self._database.reading() as connection:
            if not await screenings.next_due(connection, now()):
                return pb.TakeGameResponse()
        async with self._database.writing() as connection:
            MISSED.inc(await screenings.give_up_old(connection, now()))
            found = await games.load(connection, await screenings.lend(connection, now()))
        for game in found.values():
            numbers = showings.to_sound(game)
            return pb.TakeGameResponse(game_id=game.id, transcript=game.transcript, numbers=numbers)
        return pb.TakeGameResponse()

    async def ReturnGame(
        self, request: pb.ReturnGameRequest, context: Context
    ) -> pb.ReturnGameResponse:
        soundings = {
            at: Sounding(it.lead, it.loss, it.risk) for at, it in request.soundings.items()
        }
        async with self._database.writing() as connection:
            if await screenings.settle(connection, request.game_id):
                (game,) = (await games.load(connection, [request.game_id])).values()
                await flagging.weigh(connection, game, soundings, now())
                SCREENED.inc()
        return pb.ReturnGameResponse()
