"""What happens when time runs out, and why the site's own downtime is charged to nobody."""

from outflank.room.v1.command_pb2 import Move
from outflank.room.v1.state_pb2 import (
    REASON_DISCONNECTED,
    REASON_TIMEOUT,
    Contestant,
    Member,
    Room,
)
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import presence, roster, turns
from outflank_room.game.clocks import clock_of
from outflank_room.game.facts import SECOND, Facts

# A gateway says within half of this whether a socket answers.
ROLL_CALL = 5 * SECOND


def next_moment(room: Room) -> int:
    """When the running turn next needs looking at, or 0."""
    game = room.game
    if game.timed_out or not game.deadline:
        return game.roll_call_ends
    clock = clock_of(room)
    return (not game.reminded and clock.reminds_at) or clock.falls_at or 0


def enforce(room: Room, facts: Facts, move: Move | None) -> None:
    """Deal with everything that ran out, in the order in which it did. `move` is the mover's."""
    if not roster.is_running(room) or _is_all_in_time(room, facts):
        return
    _excuse_outage(room, facts)
    game, now = room.game, facts.now
    _close_roll_call(room, facts)
    while roster.is_running(room):
        gone = [each for each in _away(room) if each[0].gone_at <= now]
        clock = clock_of(room)
        in_hand = move if move and move.turn == game.turn else None
        late_at = None if game.timed_out else clock.fell_at(now, in_hand)
        if late_at and late_at <= (gone[0][0].gone_at if gone else now):
            _time_out(room, facts, late_at)
        elif gone:
            turns.drop_out(room, gone[0][1], REASON_DISCONNECTED, facts)
        else:
            game.reminded = bool(clock.reminds_at and clock.reminds_at <= now) or game.reminded
            return


def _is_all_in_time(room: Room, facts: Facts) -> bool:
    """As for nearly every move: nobody is away, and the clock has run unbroken and not far."""
    game = room.game
    if game.timed_out or any(member.gone_at for member in room.members):
        return False
    if not game.deadline:
        return True
    clock = clock_of(room)
    is_early = facts.now < (clock.reminds_at or clock.deadline)
    return is_early and clock.excused(facts, len(game.plies)) is clock


def hurry(room: Room, player_id: str, now: int) -> None:
    roster.require_contestant(room, player_id)
    game, clock = room.game, clock_of(room)
    if not clock.can_hurry_at:
        reason = "Only a game between people with no timer needs that."
    elif roster.active(game).player.id == player_id:
        reason = "It is your own turn."
    elif now < clock.can_hurry_at:
        reason = "You can start a countdown once you have waited ten minutes for a move."
    else:
        clock.hurried(now).write(game)
        return
    raise Refused(Grounds.CONFLICT, "cannot_hurry", reason)


def hear_from(room: Room, player_id: str, facts: Facts) -> None:
    """Any request is an answer to a roll call."""
    if room.game.roll_call_ends and (player := roster.active(room.game)).player.id == player_id:
        _judge_timeout(room, facts, presence.is_excused(room, player))


def _time_out(room: Room, facts: Facts, late_at: int) -> None:
    game, player = room.game, roster.active(room.game)
    clock = clock_of(room)
    if clock.falls_for_whole_side:
        turns.lose_on_time(room, facts.now)
        return
    if not clock.plays_on:
        turns.drop_out(room, player, REASON_TIMEOUT, facts)
        return
    game.timed_out, player.timed_out_at = True, late_at
    game.ClearField("takeback")
    # A socket may have gone silent unnoticed. A miss can be forgiven later, but not a forfeit, nor
    # a move that was played for someone who never came.
    is_first_turn = all(ply.mover != game.active for ply in game.plies)
    is_final = _would_forfeit(room, player) or is_first_turn
    if is_final and presence.has_socket(roster.require_member(room, player.player.id), facts):
        game.roll_call_ends = facts.now + ROLL_CALL
    else:
        _judge_timeout(room, facts, presence.is_excused(room, player))


def _close_roll_call(room: Room, facts: Facts) -> None:
    if not room.game.roll_call_ends:
        return
    player = roster.active(room.game)
    if roster.require_member(room, player.player.id).gone_at:
        _judge_timeout(room, facts, presence.is_excused(room, player))
    elif facts.now >= room.game.roll_call_ends:
        _judge_timeout(room, facts, excused=True)  # no word either way, which is our fault


def _judge_timeout(room: Room, facts: Facts, excused: bool) -> None:
    player = roster.active(room.game)
    room.game.roll_call_ends = 0
    if player.absent or (_would_forfeit(room, player) and not excused):
        turns.drop_out(room, player, REASON_TIMEOUT, facts)
    else:
        player.timed_out_last_turn = not excused


def _would_forfeit(room: Room, player: Contestant) -> bool:
    return clock_of(room).forfeits_second_fall and player.timed_out_last_turn


def _excuse_outage(room: Room, facts: Facts) -> None:
    game = room.game
    if not game.timed_out:
        clock_of(room).excused(facts, len(game.plies)).write(game)
    # A millisecond apart, so that the one who went first still runs out first.
    for order, (member, _) in enumerate(_away(room)):
        if facts.interrupted(member.gone_at - presence.COUNTDOWN, member.gone_at):
            member.gone_at = facts.now + presence.COUNTDOWN + order


def _away(room: Room) -> list[tuple[Member, Contestant]]:
    """The players whose disconnect countdown is running, the soonest to run out first."""
    away = [
        (member, contestant)
        for member in room.members
        if member.gone_at and (contestant := roster.contestant(room, member.player.id))
    ]
    return sorted(away, key=lambda each: each[0].gone_at)
