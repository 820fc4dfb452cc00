"""The rules service: gRPC in, gRPC out."""

from collections.abc import AsyncIterator

from outflank.rules.v1 import rules_pb2 as pb
from outflank.rules.v1.rules_pb2_grpc import RulesServiceServicer
from outflank_contracts import squares
from outflank_contracts.positions import COLOURS, message_of, position_of
from outflank_engine import Position
from outflank_engine.errors import IllegalMove
from outflank_rules.setting_up import set_up
from outflank_runtime.rpc import streams
from outflank_runtime.rpc.calls import Context


class RulesApi(RulesServiceServicer):
    async def GetStart(self, request: pb.GetStartRequest, context: Context) -> pb.GetStartResponse:
        return pb.GetStartResponse(position=message_of(Position.start()))

    async def SetUp(self, request: pb.SetUpRequest, context: Context) -> pb.SetUpResponse:
        return set_up(request.opening)

    async def Play(self, request: pb.PlayRequest, context: Context) -> pb.PlayResponse:
        try:
            move = position_of(request.position).play(request.square)
        except IllegalMove as error:
            return pb.PlayResponse(illegal=pb.Illegal(reason=str(error)))
        played = pb.Played(
            position=message_of(move.position),
            flips=squares.pack(move.flips),
            passed=move.passed,
            winner=COLOURS.value(move.position.winner),
        )
        return pb.PlayResponse(played=played)

    async def PlayMany(
        self, requests: AsyncIterator[pb.PlayManyRequest], context: Context
    ) -> AsyncIterator[pb.PlayManyResponse]:
        async for response in streams.serve(requests, context, self.Play, pb.PlayManyResponse):
            yield response
