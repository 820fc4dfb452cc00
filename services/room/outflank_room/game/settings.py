"""A room's settings: their defaults, their limits, and who may change them."""

from outflank.room.v1.state_pb2 import COLOURS_RANDOM, MODE_ONLINE, MODE_RANKED, Room, Settings
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import roster

DEFAULTS = Settings(
    turn_seconds=30,
    player_limit=2,
    min_level=0,
    allow_guests=True,
    forfeit_on_timeouts=True,
    listed=False,
    colours=COLOURS_RANDOM,
)


def configure(room: Room, player_id: str, changes: Settings) -> None:
    roster.require_host(room, player_id, "change the settings")
    if room.mode != MODE_ONLINE:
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


def is_listed(room: Room) -> bool:
    if room.mode == MODE_RANKED:
        return roster.is_running(room)
    return room.settings.listed and any(not member.gone_at for member in room.members)


def _check(settings: Settings, seated: int) -> None:
    if settings.turn_seconds and not 3 <= settings.turn_seconds <= 120:
        reason = "The turn timer runs from 3 to 120 seconds."
    elif not 2 <= settings.player_limit <= 8:
        reason = "A room holds 2 to 8 players."
    elif settings.player_limit < seated:
        reason = f"{seated} players are seated. Remove someone before you lower the limit."
    elif not settings.colours:
        reason = "Colours are random, alternating or fixed."
    else:
        return
    raise Refused(Grounds.INVALID, "bad_setting", reason)
