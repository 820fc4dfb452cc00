"""A time control and an opening, as a host or a challenger names them and as they are shown."""

from typing import Annotated, Any, Literal

from pydantic import Field

from outflank.room.v1 import state_pb2, terms_pb2
from outflank.rules.v1.rules_pb2 import Given
from outflank_contracts import room_settings as limits
from outflank_contracts import squares
from outflank_gateway.wire.bodies import Body, Line, Square, explained
from outflank_gateway.wire.words import Shape


def _within(span: limits.Span) -> Any:
    return Field(ge=span.least, le=span.most)


class NewClock(Body):
    initial: int = _within(limits.INITIAL_SECONDS)
    """Each side's bank, in seconds."""
    increment: Annotated[int, _within(limits.INCREMENT_SECONDS)] = 0
    """The seconds that each move adds to it."""


TurnSeconds = Annotated[
    Annotated[int, _within(limits.TURN_SECONDS)] | None,
    explained(
        f"The turn timer is a whole number of seconds from {limits.TURN_SECONDS},"
        " or null for no timer."
    ),
]
Days = Annotated[
    Annotated[int, Field(json_schema_extra={"enum": list(limits.DAYS)}, ge=1, le=14)] | None,
    explained(limits.DAYS_RULE),
]
Opening = Annotated[
    Literal["xot"] | Annotated[list[Square], Field(max_length=60)] | Line | None,
    explained(
        'An opening is "xot", a list of squares such as ["f5", "d6"] without passes,'
        ' or a position as {"start": …, "moves": […]}.'
    ),
]


class TimeAndOpening(Body):
    """Name one of `turn_seconds`, `clock` and `days`. It takes the place of the others."""

    turn_seconds: TurnSeconds = limits.DEFAULTS.turn_seconds
    clock: Annotated[NewClock | None, explained(limits.CLOCK_RULE)] = None
    days: Days = None
    """For each move. Such games are for accounts."""
    opening: Opening = None
    """The players take over after it."""


class Position(Shape):
    start: str
    moves: list[str]


ShownOpening = Literal["xot"] | list[str] | Position | None


def chosen(given: TimeAndOpening) -> state_pb2.Settings:
    """Only those that were named. The protos spell "none" as 0."""
    named, settings = given.model_fields_set, state_pb2.Settings()
    if "turn_seconds" in named:
        settings.turn_seconds = given.turn_seconds or 0
    if "days" in named:
        settings.days = given.days or 0
    if "clock" in named:
        settings.clock.CopyFrom(terms_pb2.Clock(**dict(given.clock or {})))
    if "opening" in named:
        settings.opening.CopyFrom(_opening_of(given.opening))
    return settings


def opening_view(opening: Given) -> ShownOpening:
    if opening.xot:
        return "xot"
    moves = squares.split(opening.moves)
    return Position(start=opening.start, moves=moves) if opening.start else moves or None


def _opening_of(opening: Opening) -> Given:
    if isinstance(opening, Line):
        return Given(start=opening.start or "", moves="".join(opening.moves))
    if isinstance(opening, list):
        return Given(moves="".join(opening))
    return Given(xot=opening == "xot")
