"""Keeps a room's copies of its players in step with the profile service."""

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.room_pb2 import ConfirmResultRequest, UpdatePlayerRequest
from outflank.room.v1.state_pb2 import Room
from outflank_contracts.modes import terms_of
from outflank_room.game import roster, seating
from outflank_room.game.facts import Facts


def refresh(room: Room, player: Player) -> None:
    """Show a visitor as they are now, such as after a guest signed up in mid-game."""
    member = roster.member(room, player.id)
    if member and member.player.revision < player.revision:
        _replace(room, player)


def update(room: Room, request: UpdatePlayerRequest, facts: Facts) -> None:
    player = request.player
    if request.expelled:
        seating.leave(room, player.id, facts)
        if room.host == player.id:
            room.active_at = 0  # only a room with nobody else in it keeps its host; let it expire
    _replace(room, player)


def confirm_result(room: Room, request: ConfirmResultRequest) -> None:
    for confirmed in [each for each in room.unconfirmed if each.game.id == request.game_id]:
        room.unconfirmed.remove(confirmed)
    for rewarded in request.players:
        refresh(room, rewarded.player)
        for contestant in room.game.contestants:
            if room.game.id == request.game_id and contestant.player.id == rewarded.player.id:
                contestant.reward.CopyFrom(rewarded.reward)


def _replace(room: Room, player: Player) -> None:
    copies = [member.player for member in room.members]
    copies += [remark.player for remark in room.remarks]
    if not terms_of(room).on_one_screen:
        for game in (room.game, *(each.game for each in room.unconfirmed)):
            copies += [each.player for each in game.contestants]
    for copy in copies:
        if copy.id == player.id and copy.revision < player.revision:
            copy.CopyFrom(player)
            name_as_given(room, copy)


def name_as_given(room: Room, player: Player) -> None:
    if player.name:
        player.name = room.given_names.get(player.id, player.name)
    else:  # they are deleted
        room.given_names.pop(player.id, None)
