"""What a director may choose: the limits, and what can still be changed."""

from collections.abc import Sequence

from outflank.tournament.v1 import state_pb2 as pb
from outflank_contracts import names
from outflank_contracts import tournament_rules as limits
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.room_settings import bad_setting
from outflank_contracts.stored import NEWEST_LAYOUT
from outflank_contracts.terms import terms_in
from outflank_tournament.event import acts, entrants
from outflank_tournament.event.facts import DAY, MINUTE
from outflank_tournament.pairing.round_robin import cycle_length

FURTHEST_START = 90 * DAY
_KINDS = {
    pb.SYSTEM_SWISS: "A Swiss tournament",
    pb.SYSTEM_ROUND_ROBIN: "A round robin",
    pb.SYSTEM_ARENA: "An arena",
}


def create(event: pb.Tournament, rules: pb.Rules, director: str, now: int) -> None:
    if rules.system not in _KINDS:
        raise Refused.unavailable()  # only a newer release has that system
    event.format_version, event.director = NEWEST_LAYOUT, director
    event.times.created_at = now
    event.rules.CopyFrom(rules)
    if rules.system == pb.SYSTEM_ARENA:
        event.rules.minutes = rules.minutes or limits.USUAL_MINUTES
    _tidy(event.rules)
    _check_start(rules, now)


def amend(event: pb.Tournament, wanted: pb.Rules, fields: Sequence[str], now: int) -> None:
    rules, times, before = event.rules, event.times, pb.Rules()
    before.CopyFrom(rules)
    for name in fields:
        setattr(rules, name, getattr(wanted, name))
    _tidy(rules, held_name=before.name)
    differing = [name for name in fields if getattr(rules, name) != getattr(before, name)]
    if "starts_at" in differing:
        if times.started_at:
            raise already_started()
        _check_start(rules, now)
    if "rounds" in differing and event.rounds:
        _check_rounds_under_way(event)
    if "minutes" in differing and times.started_at:
        times.ends_at += (rules.minutes - before.minutes) * MINUTE
        if times.ends_at <= (times.paused_at or now):
            raise bad_setting("The arena has already run for longer than that. End it instead.")
    if "break_seconds" in differing and event.draft.starts_at:
        event.draft.starts_at += (rules.break_seconds - before.break_seconds) * 1000
    if differing:
        acts.note(event, pb.DEED_CHANGED_RULES, now, rules=differing)


def rounds_for(rules: pb.Rules, players: int) -> int:
    """How many there are to be, if it starts with this many players."""
    most = cycle_length(players)
    if rules.system == pb.SYSTEM_SWISS:
        # Two more than it takes to leave one player unbeaten.
        rounds = rules.rounds or min(most, (players - 1).bit_length() + 2)
        if rounds > most:
            raise _too_many(f"{players} players can play {_count(most)} without meeting again.")
        return rounds
    fitting = (2 * most,) if rules.double else (most, 2 * most)
    if rules.rounds and rules.rounds not in fitting:
        raise _too_many(
            f"A round robin of {players} players has {_count(most)}, or {2 * most} if it is double."
        )
    return rules.rounds or fitting[0]


def already_started() -> Refused:
    return Refused(Grounds.CONFLICT, "already_started", "The tournament has already started.")


def _tidy(rules: pb.Rules, held_name: str = "") -> None:
    rules.name = names.of_event(rules.name, *limits.NAME_LENGTH, held=held_name)
    kind, most = _KINDS[rules.system], limits.MOST_PLAYERS[rules.system]
    is_arena, terms = rules.system == pb.SYSTEM_ARENA, terms_in(rules.terms)
    rules.player_limit = rules.player_limit or most
    rules.allow_guests = rules.allow_guests and not terms.needs_accounts
    if rules.player_limit > most:
        raise bad_setting(f"{kind} holds up to {most:,} players.")
    if is_arena and (rules.rounds or not rules.minutes):
        raise bad_setting("An arena has minutes, and no rounds.")
    if rules.minutes and not is_arena:
        raise bad_setting(f"{kind} has rounds, and no minutes.")
    if rules.system == pb.SYSTEM_SWISS and rules.rounds > limits.MOST_SWISS_ROUNDS:
        raise bad_setting(f"{kind} has up to {limits.MOST_SWISS_ROUNDS} rounds.")
    if rules.double and rules.system != pb.SYSTEM_ROUND_ROBIN:
        raise bad_setting("Only a round robin can be double.")
    if rules.over_the_board and is_arena:
        raise bad_setting("An arena is played online. On real boards, choose Swiss or round robin.")
    if rules.over_the_board and terms.rated:
        raise bad_setting("Games on real boards can't be rated here.")


def _check_start(rules: pb.Rules, now: int) -> None:
    # A minute's leeway, for a form that was a while in being sent.
    if rules.starts_at and not now - MINUTE <= rules.starts_at <= now + FURTHEST_START:
        raise bad_setting(f"The start must lie within the next {FURTHEST_START // DAY} days.")


def _check_rounds_under_way(event: pb.Tournament) -> None:
    rules = event.rules
    if rules.system != pb.SYSTEM_SWISS:
        raise bad_setting("A round robin's rounds follow from its players.")
    if rules.rounds < len(event.rounds):
        raise bad_setting(f"Round {len(event.rounds)} has already begun.")
    rounds_for(rules, entrants.in_standings(event))


def _count(rounds: int) -> str:
    return f"{rounds} round{'s' * (rounds > 1)}"


def _too_many(reason: str) -> Refused:
    return Refused(Grounds.CONFLICT, "impossible_rounds", reason)
