"""A new room. Every kind but an online room starts with its game."""

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.ranked_pb2 import Pairing
from outflank.room.v1.room_pb2 import CreateRoomRequest
from outflank.room.v1.state_pb2 import (
    MODE_COMPUTER,
    MODE_LOCAL,
    MODE_ONLINE,
    MODE_RANKED,
    Mode,
    Room,
)
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.stored import FORMAT_VERSION
from outflank_room.game import games, settings
from outflank_room.game.facts import Facts


def create(room: Room, request: CreateRoomRequest, facts: Facts) -> None:
    _open(room, request.mode, request.host, facts.now)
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


def create_ranked(room: Room, pairing: Pairing, facts: Facts) -> None:
    first, second = pairing.players
    _open(room, MODE_RANKED, first, facts.now)
    room.members.add(player=second, team=COLOUR_WHITE)
    games.deal(room, facts)
    for contestant in room.game.contestants:
        contestant.rating.CopyFrom(contestant.player.rating)


def _open(room: Room, mode: Mode.ValueType, host: Player, now: int) -> None:
    room.format_version = FORMAT_VERSION
    room.mode = mode
    room.host = host.id
    room.created_at = room.active_at = now
    room.settings.CopyFrom(settings.DEFAULTS)
    room.members.add(player=host, team=COLOUR_BLACK)
