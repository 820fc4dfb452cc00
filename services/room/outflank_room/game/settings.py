"""A room's settings: who may change them, and to what."""

from typing import assert_never

from outflank.room.v1.state_pb2 import Room, Settings
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.room_settings import PLAYER_LIMIT, TURN_SECONDS
from outflank_contracts.terms import NoLimit, Terms, TurnTimer
from outflank_room.game import roster


def configure(room: Room, player_id: str, changes: Settings) -> None:
    roster.require_host(room, player_id, "change the settings")
    if not terms_of(room).has_open_seats:
        raise Refused(Grounds.CONFLICT, "no_settings", "This kind of room has no settings.")
    roster.require_no_game(room, "change the settings")

    before = Settings()
    before.CopyFrom(room.settings)
    room.settings.MergeFrom(changes)
    _check(room.settings, seated=len(room.members))
    if room.settings != before:
        # They agreed to a game under the old settings.
        for member in room.members:
            member.wants_rematch = False


def follow(room: Room, terms: Terms) -> None:
    """A match's room shows its terms as settings, and a rematch is played by those."""
    settings = room.settings
    match terms.time_control:
        case NoLimit():
            settings.turn_seconds = 0
        case TurnTimer(seconds, forfeits):
            settings.turn_seconds, settings.forfeit_on_timeouts = seconds, forfeits
            _check_timer(seconds)
        case other:
            assert_never(other)


def is_listed(room: Room) -> bool:
    if terms_of(room).is_shown_to_all:
        return roster.is_running(room)
    return room.settings.listed and any(not member.gone_at for member in room.members)


def _check(settings: Settings, seated: int) -> None:
    if settings.turn_seconds:
        _check_timer(settings.turn_seconds)
    if not PLAYER_LIMIT.holds(settings.player_limit):
        raise _bad(f"A room holds {PLAYER_LIMIT} players.")
    if settings.player_limit < seated:
        raise _bad(f"{seated} players are seated. Remove someone before you lower the limit.")
    if not settings.colours:
        raise _bad("Colours are random, alternating or fixed.")


def _check_timer(seconds: int) -> None:
    if not TURN_SECONDS.holds(seconds):
        raise _bad(f"The turn timer runs from {TURN_SECONDS} seconds.")


def _bad(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_setting", reason)
