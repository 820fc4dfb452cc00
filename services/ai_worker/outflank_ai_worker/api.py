"""The AI worker service: gRPC in, gRPC out."""

import math
from functools import partial

from outflank.ai_worker.v1 import ai_worker_pb2 as pb
from outflank.ai_worker.v1.ai_worker_pb2_grpc import AiWorkerServiceServicer
from outflank_ai_worker.barred import Barred, lines_of
from outflank_ai_worker.coaching import explained
from outflank_ai_worker.reviews import LineReviews
from outflank_ai_worker.slots import Slots
from outflank_ai_worker.studies import Studies
from outflank_contracts.positions import position_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import Position
from outflank_engine.choice import Choice
from outflank_engine.errors import IllegalMove
from outflank_engine.records import Record
from outflank_engine.rules import Move
from outflank_runtime.rpc.calls import Context


class AiWorkerApi(AiWorkerServiceServicer):
    def __init__(self, slots: Slots, studies: Studies, lines: LineReviews) -> None:
        self._slots = slots
        self._studies = studies
        self._lines = lines

    async def Analyse(self, request: pb.AnalyseRequest, context: Context) -> pb.AnalyseResponse:
        position = position_of(request.position)
        study = await self._studies.study(position, request.deeper, request.with_lines)
        lines = map(Barred(request.barred).cut, study.lines if request.with_lines else [])
        return pb.AnalyseResponse(
            values=[_value(each.square, each) for each in study.values],
            lines=["".join(move.square for move in line) for line in lines],
            depth=min((each.depth for each in study.values), default=0),
            deeper=study.deeper,
        )

    async def Glance(self, request: pb.GlanceRequest, context: Context) -> pb.GlanceResponse:
        values = await self._studies.glance(position_of(request.position))
        return pb.GlanceResponse(values=[_value(*each) for each in values.items()])

    async def ReviewLine(
        self, request: pb.ReviewLineRequest, context: Context
    ) -> pb.ReviewLineResponse:
        game = Record(tuple(request.moves), position_of(request.start))
        patience = request.patience_ms / 1000 or math.inf
        review = await self._lines.review(
            game, only_if_begun=request.only_if_begun, patience=patience
        )
        return pb.ReviewLineResponse(
            review=review and Barred(request.barred).censored(game, review)
        )

    async def Explain(self, request: pb.ExplainRequest, context: Context) -> pb.ExplainResponse:
        position = position_of(request.position)
        played, instead = (_play(position, each) for each in (request.played, request.instead))
        found = await self._slots.favour(partial(explained, played=played, instead=instead))
        Barred(request.barred).require(position, *lines_of(found))
        return pb.ExplainResponse(explanation=found)

    async def Censor(self, request: pb.CensorRequest, context: Context) -> pb.CensorResponse:
        game = Record(tuple(request.moves), position_of(request.start))
        return pb.CensorResponse(review=Barred(request.barred).censored(game, request.review))


def _value(square: str, choice: Choice) -> pb.Value:
    return pb.Value(square=square, score=choice.score or 0, exact=choice.exact)


def _play(position: Position, square: str) -> Move:
    try:
        return position.play(square)
    except IllegalMove as error:
        raise Refused(Grounds.INVALID, "illegal_move", str(error)) from None
