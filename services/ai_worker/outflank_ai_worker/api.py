"""gRPC in, gRPC out."""

from outflank.ai_worker.v1 import ai_worker_pb2 as pb
from outflank.ai_worker.v1.ai_worker_pb2_grpc import AiWorkerServiceServicer
from outflank_ai_worker.jobs import position_of
from outflank_ai_worker.slots import Slots
from outflank_runtime.refusal import Grounds, Refused
from outflank_runtime.rpc import Context

HINT_SECONDS = 0.3


class AiWorkerApi(AiWorkerServiceServicer):
    def __init__(self, slots: Slots) -> None:
        self._slots = slots

    async def Hint(self, request: pb.HintRequest, context: Context) -> pb.HintResponse:
        # Hints share the slots with live moves, which must never queue behind a crowd of them.
        if self._slots.waiting >= 2 * self._slots.count:
            reason = "The computer is busy with other games. Ask again in a moment."
            raise Refused(Grounds.TOO_MANY, "engine_busy", reason)
        position = position_of(request.position)
        best, *_ = await self._slots.search(
            lambda searcher: searcher.values(position, seconds=HINT_SECONDS)
        )
        return pb.HintResponse(square=best.square, score=best.score or 0, exact=best.exact)
