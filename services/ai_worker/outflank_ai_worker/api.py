"""The AI worker service: gRPC in, gRPC out."""

import math
from functools import partial

from cachetools import LRUCache

from outflank.ai_worker.v1 import ai_worker_pb2 as pb
from outflank.ai_worker.v1.ai_worker_pb2_grpc import AiWorkerServiceServicer
from outflank_ai_worker.coaching import explained
from outflank_ai_worker.reviews import LineReviews
from outflank_ai_worker.slots import Slots
from outflank_contracts.positions import position_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import Position
from outflank_engine.choice import Choice
from outflank_engine.errors import IllegalMove
from outflank_engine.learning import symmetry
from outflank_engine.records import Record
from outflank_engine.rules import Move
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
        patience = request.patience_ms / 1000 or math.inf
        review = await self._lines.review(
            game, only_if_begun=request.only_if_begun, patience=patience
        )
        return pb.ReviewLineResponse(review=review)

    async def Explain(self, request: pb.ExplainRequest, context: Context) -> pb.ExplainResponse:
        position = position_of(request.position)
        played, instead = (_play(position, each) for each in (request.played, request.instead))
        work = partial(explained, played=played, instead=instead)
        return pb.ExplainResponse(explanation=await self._slots.favour(work))


def _play(position: Position, square: str) -> Move:
    try:
        return position.play(square)
    except IllegalMove as error:
        raise Refused(Grounds.INVALID, "illegal_move", str(error)) from None
