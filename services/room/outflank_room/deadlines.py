"""What happens when time runs out, and why the site's own downtime is charged to nobody."""

from outflank.room.v1.state_pb2 import (
    REASON_DISCONNECTED,
    REASON_TIMEOUT,
    Contestant,
    Member,
    Room,
)
from outflank_room import presence, roster, turns
from outflank_room.facts import SECOND, Facts
from outflank_runtime.refusal import Grounds, Refused

GRACE = SECOND // 2  # for a move that is on its way as the countdown reaches zero
HURRY = 60 * SECOND
EXCUSED_DISCONNECTIONS = 2
# The shortest turn after an outage: 5 s for a browser to be back, and 3 s to move.
RETURN = 8 * SECOND


def turn_runs_out_at(room: Room) -> int | None:
    """The first moment at which a move is too late."""
    game = room.game
    return game.deadline + GRACE + 1 if game.deadline and not game.timed_out else None


def enforce(room: Room, facts: Facts) -> None:
    """Deal with everything that ran out, in the order in which it did."""
    if not (roster.is_running(room) and roster.is_between_people(room)):
        return
    _excuse_outage(room, facts)
    now = facts.now
    while roster.is_running(room):
        gone = [each for each in _absent(room) if each[0].gone_at <= now]
        late_at = turn_runs_out_at(room)
        if late_at and late_at <= (gone[0][0].gone_at if gone else now):
            _time_out(room, now)
        elif gone:
            turns.drop_out(room, gone[0][1], REASON_DISCONNECTED, now)
        else:
            return


def hurry(room: Room, player_id: str, now: int) -> None:
    roster.require_contestant(room, player_id)
    game = room.game
    if not game.can_hurry_at:
        reason = "Only a game between people with no timer needs that."
    elif roster.active(game).player.id == player_id:
        reason = "It is your own turn."
    elif now < game.can_hurry_at:
        reason = "You can start a countdown once you have waited ten minutes for a move."
    else:
        game.deadline = game.deadline or now + HURRY
        return
    raise Refused(Grounds.CONFLICT, "cannot_hurry", reason)


def _time_out(room: Room, now: int) -> None:
    player = roster.active(room.game)
    was_hurried = not room.settings.turn_seconds
    # A player whose connection dropped is judged by the disconnect countdown instead.
    excused = (
        roster.require_member(room, player.player.id).gone_at
        and player.disconnections <= EXCUSED_DISCONNECTIONS
    )
    repeated = room.settings.forfeit_on_timeouts and player.timed_out_last_turn and not excused
    if was_hurried or repeated:
        turns.drop_out(room, player, REASON_TIMEOUT, now)
        return
    room.game.timed_out = True
    room.game.ClearField("takeback")
    if not excused:
        player.timed_out_last_turn = True


def _excuse_outage(room: Room, facts: Facts) -> None:
    def interrupted(began: int, ends: int) -> bool:
        return began < facts.resumed_at or (facts.site_is_down and ends <= facts.now)

    game = room.game
    if late_at := turn_runs_out_at(room):
        if room.settings.turn_seconds:
            if interrupted(game.turn_started_at, late_at):
                turns.start_clock(room, facts.now)
                game.deadline = max(game.deadline, facts.now + RETURN)
        elif interrupted(game.deadline - HURRY, late_at):
            game.deadline = facts.now + HURRY
    # A millisecond apart, so that the one who went first still runs out first.
    for order, (member, _) in enumerate(_absent(room)):
        if interrupted(member.gone_at - presence.COUNTDOWN, member.gone_at):
            member.gone_at = facts.now + presence.COUNTDOWN + order


def _absent(room: Room) -> list[tuple[Member, Contestant]]:
    """The players whose disconnect countdown is running, the soonest to run out first."""
    absent = [
        (member, contestant)
        for member in room.members
        if member.gone_at and (contestant := roster.contestant(room, member.player.id))
    ]
    return sorted(absent, key=lambda each: each[0].gone_at)
