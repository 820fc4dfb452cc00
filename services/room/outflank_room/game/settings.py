"""A room's settings: who may change them, and to what."""

from typing import assert_never

from outflank.room.v1.state_pb2 import Room, Settings
from outflank_contracts import room_settings as limits
from outflank_contracts.modes import terms_of, terms_set_by
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.stored import layout_for
from outflank_contracts.terms import XOT, Clock, Days, NoLimit, Terms, TurnTimer, opening_message
from outflank_room.game import roster
from outflank_room.game.facts import Facts


def configure(room: Room, player_id: str, changes: Settings, facts: Facts) -> None:
    roster.require_host(room, player_id, "change the settings")
    if not terms_of(room).has_open_seats:
        raise Refused(Grounds.CONFLICT, "no_settings", "This kind of room has no settings.")
    roster.require_no_game(room, "change the settings")

    settings = changed(room.settings, changes)
    _check(settings, seated=len(room.members))
    terms = terms_set_by(settings)
    roster.require_accounts(terms, (member.player for member in room.members))
    if terms.is_from_chosen_position and changes.HasField("opening"):
        settings.opening.CopyFrom(facts.set_up(terms.given).opening)
    if settings != room.settings:
        room.settings.CopyFrom(settings)
        room.format_version = max(room.format_version, layout_for(terms))
        # They agreed to a game under the old settings.
        for member in room.members:
            member.wants_rematch = False


def changed(before: Settings, changes: Settings) -> Settings:
    """A game has one time control, so choosing one ends the other."""
    if bool(changes.turn_seconds) + bool(changes.clock.ByteSize()) + bool(changes.days) > 1:
        raise _bad("Choose one of a turn timer, a clock and days a move.")
    after = Settings()
    after.CopyFrom(before)
    if changes.HasField("turn_seconds") or changes.clock.ByteSize() or changes.days:
        after.turn_seconds = 0
        after.ClearField("clock")
        after.ClearField("days")
    if changes.HasField("clock"):
        after.ClearField("clock")
    if changes.HasField("opening"):
        after.ClearField("opening")
    after.MergeFrom(changes)
    # So that settings that mean the same are equal.
    if not after.clock.ByteSize():
        after.ClearField("clock")
    if not after.days:
        after.ClearField("days")
    if not after.opening.ByteSize():
        after.ClearField("opening")
    _check_time(after)
    return after


def follow(room: Room, terms: Terms) -> None:
    """A match's room shows its terms as settings, and a rematch is played by those."""
    chosen = Settings(opening=opening_message(XOT if terms.given.xot else terms.opening))
    match terms.time_control:
        case NoLimit():
            chosen.turn_seconds = 0
        case TurnTimer(seconds, forfeits):
            _check_timer(seconds)
            chosen.turn_seconds, chosen.forfeit_on_timeouts = seconds, forfeits
        case Clock(initial, increment):
            _check_clock(initial, increment)
            chosen.clock.initial, chosen.clock.increment = initial, increment
        case Days(days):
            _check_days(days)
            chosen.days = days
        case other:
            assert_never(other)
    room.settings.CopyFrom(changed(room.settings, chosen))


def is_listed(room: Room) -> bool:
    if terms_of(room).is_shown_to_all:
        return roster.is_running(room)
    return room.settings.listed and any(not member.gone_at for member in room.members)


def _check(settings: Settings, seated: int) -> None:
    if not limits.PLAYER_LIMIT.holds(settings.player_limit):
        raise _bad(f"A room holds {limits.PLAYER_LIMIT} players.")
    if settings.player_limit < seated:
        raise _bad(f"{seated} players are seated. Remove someone before you lower the limit.")
    if not settings.colours:
        raise _bad("Colours are random, alternating or fixed.")


def _check_time(settings: Settings) -> None:
    if settings.turn_seconds:
        _check_timer(settings.turn_seconds)
    if settings.clock.ByteSize():
        _check_clock(settings.clock.initial, settings.clock.increment)
    if settings.days:
        _check_days(settings.days)


def _check_timer(seconds: int) -> None:
    if not limits.TURN_SECONDS.holds(seconds):
        raise _bad(f"The turn timer runs from {limits.TURN_SECONDS} seconds.")


def _check_clock(initial: int, increment: int) -> None:
    if not (limits.INITIAL_SECONDS.holds(initial) and limits.INCREMENT_SECONDS.holds(increment)):
        raise _bad(limits.CLOCK_RULE)


def _check_days(days: int) -> None:
    if days not in limits.DAYS:
        raise _bad(limits.DAYS_RULE)


def _bad(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_setting", reason)
