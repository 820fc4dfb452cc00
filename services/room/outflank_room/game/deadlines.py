"""What happens when time runs out, and why the site's own downtime is charged to nobody."""

from outflank.room.v1.state_pb2 import (
    REASON_DISCONNECTED,
    REASON_TIMEOUT,
    Contestant,
    Member,
    Room,
)
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import presence, roster, turns
from outflank_room.game.clocks import clock_of, set_clock
from outflank_room.game.facts import SECOND, Facts

# A gateway says within half of this whether a socket answers.
ROLL_CALL = 5 * SECOND


def turn_runs_out_at(room: Room) -> int | None:
    return None if room.game.timed_out else clock_of(room).falls_at


def enforce(room: Room, facts: Facts) -> None:
    """Deal with everything that ran out, in the order in which it did."""
    if not roster.is_running(room) or _is_all_in_time(room, facts):
        return
    _excuse_outage(room, facts)
    now = facts.now
    _close_roll_call(room, now)
    while roster.is_running(room):
        gone = [each for each in _away(room) if each[0].gone_at <= now]
        late_at = turn_runs_out_at(room)
        if late_at and late_at <= (gone[0][0].gone_at if gone else now):
            _time_out(room, facts, late_at)
        elif gone:
            turns.drop_out(room, gone[0][1], REASON_DISCONNECTED, now)
        else:
            return


def _is_all_in_time(room: Room, facts: Facts) -> bool:
    """As for nearly every move: nobody is away, and the clock has run unbroken and not fallen."""
    if room.game.timed_out or any(member.gone_at for member in room.members):
        return False
    clock = clock_of(room)
    return not clock.falls_at or (
        facts.resumed_at <= clock.counts_from and facts.now < clock.falls_at
    )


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
        set_clock(game, clock.hurried(now))
        return
    raise Refused(Grounds.CONFLICT, "cannot_hurry", reason)


def hear_from(room: Room, player_id: str, now: int) -> None:
    """Any request is an answer to a roll call."""
    if room.game.roll_call_ends and (player := roster.active(room.game)).player.id == player_id:
        _judge_timeout(room, now, presence.is_excused(room, player))


def _time_out(room: Room, facts: Facts, late_at: int) -> None:
    game, player = room.game, roster.active(room.game)
    if not clock_of(room).plays_on:
        turns.drop_out(room, player, REASON_TIMEOUT, facts.now)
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
        _judge_timeout(room, facts.now, presence.is_excused(room, player))


def _close_roll_call(room: Room, now: int) -> None:
    if not room.game.roll_call_ends:
        return
    player = roster.active(room.game)
    if roster.require_member(room, player.player.id).gone_at:
        _judge_timeout(room, now, presence.is_excused(room, player))
    elif now >= room.game.roll_call_ends:
        _judge_timeout(room, now, excused=True)  # no word either way, which is our fault


def _judge_timeout(room: Room, now: int, excused: bool) -> None:
    player = roster.active(room.game)
    room.game.roll_call_ends = 0
    if player.absent or (_would_forfeit(room, player) and not excused):
        turns.drop_out(room, player, REASON_TIMEOUT, now)
    else:
        player.timed_out_last_turn = not excused


def _would_forfeit(room: Room, player: Contestant) -> bool:
    return clock_of(room).forfeits_second_fall and player.timed_out_last_turn


def _excuse_outage(room: Room, facts: Facts) -> None:
    def interrupted(began: int, ends: int) -> bool:
        return began < facts.resumed_at or (facts.site_is_down and ends <= facts.now)

    game, clock = room.game, clock_of(room)
    if not game.timed_out and clock.falls_at and interrupted(clock.counts_from, clock.falls_at):
        set_clock(game, clock.after_outage(facts.now, len(game.plies)))
    # A millisecond apart, so that the one who went first still runs out first.
    for order, (member, _) in enumerate(_away(room)):
        if interrupted(member.gone_at - presence.COUNTDOWN, member.gone_at):
            member.gone_at = facts.now + presence.COUNTDOWN + order


def _away(room: Room) -> list[tuple[Member, Contestant]]:
    """The players whose disconnect countdown is running, the soonest to run out first."""
    away = [
        (member, contestant)
        for member in room.members
        if member.gone_at and (contestant := roster.contestant(room, member.player.id))
    ]
    return sorted(away, key=lambda each: each[0].gone_at)
