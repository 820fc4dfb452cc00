"""A running game: whose turn it is, placing a disc, dropping out, and the end."""

from outflank.room.v1.command_pb2 import Move
from outflank.room.v1.state_pb2 import (
    REASON_BOARD,
    REASON_DISCONNECTED,
    REASON_RESIGNED,
    REASON_TIMEOUT,
    REASON_VOID,
    Contestant,
    Game,
    Reason,
    Room,
)
from outflank.rules.v1.rules_pb2 import COLOUR_UNSPECIFIED, Colour
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import rebuffs, roster
from outflank_room.game.clocks import clock_of
from outflank_room.game.facts import Facts


def begin(room: Room, facts: Facts) -> None:
    """Give the side to move a fresh turn."""
    game = room.game
    _end_turn(room, facts.now)
    game.active = next_mover(game, game.position.to_move)
    game.too_early = not _both_sides_moved(room)
    _line_up(game)
    clock_of(room).next_turn(facts, len(game.plies)).write(game)


def next_mover(game: Game, colour: Colour.ValueType) -> int:
    """The team's next player after the one who placed its last disc."""
    team = [index for index, each in enumerate(game.contestants) if each.colour == colour]
    if len(team) == 1:
        return team[0]
    last = next((ply.mover for ply in reversed(game.plies) if ply.mover in team), -1)
    return _after(last, _remaining(game, colour))


def _line_up(game: Game) -> None:
    if len(game.contestants) > 2:
        game.up_next[:] = [
            _after(game.active, team) if game.active in team else next_mover(game, colour)
            for colour in roster.COLOUR_NAMES
            if len(team := _remaining(game, colour)) > 1
        ]


def _remaining(game: Game, colour: Colour.ValueType) -> list[int]:
    return [n for n, each in enumerate(game.contestants) if each.colour == colour and not each.out]


def _after(last: int, team: list[int]) -> int:
    return next((index for index in team if index > last), team[0])


def require_turn(room: Room, player_id: str, turn: int) -> None:
    roster.require_contestant(room, player_id)
    game = room.game
    if turn != game.turn:
        reason = "That was meant for another turn: the board has changed since."
        raise Refused(Grounds.CONFLICT, "stale_turn", reason)
    if roster.active(game).player.id != player_id:
        raise Refused(Grounds.CONFLICT, "not_your_turn", "It is not your turn.")
    if game.timed_out:
        reason = "Your time ran out, so the computer is playing this move for you."
        raise Refused(Grounds.CONFLICT, "too_late", reason)


def play(room: Room, player_id: str, move: Move, facts: Facts) -> None:
    require_turn(room, player_id, move.turn)
    roster.active(room.game).timed_out_last_turn = False
    if room.game.takeback.asked_of == player_id:
        rebuffs.note_takeback(room.game, facts.now)  # moving on is a no
    _place(room, move, facts)


def awaits_computer(room: Room) -> bool:
    game = room.game
    if not roster.is_running(room) or game.roll_call_ends:
        return False
    return game.timed_out or roster.active(game).player.id == roster.COMPUTER


def play_for_computer(room: Room, move: Move, facts: Facts) -> None:
    """An AI worker's answer, unless the turn that it was asked about is over."""
    if awaits_computer(room) and move.turn == room.game.turn:
        _place(room, move, facts)


def resign(room: Room, player_id: str, game_id: str, facts: Facts) -> None:
    if game_id not in ("", room.game.id):
        raise Refused(Grounds.CONFLICT, "game_over", "That game is over.")
    drop_out(room, roster.require_contestant(room, player_id), REASON_RESIGNED, facts)


def call_off(room: Room, now: int) -> None:
    _finish(room, COLOUR_UNSPECIFIED, REASON_VOID, now)


def lose_on_time(room: Room, now: int) -> None:
    """The mover's whole side does, since a team shares its bank."""
    mover = roster.active(room.game)
    _put_out(room, mover, REASON_TIMEOUT)
    _finish(room, roster.other(mover.colour), REASON_TIMEOUT, now)


def drop_out(room: Room, contestant: Contestant, reason: Reason.ValueType, facts: Facts) -> None:
    game = room.game
    _put_out(room, contestant, reason)
    if contestant.player.id in (game.takeback.asked_by, game.takeback.asked_of):
        game.ClearField("takeback")
    if not _remaining(game, contestant.colour):
        _lose(room, contestant, facts.now)
    elif roster.active(game).out:
        begin(room, facts)
    else:
        _line_up(game)


def _put_out(room: Room, contestant: Contestant, reason: Reason.ValueType) -> None:
    if not terms_of(room).is_binding:
        contestant.out = REASON_VOID if contestant.absent else reason
        return
    ran_out = reason in (REASON_TIMEOUT, REASON_DISCONNECTED)
    contestant.absent = ran_out and not roster.has_moved_by_hand(room.game, contestant)
    contestant.out = reason


def _lose(room: Room, last: Contestant, now: int) -> None:
    """A side has nobody left. It is the doing of those who came, if any did."""
    team = [last, *(each for each in room.game.contestants if each.colour == last.colour)]
    reason = next((each.out for each in team if each.out != REASON_VOID), None)
    if reason and (_both_sides_moved(room) or terms_of(room).is_binding):
        _finish(room, roster.other(last.colour), reason, now)
    else:
        call_off(room, now)


def _both_sides_moved(room: Room) -> bool:
    by_hand = terms_of(room).begins_by_hand
    counted = (ply for ply in room.game.plies if not (by_hand and ply.automatic))
    first = next(counted, None)
    return first is not None and any(ply.before.to_move != first.before.to_move for ply in counted)


def _place(room: Room, move: Move, facts: Facts) -> None:
    game, ruling = room.game, facts.ruling
    assert ruling is not None, "a move for the current turn always comes with its ruling"
    if ruling.HasField("illegal"):
        raise Refused(Grounds.INVALID, "illegal_move", ruling.illegal.reason)
    clock, took = clock_of(room).moved(facts.now, move)
    clock.write(game)
    game.deadline = 0
    game.plies.add(
        square=move.square.lower(),
        mover=game.active,
        before=game.position,
        passed=ruling.played.passed,
        automatic=game.timed_out,
        took_ms=took,
    )
    game.position.CopyFrom(ruling.played.position)
    if game.position.to_move:
        begin(room, facts)
    else:
        _finish(room, ruling.played.winner, REASON_BOARD, facts.now)


def _end_turn(room: Room, now: int) -> None:
    game = room.game
    if game.deadline:  # then it ends with no move
        clock_of(room).stopped(now).write(game)
    game.turn = max(game.turn + 1, room.least_turn)
    game.timed_out = game.takeback_declined = game.too_early = game.reminded = False
    game.deadline = game.can_hurry_at = game.roll_call_ends = 0
    game.ClearField("takeback")
    game.ClearField("up_next")


def _finish(room: Room, winner: Colour.ValueType, reason: Reason.ValueType, now: int) -> None:
    game = room.game
    _end_turn(room, now)
    game.result.winner, game.result.reason, game.result.at = winner, reason, now
    room.active_at = now
    if reason != REASON_VOID:
        room.unconfirmed.add(room_id=room.id, mode=room.mode, level=room.computer.level, game=game)
