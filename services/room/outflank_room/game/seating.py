"""Seats and teams: joining, leaving, being removed, and who is host."""

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.state_pb2 import REASON_LEFT, Member, Room
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE, Colour
from outflank_contracts.modes import terms_of, terms_set_by
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import roster, turns
from outflank_room.game.facts import MINUTE, Facts

BARRED_FOR = 10 * MINUTE


def join(room: Room, player: Player, team: Colour.ValueType, facts: Facts) -> None:
    if member := roster.member(room, player.id):
        if team and team != member.team:
            _require_open_seating(room)
            roster.require_no_game(room, "change team")
            member.team = team
        return

    _require_open_seating(room)
    roster.require_accounts(terms_set_by(room.settings), [player])
    # The first one into an empty room is its host, and no setting shuts a host out.
    if room.members:
        _admit(room, player, facts)
    room.members.add(player=player, team=team or _smaller_team(room))
    room.host = room.host or player.id
    room.barred_until.pop(player.id, None)


def leave(room: Room, player_id: str, facts: Facts) -> None:
    member = roster.member(room, player_id)
    if member is None or terms_of(room).can_be_put_aside:
        return
    if contestant := roster.contestant(room, player_id):
        turns.drop_out(room, contestant, REASON_LEFT, facts)
    _unseat(room, member)


def remove(room: Room, host_id: str, player_id: str, now: int) -> None:
    roster.require_host(room, host_id, "remove a player")
    _require_open_seating(room)
    roster.require_no_game(room, "remove a player")
    member = roster.member(room, player_id)
    if member is None or player_id == host_id:
        raise Refused(Grounds.CONFLICT, "no_such_player", "No other player here has that id.")
    for expired in [each for each, until in room.barred_until.items() if until <= now]:
        del room.barred_until[expired]
    # Freeing an absent friend's seat is no rebuke, so they may come straight back.
    room.barred_until[player_id] = now if member.gone_at else now + BARRED_FOR
    _unseat(room, member)


def replace_absent_host(room: Room, now: int) -> None:
    host = roster.member(room, room.host)
    if host is None or not roster.is_gone(host, now):
        return
    waiting = [member for member in room.members if not member.gone_at]
    # Someone who sent a friend a link and put their phone away still has their room on returning.
    if len(waiting) >= (1 if room.HasField("game") else 2):
        room.host = waiting[0].player.id


def _require_open_seating(room: Room) -> None:
    if not terms_of(room).has_open_seats:
        raise _no_seats()


def _no_seats() -> Refused:
    reason = "The seats in this room are fixed, but you are welcome to watch."
    return Refused(Grounds.FORBIDDEN, "seats_fixed", reason)


def _admit(room: Room, player: Player, facts: Facts) -> None:
    settings = room.settings
    if room.barred_until.get(player.id, 0) > facts.now:
        reason = "The host removed you from this room a moment ago. You can still watch."
        raise Refused(Grounds.FORBIDDEN, "removed", reason)
    if player.guest and not settings.allow_guests:
        reason = "This room doesn't admit guests. Sign in to take a seat, or watch."
        raise Refused(Grounds.FORBIDDEN, "guests_blocked", reason)
    if player.level < settings.min_level:
        reason = f"This room needs Reversi level {settings.min_level}, and yours is {player.level}."
        raise Refused(Grounds.FORBIDDEN, "level_too_low", reason)
    if len(room.members) >= settings.player_limit:
        reason = f"This room is full: all {settings.player_limit} seats are taken. You can watch."
        raise Refused(Grounds.CONFLICT, "room_full", reason)
    if facts.is_blocked:
        raise _no_seats()  # which doesn't tell them so


def _smaller_team(room: Room) -> Colour.ValueType:
    black = sum(member.team == COLOUR_BLACK for member in room.members)
    return COLOUR_WHITE if black > len(room.members) - black else COLOUR_BLACK


def _unseat(room: Room, member: Member) -> None:
    was_host = member.player.id == room.host
    room.members.remove(member)
    if was_host:
        heirs = sorted(room.members, key=lambda each: bool(each.gone_at))
        room.host = heirs[0].player.id if heirs else ""
