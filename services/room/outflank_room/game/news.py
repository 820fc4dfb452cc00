"""What a room's new version means to each of its players, wherever on the site they are."""

from collections.abc import Iterator

from outflank.player.v1.notice_pb2 import Notice, Paired
from outflank.room.v1.state_pb2 import Room
from outflank_contracts.modes import terms_of
from outflank_room.game import roster


def notices(before: Room, after: Room) -> Iterator[tuple[str, Notice]]:
    """With the id of the player whom each is for."""
    mover, is_new_match = _new_mover(before, after), bool(not before.version and after.match_game)
    for player_id in {each.player.id for room in (before, after) for each in room.members}:
        if is_new_match:
            yield player_id, Notice(paired=Paired(room_id=after.id))
        notice = Notice()
        if player_id == mover:
            notice.your_turn.room_id, notice.your_turn.turn = after.id, after.game.turn
        else:
            notice.room_changed.room_id = after.id
        yield player_id, notice


def _new_mover(before: Room, after: Room) -> str | None:
    is_new_turn = after.game.turn != before.game.turn and roster.is_running(after)
    if is_new_turn and not terms_of(after).on_one_screen:
        return roster.active(after.game).player.id
    return None
