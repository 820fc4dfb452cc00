"""A room's settings in the API: as a host names them, as they are shown, and between the two."""

from typing import Annotated, Any

from pydantic import Field

from outflank.room.v1 import state_pb2 as pb
from outflank_contracts.room_settings import DEFAULTS, MIN_LEVEL, PLAYER_LIMIT, TURN_SECONDS
from outflank_gateway.wire.bodies import Body, explained
from outflank_gateway.wire.enums import COLOURS
from outflank_gateway.wire.words import Colours, Shape, ShownColours

TurnSeconds = Annotated[
    Annotated[int, Field(ge=TURN_SECONDS.least, le=TURN_SECONDS.most)] | None,
    explained(
        f"The turn timer is a whole number of seconds from {TURN_SECONDS}, or null for no timer."
    ),
]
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
    player_limit: int
    min_level: int | None
    allow_guests: bool
    forfeit_on_timeouts: bool
    listed: bool
    colours: ShownColours


def settings_view(settings: pb.Settings) -> Settings:
    return Settings(
        turn_seconds=settings.turn_seconds or None,
        player_limit=settings.player_limit,
        min_level=settings.min_level or None,
        allow_guests=settings.allow_guests,
        forfeit_on_timeouts=settings.forfeit_on_timeouts,
        listed=settings.listed,
        colours=COLOURS.word_or_unknown(settings.colours),
    )


_DEFAULT: Any = settings_view(DEFAULTS)


class RoomSettings(Body):
    turn_seconds: TurnSeconds = _DEFAULT.turn_seconds
    player_limit: PlayerLimit = _DEFAULT.player_limit
    min_level: MinLevel = _DEFAULT.min_level
    allow_guests: bool = _DEFAULT.allow_guests
    forfeit_on_timeouts: bool = _DEFAULT.forfeit_on_timeouts
    listed: bool = _DEFAULT.listed
    colours: Colours = _DEFAULT.colours
    """With `fixed`, the host's team is Black."""


def changes(given: RoomSettings) -> pb.Settings:
    """Only those that were named. The protos spell "none" as 0."""
    named = given.model_dump(include=set(RoomSettings.model_fields), exclude_unset=True)
    if "colours" in named:
        named["colours"] = COLOURS.value(named["colours"])
    named.update({name: 0 for name, value in named.items() if value is None})
    return pb.Settings(**named)
