"""Positions, between the protos and the engine, for the two services that use it."""

from outflank.rules.v1 import rules_pb2 as pb
from outflank_contracts import squares
from outflank_contracts.enums import Words
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine import Position
from outflank_engine.errors import ImpossiblePosition
from outflank_engine.rules import Colour

COLOURS = Words(pb.Colour)


def position_of(message: pb.Position) -> Position:
    to_move = COLOURS.word(message.to_move)
    try:
        return Position(message.black, message.white, to_move and Colour(to_move))
    except ImpossiblePosition as error:
        raise Refused(Grounds.INVALID, "impossible_position", str(error)) from None


def message_of(position: Position) -> pb.Position:
    return pb.Position(
        black=position.black,
        white=position.white,
        to_move=COLOURS.value(position.to_move),
        legal=squares.pack(position.legal_moves),
    )
