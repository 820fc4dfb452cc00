"""The AI worker service: gRPC in, gRPC out."""

from cachetools import LRUCache

from outflank.ai_worker.v1 import ai_worker_pb2 as pb
from outflank.ai_worker.v1.ai_worker_pb2_grpc import AiWorkerServiceServicer
from outflank_ai_worker.reviews import LineReviews
from outflank_ai_worker.slots import Slots
from outflank_contracts.positions import position_of
from outflank_engine import Position
from outflank_engine.choice import Choice
from outflank_engine.learning import symmetry
from outflank_engine.records import Record
from outflank_runtime.rpc.calls import Context

ANALYSIS_SECONDS = 0.25


class AiWorkerApi(AiWorkerServiceServicer):
    def __init__(self, slots: Slots, lines: LineReviews) -> None:
        self._slots = slots
        # Everyone asks about the same openings, and steps back and forth through their own game.
        self._known: LRUCache[Position, list[Choice]] = LRUCache(2000)
        self._lines = lines

    async def Analyse(self, request: pb.AnalyseRequest, context: Context) -> pb.AnalyseResponse:
        position = position_of(request.position)
        values = self._known.get(position) or await self._slots.favour(
            lambda searcher: symmetry.evened(
                position, searcher.values(position, seconds=ANALYSIS_SECONDS)
            )
        )
        self._known[position] = values
        return pb.AnalyseResponse(
            values=[
                pb.Value(square=each.square, score=each.score or 0, exact=each.exact)
                for each in values
            ]
        )

    async def ReviewLine(
        self, request: pb.ReviewLineRequest, context: Context
    ) -> pb.ReviewLineResponse:
        game = Record(tuple(request.moves), position_of(request.start))
        review = await self._lines.review(game, only_if_begun=request.only_if_begun)
        return pb.ReviewLineResponse(review=review)
