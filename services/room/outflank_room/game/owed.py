"""What a room is owed by other services, and when it must next be looked at."""

from collections.abc import Iterator

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_NORMAL, Job
from outflank.room.v1.state_pb2 import Room
from outflank_contracts.modes import terms_of
from outflank_room.game import deadlines, presence, roster, turns
from outflank_room.game.facts import DAY, SECOND, Facts

RESEND_EVERY = 3 * SECOND
IDLE_LIFE = DAY
NEVER = 2**53
# For a game that is put aside, and for a room of correspondence between its games.
LONG_LIFE = 30 * DAY


def job(room: Room, pause: int) -> Job | None:
    if not turns.awaits_computer(room):
        return None
    game = room.game
    owed = Job(room_id=room.id, turn=game.turn, position=game.position, level=LEVEL_NORMAL)
    if not game.timed_out:
        owed.level = room.computer.level
        # After a pass, there is also a line to read.
        owed.pause_ms = pause * 2 if game.plies and game.plies[-1].passed else pause
    return owed


def has_expired(room: Room, now: int) -> bool:
    return now >= room.active_at + IDLE_LIFE and now >= _expires_at(room) and not room.unconfirmed


def due(room: Room, facts: Facts) -> int:
    """Always a time after now: whatever was due by now has been dealt with."""
    return min(moment for moment in _moments(room, facts) if moment > facts.now)


def _expires_at(room: Room) -> int:
    terms, is_running = terms_of(room), roster.is_running(room)
    if is_running and terms.is_correspondence:
        return NEVER  # its deadline ends it
    waits = terms.can_be_put_aside if is_running else bool(room.settings.days and room.members)
    return room.active_at + (LONG_LIFE if waits else IDLE_LIFE)


def _moments(room: Room, facts: Facts) -> Iterator[int]:
    yield _expires_at(room)
    if turns.awaits_computer(room) or room.unconfirmed:
        # Counted from a fixed start, so that a busy room can't put it off for ever.
        since = room.unconfirmed[0].game.result.at if room.unconfirmed else _job_began(room)
        yield facts.now + RESEND_EVERY - (facts.now - since) % RESEND_EVERY
    yield deadlines.next_moment(room)
    if presence.matters(room):
        for member in room.members:
            yield member.gone_at or presence.last_sign(member, facts)[1]


def _job_began(room: Room) -> int:
    return room.game.deadline or room.game.turn_started_at
