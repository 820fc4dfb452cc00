"""Entering, withdrawing and coming back."""

from outflank.player.v1.player_pb2 import Player
from outflank.tournament.v1 import state_pb2 as pb
from outflank_contracts import names
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.terms import terms_in
from outflank_tournament.event import acts
from outflank_tournament.event.facts import Facts

# With those who came and went.
MOST_ENTRIES = 4000
_HOLDS_A_PLACE = (pb.STATUS_PLAYING, pb.STATUS_APPLIED)


def numbered(event: pb.Tournament, number: int) -> pb.Entrant:
    if not 1 <= number <= len(event.entrants):
        raise Refused(Grounds.NOT_FOUND, "no_such_entrant", "This tournament has no such entrant.")
    return event.entrants[number - 1]


def of_player(event: pb.Tournament, player_id: str) -> pb.Entrant | None:
    own = (each for each in event.entrants if each.player_id == player_id)
    return next(own, None) if player_id else None


def playing(event: pb.Tournament) -> list[int]:
    return [each.number for each in event.entrants if each.status == pb.STATUS_PLAYING]


def in_standings(event: pb.Tournament) -> int:
    return sum(each.has_played or each.status == pb.STATUS_PLAYING for each in event.entrants)


def join(event: pb.Tournament, player: Player, typed: str | None, facts: Facts) -> None:
    """Also to come back, or to choose another name."""
    entrant = of_player(event, player.id)
    if entrant and entrant.status == pb.STATUS_REMOVED:
        reason = "The director withdrew you from this tournament, and only they can let you back."
        raise Refused(Grounds.FORBIDDEN, "removed", reason)
    if not entrant or entrant.status not in _HOLDS_A_PLACE:
        is_welcome = (entrant and entrant.has_played) or player.id == event.director
        if not is_welcome or (player.guest and terms_in(event.rules.terms).needs_accounts):
            _require_limits_met(event.rules, player)
        entrant = _take_place(event, entrant, facts)
        if event.rules.needs_approval and not is_welcome:
            entrant.status = pb.STATUS_APPLIED
    entrant.player_id, entrant.guest, entrant.bot = player.id, player.guest, player.bot
    if typed is not None:
        is_alone = event.rules.over_the_board and player.guest
        _name(event, entrant, typed, pb.NAMING_ALONE if is_alone else pb.NAMING_CHOSEN, player.name)
    elif entrant.naming in (pb.NAMING_UNSPECIFIED, pb.NAMING_OWN):
        entrant.name, entrant.naming = player.name, pb.NAMING_OWN


def enter_by_name(event: pb.Tournament, typed: str, facts: Facts) -> None:
    if not event.rules.over_the_board:
        reason = "Only a tournament on real boards has players by name. Send them its link to join."
        raise Refused(Grounds.CONFLICT, "not_over_the_board", reason)
    entrant = _take_place(event, None, facts)
    _name(event, entrant, typed, pb.NAMING_ALONE)
    acts.note(event, pb.DEED_ADMITTED, facts.now, entrants=[entrant.number])


def admit(event: pb.Tournament, entrant: pb.Entrant, facts: Facts) -> None:
    if entrant.status == pb.STATUS_PLAYING:
        return
    is_online = not event.rules.over_the_board
    if is_online and entrant.status in (pb.STATUS_WITHDRAWN, pb.STATUS_ABSENT):
        reason = "They stepped out, and can come back by themselves. No game starts without them."
        raise Refused(Grounds.CONFLICT, "stepped_out", reason)
    entrant.status = pb.STATUS_WITHDRAWN  # so that an applicant's place isn't counted twice
    _take_place(event, entrant, facts)
    acts.note(event, pb.DEED_ADMITTED, facts.now, entrants=[entrant.number])


def step_out(event: pb.Tournament, player_id: str) -> None:
    """A game that they have begun goes on."""
    if (entrant := of_player(event, player_id)) is None:
        raise Refused(Grounds.CONFLICT, "not_entered", "You have not entered this tournament.")
    if entrant.status in _HOLDS_A_PLACE:
        entrant.status = pb.STATUS_WITHDRAWN


def remove(event: pb.Tournament, entrant: pb.Entrant, now: int) -> None:
    if entrant.status != pb.STATUS_REMOVED:
        entrant.status = pb.STATUS_REMOVED
        acts.note(event, pb.DEED_WITHDREW, now, entrants=[entrant.number])


def rename(event: pb.Tournament, entrant: pb.Entrant, name: str) -> None:
    """For a moderator, whose undo may give back a name that the lists refuse."""
    _require_free(event, entrant, name)
    entrant.name = name


def _require_limits_met(rules: pb.Rules, player: Player) -> None:
    if player.guest and not rules.allow_guests:
        reason = "This tournament is for accounts. Sign in to enter, or watch."
        raise Refused(Grounds.FORBIDDEN, "guests_blocked", reason)
    if player.bot and not rules.allow_bots:
        raise Refused(Grounds.FORBIDDEN, "bots_blocked", "This tournament doesn't admit bots.")
    if player.level < rules.min_level:
        reason = f"This needs Reversi level {rules.min_level}, and yours is {player.level}."
        raise Refused(Grounds.FORBIDDEN, "level_too_low", reason)


def _take_place(event: pb.Tournament, entrant: pb.Entrant | None, facts: Facts) -> pb.Entrant:
    if not (entrant and entrant.has_played):
        _require_room(event)
    if entrant is None:
        entrant = event.entrants.add(number=len(event.entrants) + 1, lot=facts.lot())
    elif entrant.naming != pb.NAMING_OWN:
        _require_free(event, entrant, entrant.name)
    entrant.status, entrant.since = pb.STATUS_PLAYING, facts.now
    return entrant


def _require_room(event: pb.Tournament) -> None:
    rules = event.rules
    if rules.system == pb.SYSTEM_ROUND_ROBIN and event.rounds:
        reason = "A round robin takes nobody new once its first round has begun."
        raise Refused(Grounds.CONFLICT, "entries_closed", reason)
    taken = sum(each.status in _HOLDS_A_PLACE for each in event.entrants)
    if taken >= rules.player_limit or len(event.entrants) >= MOST_ENTRIES:
        reason = f"This tournament is full: it holds {rules.player_limit:,} players. You can watch."
        raise Refused(Grounds.CONFLICT, "tournament_full", reason)


def _name(
    event: pb.Tournament,
    entrant: pb.Entrant,
    typed: str,
    naming: pb.Naming.ValueType,
    own: str = "",
) -> None:
    name = names.of_entrant(typed, held=(entrant.name, own))
    _require_free(event, entrant, name)
    entrant.name, entrant.naming = name, naming


def _require_free(event: pb.Tournament, entrant: pb.Entrant, name: str) -> None:
    """Someone who left without a game no longer holds their name."""
    folded = names.folded(name)
    for other in event.entrants:
        is_alike = other.number != entrant.number and names.folded(other.name) == folded
        if is_alike and (other.status in _HOLDS_A_PLACE or other.has_played):
            raise names.taken("Someone in this tournament has that name. Add a letter or a number.")
