"""A tournament's course: its start, its pauses, what time alone brings, and its end."""

from collections.abc import Iterator

from outflank.tournament.v1 import state_pb2 as pb
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import terms_in
from outflank_tournament.event import acts, arenas, boards, drafts, entrants, rounds, rules
from outflank_tournament.event.facts import DAY, HOUR, MINUTE, SECOND, Facts
from outflank_tournament.pairing.round_robin import cycle_length

RETRY = SECOND
# Joins come in bursts, and one draw does for them all.
DRAW_AFTER = 300
# A result comes by the stream. Should that lose one, its room is asked this often.
ASK_ROOMS_EVERY = 15 * SECOND
ASK_SLOW_ROOMS_EVERY = 5 * MINUTE
# Past its time, a round waits this long for a second player.
WAITS_FOR_PLAYERS = 10 * MINUTE
IDLE_LIFE = 30 * DAY
# A finished one stays in Redis for this long, and so long its results can be corrected.
CORRECTABLE_FOR = DAY
DIRECTORLESS_LINGER = HOUR


def start(event: pb.Tournament, facts: Facts) -> None:
    times, chosen = event.times, event.rules
    if boards.is_arena(event):
        times.ends_at = facts.now + chosen.minutes * MINUTE
    elif not chosen.over_the_board:
        rounds.begin(event, facts)
    times.started_at, times.paused_at = facts.now, 0


def set_paused(event: pb.Tournament, paused: bool, now: int) -> None:
    """Games go on, but no more begin, and an arena's time stands still."""
    times = event.times
    if paused == bool(times.paused_at):
        return
    acts.note(event, pb.DEED_PAUSED if paused else pb.DEED_RESUMED, now)
    if not paused and times.ends_at:
        times.ends_at += now - times.paused_at
    if not paused and event.draft.starts_at:
        event.draft.starts_at = now + event.rules.break_seconds * SECOND
    times.paused_at = now if paused else 0


def close(event: pb.Tournament, at: int) -> None:
    event.times.closed_at, event.times.paused_at = at, 0
    event.ClearField("draft")


def follow(event: pb.Tournament, now: int, all_heard_at: int = 0) -> None:
    """What follows from any change, or from the time. It draws nothing."""
    times, is_online = event.times, not event.rules.over_the_board
    if not times.closed_at:
        if times.ends_at and not times.paused_at and now >= times.ends_at:
            close(event, times.ends_at)
        elif boards.is_arena(event):
            if arenas.is_full(event):
                close(event, now)
        elif rounds.is_between(event) and len(event.rounds) >= event.rules.rounds:
            close(event, now)
        elif rounds.is_between(event) and is_online and not event.draft.starts_at:
            rounds.begin_break(event, now)
    if times.closed_at and not times.finished_at:
        unfinished = boards.still_open(event)
        if all_heard_at >= times.closed_at or not (is_online and unfinished):
            was_ended = any(each.deed == pb.DEED_ENDED for each in event.log)
            for board in unfinished:
                # When time is up, games are played out, but for one whose room was on its way.
                is_stopped = was_ended or not board.game_id
                board.to_call_off = is_stopped and boards.can_be_called_off(event, board)
                board.uncounted = True
            times.finished_at = now
    boards.settle(event, now)


def go_on(event: pb.Tournament, facts: Facts) -> None:
    """Starts it, draws the next round and begins that, each when it is time."""
    times, now = event.times, facts.now
    if times.closed_at:
        return
    if now >= _idle_from(event) + IDLE_LIFE and not boards.running(event):
        close(event, now)
        return
    has_players = len(entrants.playing(event)) >= rounds.LEAST_PLAYERS
    if event.draft.starts_at and has_players:
        drafts.complete(event, facts)
    if not (moment := _next_start(event)) or now < moment:
        return
    if boards.is_arena(event):
        start(event, facts)
        if not event.director:  # the next is on the schedule, however late this one began
            times.ends_at = moment + event.rules.minutes * MINUTE
    elif has_players:
        if not event.rounds:
            _fit_rounds(event, now)
        rounds.begin(event, facts)
    elif now >= moment + WAITS_FOR_PLAYERS:
        event.log.add(at=now, deed=pb.DEED_TOO_FEW)
        close(event, now)


def is_worth_keeping(event: pb.Tournament) -> bool:
    return bool(event.times.finished_at and event.rounds)


def is_owed_to_archive(event: pb.Tournament) -> bool:
    return is_worth_keeping(event) and event.archived_version != event.version


def leaves_at(event: pb.Tournament) -> int | None:
    """When Redis may let go of it."""
    if not event.times.finished_at or is_owed_to_archive(event) or boards.to_call_off(event):
        return None
    return event.times.finished_at + (CORRECTABLE_FOR if event.director else DIRECTORLESS_LINGER)


def asks_rooms_every(event: pb.Tournament) -> int:
    is_slow = terms_in(event.rules.terms).is_correspondence
    return ASK_SLOW_ROOMS_EVERY if is_slow else ASK_ROOMS_EVERY


def due(event: pb.Tournament, now: int) -> int:
    return min(_moments(event, now))


def _moments(event: pb.Tournament, now: int) -> Iterator[int]:
    times = event.times
    if times.closed_at:
        yield max(leaves_at(event) or 0, now + RETRY)
        return
    yield max(_idle_from(event) + IDLE_LIFE, now + MINUTE)
    if boards.to_open(event) or boards.to_call_off(event):
        yield now + RETRY
    if boards.running(event):
        yield now + asks_rooms_every(event)
    has_players = len(entrants.playing(event)) >= rounds.LEAST_PLAYERS
    if moment := _next_start(event):
        yield moment if has_players or now < moment else moment + WAITS_FOR_PLAYERS
        if boards.is_arena(event):
            yield moment
    if event.draft.starts_at and has_players and drafts.unpaired(event):
        yield now + DRAW_AFTER
    if times.ends_at and not times.paused_at:
        yield times.ends_at
    if has_players and arenas.is_pairing(event, now):
        yield now + arenas.WAVE_EVERY


def _next_start(event: pb.Tournament) -> int:
    """Of the tournament or its next round, if that is to come by itself."""
    if event.times.paused_at or event.rules.over_the_board:
        return 0
    return event.draft.starts_at if event.times.started_at else event.rules.starts_at


def _idle_from(event: pb.Tournament) -> int:
    return max(event.times.changed_at, event.rules.starts_at)


def _fit_rounds(event: pb.Tournament, now: int) -> None:
    """There is no director to ask when it starts by the clock."""
    chosen, players = event.rules, len(entrants.playing(event))
    try:
        rules.rounds_for(chosen, players)
    except Refused:
        chosen.rounds = cycle_length(players) if chosen.system == pb.SYSTEM_SWISS else 0
        event.log.add(at=now, deed=pb.DEED_FEWER_ROUNDS, round=rules.rounds_for(chosen, players))
