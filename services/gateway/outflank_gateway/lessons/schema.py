"""Drills and insights."""

from typing import Literal

from pydantic import Field

from outflank_gateway.analysis.schema import Explanation, Value
from outflank_gateway.wire.bodies import Body, Line
from outflank_gateway.wire.words import Colour, Instant, Shape


class DrillSummary(Shape):
    id: str
    kind: Literal["mistake", "opening"]
    colour: Colour
    """Your side."""
    start: str | None
    moves: list[str]
    """The whole of an opening, or what led to a mistake."""
    name: str | None
    """An opening's."""
    game: str | None
    """The id of the game in which you made the mistake."""
    due: Instant | None
    """Null until its first answer."""
    due_in: int | None
    """The milliseconds until then, or 0."""
    answers: int
    """How many it has had."""


class DrilledMistake(Shape):
    played: str
    good: list[str]
    """The moves that count as right."""
    values: list[Value]
    explanation: Explanation


class Drill(DrillSummary):
    mistake: DrilledMistake | None


class Drills(Shape):
    drills: list[DrillSummary]
    """Those that are due, then new ones, then the rest by when they are due."""
    due: int
    """On all pages, with the new ones."""
    total: int
    pages: int


class NewOpeningDrill(Line):
    colour: Colour


class DrillAnswer(Body):
    right: bool
    """At the first try."""
    answers: int = Field(ge=0, le=2**31)
    """As the drill gave it. So an answer that is sent again changes nothing."""


class Losses(Shape):
    """What some of your moves lost. Forced, given and automatic moves are not counted."""

    name: str
    games: int
    moves: int
    mistakes: int
    discs: float
    at: Instant
    """When the last of those games ended."""


class Insights(Shape):
    """Over those of your last 100 games that are reviewed, and had no hint or undo."""

    games: list[Losses]
    """Each is named by its id. The oldest is first."""
    phases: list[Losses]
    """`opening` to move 20, `midgame` to move 40, and `ending`."""
    openings: list[Losses]
    """By the game's opening, whose name is empty if it has none. The most played is first."""
    themes: list[Losses]
    """Mistakes alone, by the theme of their first reason, or `unexplained`."""
    times: list[Losses]
    """By the seconds that a move took: `to_2`, `to_5`, `to_15`, `to_60` and `over_60`."""
    unreviewed: list[str]
    """The ids of the games that would count too, the newest first."""
