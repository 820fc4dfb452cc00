"""The engine's rules, over gRPC."""

from outflank.rules.v1 import rules_pb2 as pb
from outflank.rules.v1.rules_pb2_grpc import RulesServiceServicer
from outflank_engine import Colour, IllegalMove, ImpossiblePosition, Position
from outflank_runtime import squares
from outflank_runtime.enums import Words
from outflank_runtime.refusal import Grounds, Refused
from outflank_runtime.rpc import Context

COLOURS = Words(pb.Colour)


class RulesApi(RulesServiceServicer):
    async def GetOpening(
        self, request: pb.GetOpeningRequest, context: Context
    ) -> pb.GetOpeningResponse:
        return pb.GetOpeningResponse(position=_message(Position.start()))

    async def Play(self, request: pb.PlayRequest, context: Context) -> pb.PlayResponse:
        try:
            move = _position(request.position).play(request.square)
        except IllegalMove as error:
            return pb.PlayResponse(illegal=pb.Illegal(reason=str(error)))
        played = pb.Played(
            position=_message(move.position),
            flips=squares.pack(move.flips),
            passed=move.passed,
            winner=COLOURS.value(move.position.winner),
        )
        return pb.PlayResponse(played=played)


def _position(message: pb.Position) -> Position:
    to_move = COLOURS.word(message.to_move)
    try:
        return Position(message.black, message.white, to_move and Colour(to_move))
    except ImpossiblePosition as error:
        raise Refused(Grounds.INVALID, "impossible_position", str(error)) from None


def _message(position: Position) -> pb.Position:
    return pb.Position(
        black=position.black,
        white=position.white,
        to_move=COLOURS.value(position.to_move),
        legal=squares.pack(position.legal_moves),
    )
