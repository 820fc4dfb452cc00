"""A new room. One against the computer or on one screen starts with its game."""

from outflank.room.v1.room_pb2 import CreateRoomRequest
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_LOCAL, MODE_ONLINE, Room
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_room import games, settings
from outflank_room.facts import Facts
from outflank_runtime.refusal import Grounds, Refused

FORMAT_VERSION = 1


def create(room: Room, request: CreateRoomRequest, facts: Facts) -> None:
    room.format_version = FORMAT_VERSION
    room.mode = request.mode
    room.host = request.host.id
    room.created_at = room.active_at = facts.now
    room.settings.CopyFrom(settings.DEFAULTS)
    room.members.add(player=request.host, team=COLOUR_BLACK)

    if request.mode == MODE_ONLINE:
        settings.configure(room, room.host, request.settings)
        return
    if request.mode == MODE_COMPUTER and request.computer.level:
        room.computer.CopyFrom(request.computer)
    elif request.mode == MODE_LOCAL:
        room.names.CopyFrom(request.names)
    else:
        raise Refused(Grounds.INVALID, "bad_mode", "Name a mode, and a level for the computer.")
    room.settings.turn_seconds = 0
    games.deal(room, facts)
