"""A new room. Every kind but one with open seats starts with its game."""

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.room_pb2 import CreateMatchRequest, CreateRoomRequest
from outflank.room.v1.state_pb2 import Room
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.room_settings import DEFAULTS
from outflank_contracts.stored import FORMAT_VERSION
from outflank_contracts.terms import terms_in
from outflank_room.game import games, settings
from outflank_room.game.facts import Facts


def create(room: Room, request: CreateRoomRequest, facts: Facts) -> None:
    _open(room, request.host, facts.now)
    room.mode = request.mode
    terms = terms_of(room)
    if request.mode and terms.has_open_seats:
        settings.configure(room, room.host, request.settings)
        return
    if terms.against_computer and request.computer.level:
        room.computer.CopyFrom(request.computer)
    elif terms.on_one_screen:
        room.names.CopyFrom(request.names)
    else:
        raise Refused(Grounds.INVALID, "bad_mode", "Name a mode, and a level for the computer.")
    room.settings.turn_seconds = 0
    games.deal_next(room, facts)


def create_match(room: Room, request: CreateMatchRequest, facts: Facts) -> None:
    _check(request)
    terms, (first, second) = terms_in(request.terms), request.players
    _open(room, first, facts.now)
    room.members.add(player=second, team=COLOUR_WHITE)
    settings.follow(room, terms)
    games.deal(room, terms, facts, swap=not request.first_is_black and facts.toss())
    room.match_game = room.game.id


def _check(request: CreateMatchRequest) -> None:
    players = request.players
    if len(players) != 2 or players[0].id == players[1].id:
        reason = "A match is between two different players."
    elif not (request.HasField("terms") and terms_in(request.terms).needs_two_teams):
        reason = "A match needs terms for a game between people."
    elif request.terms.rated and any(each.guest for each in players):
        reason = "A rated match is between accounts."
    else:
        return
    raise Refused(Grounds.INVALID, "bad_match", reason)


def _open(room: Room, host: Player, now: int) -> None:
    room.format_version = FORMAT_VERSION
    room.host = host.id
    room.created_at = room.active_at = now
    room.settings.CopyFrom(DEFAULTS)
    room.members.add(player=host, team=COLOUR_BLACK)
