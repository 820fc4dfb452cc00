"""A room's settings: who may change them, and to what."""

from typing import assert_never

from outflank.room.v1.state_pb2 import Room, Settings
from outflank_contracts import room_settings as limits
from outflank_contracts.modes import terms_of, terms_set_by
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.room_settings import bad_setting, changed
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


def follow(room: Room, terms: Terms) -> None:
    """A match's room shows its terms as settings, and a rematch is played by those."""
    chosen = Settings(opening=opening_message(XOT if terms.given.xot else terms.opening))
    match terms.time_control:
        case NoLimit():
            chosen.turn_seconds = 0
        case TurnTimer(seconds, forfeits):
            limits.check_timer(seconds)
            chosen.turn_seconds, chosen.forfeit_on_timeouts = seconds, forfeits
        case Clock(initial, increment):
            limits.check_clock(initial, increment)
            chosen.clock.initial, chosen.clock.increment = initial, increment
        case Days(days):
            limits.check_days(days)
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
        raise bad_setting(f"A room holds {limits.PLAYER_LIMIT} players.")
    if settings.player_limit < seated:
        raise bad_setting(
            f"{seated} players are seated. Remove someone before you lower the limit."
        )
    if not settings.colours:
        raise bad_setting("Colours are random, alternating or fixed.")
