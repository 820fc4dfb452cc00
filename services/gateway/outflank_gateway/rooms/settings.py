"""A room's settings in the API: as a host names them, as they are shown, and between the two."""

from typing import Annotated, Any

from pydantic import Field

from outflank.room.v1 import state_pb2 as pb
from outflank_contracts.room_settings import DEFAULTS, MIN_LEVEL, PLAYER_LIMIT
from outflank_gateway.wire.bodies import explained
from outflank_gateway.wire.enums import COLOURS
from outflank_gateway.wire.shapes import Clock
from outflank_gateway.wire.terms import ShownOpening, TimeAndOpening, chosen, opening_view
from outflank_gateway.wire.views import clock_view
from outflank_gateway.wire.words import Colours, Shape, ShownColours

PlayerLimit = Annotated[
    int,
    Field(ge=PLAYER_LIMIT.least, le=PLAYER_LIMIT.most),
    explained(f"A room holds {PLAYER_LIMIT} players."),
]
MinLevel = Annotated[
    Annotated[int, Field(ge=MIN_LEVEL.least, le=MIN_LEVEL.most)] | None,
    explained(f"The minimum level is a whole number from {MIN_LEVEL}, or null for none."),
]


class Settings(Shape):
    turn_seconds: int | None
    clock: Clock | None
    days: int | None
    opening: ShownOpening
    player_limit: int
    min_level: int | None
    allow_guests: bool
    forfeit_on_timeouts: bool
    listed: bool
    colours: ShownColours


def settings_view(settings: pb.Settings) -> Settings:
    return Settings(
        turn_seconds=settings.turn_seconds or None,
        clock=clock_view(settings.clock),
        days=settings.days or None,
        opening=opening_view(settings.opening),
        player_limit=settings.player_limit,
        min_level=settings.min_level or None,
        allow_guests=settings.allow_guests,
        forfeit_on_timeouts=settings.forfeit_on_timeouts,
        listed=settings.listed,
        colours=COLOURS.word_or_unknown(settings.colours),
    )


_DEFAULT: Any = settings_view(DEFAULTS)


class RoomSettings(TimeAndOpening):
    player_limit: PlayerLimit = _DEFAULT.player_limit
    min_level: MinLevel = _DEFAULT.min_level
    allow_guests: bool = _DEFAULT.allow_guests
    forfeit_on_timeouts: bool = _DEFAULT.forfeit_on_timeouts
    listed: bool = _DEFAULT.listed
    colours: Colours = _DEFAULT.colours
    """With `fixed`, the host's team is Black."""


def changes(given: RoomSettings) -> pb.Settings:
    """Only those that were named. The protos spell "none" as 0."""
    own = RoomSettings.model_fields.keys() - TimeAndOpening.model_fields.keys()
    named = given.model_dump(include=own, exclude_unset=True)
    if "colours" in named:
        named["colours"] = COLOURS.value(named["colours"])
    named.update({name: 0 for name, value in named.items() if value is None})
    settings = chosen(given)
    settings.MergeFrom(pb.Settings(**named))
    return settings
