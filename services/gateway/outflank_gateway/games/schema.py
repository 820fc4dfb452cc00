"""Finished games, and what a history can be asked for."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from outflank_contracts.pools import Pool
from outflank_gateway.wire.bodies import explained
from outflank_gateway.wire.shapes import Contestant, Discs, Result, Reward, Terms
from outflank_gateway.wire.words import Colour, Instant, Shape, ShownLevel, ShownMode


def _moment(text: str) -> int | date:
    """Left to itself, pydantic would read a number such as 0.0 as a date."""
    return int(text) if text.isdigit() else date.fromisoformat(text)


Moment = Annotated[
    Annotated[int, Field(ge=0, lt=10**15, strict=True)] | Annotated[date, Field(strict=True)],
    BeforeValidator(_moment),
    explained("A time is a date, such as 2026-12-31, or milliseconds since 1970."),
]
Opponent = Annotated[
    str,
    StringConstraints(pattern=r"^([a-z2-7]{16}|computer)$"),
    explained("An opponent is a player's id, or the word computer."),
]
Bookmark = Annotated[
    str,
    StringConstraints(pattern=r"^[0-9]{1,15}-[a-z2-7]{16}$"),
    explained("'after' takes the 'next' of an earlier answer."),
]


class Filter(Shape):
    opponent: Opponent | None = None
    """Someone on the other side."""
    result: Literal["win", "loss", "draw"] | None = None
    """For the player's side. A game on one screen has no result, colour or opponent."""
    colour: Colour | None = None
    pool: Literal[Pool, "none"] | None = None
    """`none` is all unrated play."""
    since: Moment | None = None
    """Games that ended then or later. A date is a day in UTC."""
    until: Moment | None = None
    """Games that ended before that moment, or by the end of that day."""


class FilteredPage(Filter):
    page: int = Field(default=1, ge=1, le=1_000_000)
    after: Bookmark | None = None
    """In place of `page`. Games that end meanwhile don't shift it."""


class FinishedGame(Shape):
    id: str
    mode: ShownMode
    level: ShownLevel | None
    started_at: Instant
    finished_at: Instant
    players: list[Contestant]
    terms: Terms
    """A casual game from before terms were kept shows no timer."""
    start: str | None
    """An unusual start, before the first of `moves`: the board, a space, and `X` or `O` to move."""
    moves: list[str]
    given: int
    """How many of the first `moves` were given, and not played."""
    move_ms: list[int] | None
    """How long each of the others took. Under a clock, that is what it was charged."""
    movers: list[int] | None
    """With more than two: who made each move that was not given, as an index into `players`."""
    passes: list[int]
    automatic: list[int]
    board: str
    discs: Discs
    assisted: bool
    result: Result


class PlayedGame(Shape):
    game: FinishedGame
    reward: Reward


class Score(Shape):
    games: int
    """With those on one screen, which are none of the three below."""
    wins: int
    losses: int
    draws: int


class History(Shape):
    games: list[PlayedGame]
    """The newest first."""
    pages: int
    next: str | None
    """If older games follow, what to send as `after` for them."""
    score: Score | None
    """Of all the pages. Null if it can't be counted for now."""
