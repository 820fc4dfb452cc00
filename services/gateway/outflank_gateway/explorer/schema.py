"""What was played in a position."""

from typing import Annotated

from pydantic import Field, StringConstraints

from outflank_gateway.wire.bodies import Text, explained
from outflank_gateway.wire.words import Colour, Shape

Source = Annotated[
    str,
    StringConstraints(pattern=r"^(all|site|mine|[1-9][0-9]{0,9})$"),
    explained("The source is all, site, mine, or the id of a library."),
]


class AskExplorer(Shape):
    moves: str = Field(default="", max_length=256)
    """Such as `f5d6`, without passes."""
    start: Text | None = None
    """An unusual start, as for an analysis."""
    source: Source = "all"
    """`site` for games between people here, a library's id, `all` for both, or `mine`."""
    colour: Colour | None = None
    """With `mine`: only the games in which you had it."""


class Continuation(Shape):
    square: str
    mirrors: list[str]
    """Other moves that come to the same, by symmetry. They are counted here, and not listed."""
    games: int
    black_wins: int
    white_wins: int
    draws: int
    """The three add up to `games`, but for any that a library has without a result."""
    value: float | None
    """The mover's final lead, by a quick search. Null while the engine is away."""
    opening: str | None
    """The name of the position that it leads to."""


class SampleGame(Shape):
    square: str
    """The move that it took here."""
    id: str | None
    """For a game of this site."""
    black: str
    white: str
    date: str
    event: str
    finished: bool
    winner: Colour | None
    score: int | None
    """Black's lead in discs, where a library has it."""
    moves: list[str]
    """A library's game is turned to match your moves, where it can be."""


class Explored(Shape):
    opening: str | None
    games: int
    moves: list[Continuation]
    """Every legal move, the most played first and then the best."""
    samples: list[SampleGame]
    past_opening: bool
    """The position comes after move 24, so nothing is listed."""


class Library(Shape):
    """Games that the site's operator loaded."""

    id: str
    name: str
    games: int


class Libraries(Shape):
    libraries: list[Library]
