"""A command, from the public to the room service."""

from typing import assert_never

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import command_pb2 as pb
from outflank.room.v1.room_pb2 import CreateRoomRequest
from outflank.room.v1.state_pb2 import Computer, ScreenNames
from outflank_contracts import ids
from outflank_gateway.rooms import commands, settings
from outflank_gateway.wire.enums import COLOUR, LEVEL, MODE, PHRASE


def creation(host: Player, address: str, new: commands.NewRoom) -> CreateRoomRequest:
    return CreateRoomRequest(
        host=host,
        address=address,
        mode=MODE.value(new.mode),
        settings=settings.changes(new),
        computer=Computer(
            level=LEVEL.value(new.level),
            player_colour=COLOUR.value(None if new.colour == "random" else new.colour),
        ),
        names=ScreenNames(black=new.names.black, white=new.names.white),
    )


def command(given: commands.AnyCommand, now: int, round_trip_ms: int = 0) -> pb.Command:
    message = _kind(given)
    if isinstance(given, commands.Move):
        message.move.arrived_at, message.move.round_trip_ms = now, round_trip_ms
    # With an id, our own retry of the call is harmless. A move needs none: its turn is unique.
    message.id = given.command_id or ("" if message.HasField("move") else ids.new_id())
    return message


def _kind(given: commands.AnyCommand) -> pb.Command:
    match given:
        case commands.Move():
            move = pb.Move(turn=given.turn, square=given.square, think_ms=given.think_ms)
            return pb.Command(move=move)
        case commands.Join():
            return pb.Command(join=pb.Join(team=COLOUR.value(given.team)))
        case commands.Leave():
            return pb.Command(leave=pb.Leave())
        case commands.Remove():
            return pb.Command(remove=pb.Remove(player_id=given.player))
        case commands.Configure():
            return pb.Command(configure=settings.changes(given))
        case commands.Start():
            return pb.Command(start=pb.Start())
        case commands.Resign():
            return pb.Command(resign=pb.Resign(game_id=given.game or ""))
        case commands.Undo():
            return pb.Command(undo=pb.Undo())
        case commands.AnswerTakeback():
            return pb.Command(answer_takeback=pb.AnswerTakeback(accept=given.accept))
        case commands.Rematch():
            return pb.Command(
                rematch=pb.Rematch(wanted=given.wanted, keep_opening=given.keep_opening)
            )
        case commands.Hurry():
            return pb.Command(hurry=pb.Hurry())
        case commands.Say():
            return pb.Command(say=pb.Say(phrase=PHRASE.value(given.phrase)))
        case _:
            assert_never(given)
