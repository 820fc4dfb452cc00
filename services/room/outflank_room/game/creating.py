"""A new room. Every kind but one with open seats starts with its game."""

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.room_pb2 import CreateMatchRequest, CreateRoomRequest
from outflank.room.v1.state_pb2 import Room, Settings
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.room_settings import DEFAULTS, changed
from outflank_contracts.stored import FIRST_LAYOUT
from outflank_contracts.terms import terms_in
from outflank_room.game import games, players, settings
from outflank_room.game.facts import Facts


def create(room: Room, request: CreateRoomRequest, facts: Facts) -> None:
    _open(room, request.host, facts.now)
    room.mode = request.mode
    terms = terms_of(room)
    if request.mode and terms.has_open_seats:
        settings.configure(room, room.host, request.settings, facts)
        return
    if terms.against_computer and request.computer.level:
        room.computer.CopyFrom(request.computer)
    elif terms.on_one_screen:
        room.names.CopyFrom(request.names)
    else:
        raise Refused(Grounds.INVALID, "bad_mode", "Name a mode, and a level for the computer.")
    wanted = request.settings
    if wanted.days or (wanted.clock.ByteSize() and not request.computer.house):
        reason = "A game against the computer, or on one screen, has no clock."
        raise Refused(Grounds.INVALID, "bad_setting", reason)
    untimed = Settings(turn_seconds=0, clock=wanted.clock, opening=wanted.opening)
    room.settings.CopyFrom(changed(room.settings, untimed))
    games.deal_next(room, facts)


def create_match(room: Room, request: CreateMatchRequest, facts: Facts) -> None:
    _check(request)
    terms, (first, second) = terms_in(request.terms), request.players
    _open(room, first, facts.now)
    room.members.add(player=second, team=COLOUR_WHITE)
    room.given_names.update(request.names)
    for member in room.members:
        players.name_as_given(room, member.player)
    settings.follow(room, terms)
    games.deal(room, terms, facts, swap=not request.first_is_black and facts.toss())
    room.match_game = room.game.id


def _check(request: CreateMatchRequest) -> None:
    pair = request.players
    if len(pair) != 2 or pair[0].id == pair[1].id:
        reason = "A match is between two different players."
    elif not (request.HasField("terms") and terms_in(request.terms).needs_two_teams):
        reason = "A match needs terms for a game between people."
    elif terms_in(request.terms).needs_accounts and any(each.guest for each in pair):
        reason = "A rated or correspondence match is between accounts."
    elif request.terms.rated and terms_in(request.terms).is_from_chosen_position:
        reason = "A game from a chosen position is never rated."
    else:
        return
    raise Refused(Grounds.INVALID, "bad_match", reason)


def _open(room: Room, host: Player, now: int) -> None:
    room.format_version = FIRST_LAYOUT
    room.host = host.id
    room.created_at = room.active_at = now
    room.settings.CopyFrom(DEFAULTS)
    room.members.add(player=host, team=COLOUR_BLACK)
