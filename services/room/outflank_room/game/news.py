"""What a room's new version means to each of its players, wherever on the site they are."""

from collections.abc import Iterator

from outflank.player.v1 import notice_pb2 as pb
from outflank.player.v1.notice_pb2 import Call, Notice, Paired, Reminder
from outflank.room.v1.state_pb2 import Room
from outflank_contracts.modes import terms_of
from outflank_room.game import roster


def notices(before: Room, after: Room) -> Iterator[tuple[str, Notice]]:
    """With the id of the player whom each is for."""
    mover, is_new_match = _new_mover(before, after), bool(not before.version and after.match_game)
    for player_id in {each.player.id for room in (before, after) for each in room.members}:
        if is_new_match:
            paired = Paired(
                room_id=after.id,
                correspondence=terms_of(after).is_correspondence,
                tournament_id=after.game.terms.event.id,
            )
            yield player_id, Notice(paired=paired)
        notice = Notice()
        if player_id == mover:
            notice.your_turn.room_id, notice.your_turn.turn = after.id, after.game.turn
        else:
            notice.room_changed.room_id = after.id
        yield player_id, notice
    if after.game.reminded and not before.game.reminded:
        yield roster.active(after.game).player.id, Notice(reminder=Reminder(room_id=after.id))


def calls(before: Room, after: Room, actor_id: str) -> Iterator[Call]:
    """In correspondence, for those who are away. Whoever caused the news already knows it."""
    game = after.game
    if not game.terms.HasField("days"):
        return
    mover = roster.active(game)
    if game.turn == before.game.turn:
        is_due = game.reminded and not before.game.reminded
        occasion, called = pb.OCCASION_REMINDER, [mover] * is_due
    elif roster.is_running(after):
        occasion, called = pb.OCCASION_YOUR_TURN, [mover]
    else:
        occasion, called = pb.OCCASION_GAME_OVER, list(game.contestants)
    for each in called:
        other = next(it for it in game.contestants if it.colour != each.colour).player
        if each.player.id != actor_id:
            yield Call(
                player_id=each.player.id, occasion=occasion, subject_id=after.id, other_id=other.id
            )


def _new_mover(before: Room, after: Room) -> str | None:
    is_new_turn = after.game.turn != before.game.turn and roster.is_running(after)
    if is_new_turn and not terms_of(after).on_one_screen:
        return roster.active(after.game).player.id
    return None
