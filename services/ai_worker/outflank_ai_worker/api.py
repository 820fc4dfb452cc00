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
from outflank_contracts import squares
from outflank_contracts.positions import position_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import Position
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
        barred = Barred(request.barred)
        for at, line in enumerate(study.lines):
            moves = barred.cut(list(Record(tuple(squares.split(line)), position).replay()))
            study.lines[at] = "".join(move.square for move in moves)
        return study

    async def Glance(self, request: pb.GlanceRequest, context: Context) -> pb.GlanceResponse:
        return pb.GlanceResponse(values=await self._studies.glance(position_of(request.position)))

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


def _play(position: Position, square: str) -> Move:
    try:
        return position.play(square)
    except IllegalMove as error:
        raise Refused(Grounds.INVALID, "illegal_move", str(error)) from None
