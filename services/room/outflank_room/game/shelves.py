"""What a room is to one of its players. The shelves go from the most pressing to the least."""

from enum import IntEnum

from outflank.room.v1.state_pb2 import Room
from outflank_contracts.modes import terms_of
from outflank_room.game import roster


class Shelf(IntEnum):
    """The numbers are stored. A room that is found on the wrong one is moved."""

    UNSORTED = 0
    LIVE_GAME = 1
    REMATCH_OFFER = 2
    CORRESPONDENCE = 3
    # A game against the computer that can still earn something.
    GAME_AT_STAKE = 4
    OTHER_GAME = 5
    LOBBY = 6
    DONE = 7


def shelf_for(room: Room, player_id: str) -> Shelf:
    """A room moves to a more pressing one only when `newly_pressing` says so."""
    member = roster.member(room, player_id)
    if member is None:
        return Shelf.DONE
    if member.wants_rematch:
        return Shelf.REMATCH_OFFER
    if not roster.contestant(room, player_id):
        has_played = room.game.HasField("result") or player_id in roster.people_playing(room)
        return Shelf.DONE if has_played else Shelf.LOBBY
    if (terms := terms_of(room)).needs_two_teams:
        return Shelf.LIVE_GAME if terms.is_live else Shelf.CORRESPONDENCE
    return Shelf.GAME_AT_STAKE if is_at_stake(room) else Shelf.OTHER_GAME


def is_at_stake(room: Room) -> bool:
    return terms_of(room).allows_hints and not room.game.assisted


def newly_pressing(before: Room, after: Room) -> list[str]:
    """The players who have just sat down, begun a game or offered one."""
    # Correspondence may outlast a player's list of rooms, so each turn renews that.
    is_next_letter = after.game.terms.HasField("days") and after.game.turn != before.game.turn
    if after.game.id != before.game.id or is_next_letter:
        return [member.player.id for member in after.members]
    offered = {member.player.id: member.wants_rematch for member in before.members}
    return [
        member.player.id
        for member in after.members
        if member.player.id not in offered or member.wants_rematch > offered[member.player.id]
    ]
