"""Collections of imported games."""

from typing import Annotated

from pydantic import Field, StringConstraints

from outflank_gateway.records.schema import BadGame, ImportedGame, Part
from outflank_gateway.wire.bodies import NO_CONTROLS, Body, explained
from outflank_gateway.wire.words import Instant, Shape

Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=100, pattern=NO_CONTROLS),
    explained("A collection's name is 1 to 100 characters on one line."),
]


class Collection(Shape):
    id: str
    name: str
    kept_at: Instant
    games: int
    bytes: int
    """What it counts as toward your limit."""
    left_out: list[Part]
    """What any of its games left out."""


class Space(Shape):
    collections: int
    bytes: int


class Collections(Shape):
    collections: list[Collection]
    """The newest first."""
    used: Space
    limit: Space


class Kept(Shape):
    collection: Collection
    already_kept: bool
    """You had these very games. Nothing was added, and the name is as it was."""
    bad_games: list[BadGame]
    """These are not kept."""


class NewName(Body):
    name: Name


class Search(Shape):
    """Case, width and accents make no difference."""

    player: Annotated[str, Field(max_length=200)] = ""
    """Part of Black's or White's name."""
    search: Annotated[str, Field(max_length=200)] = ""
    """Words. Each must be part of a name, the date or the event, or the first moves, as f5d6."""
    page: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    size: Annotated[int, Field(ge=1, le=50)] = 20
    """Games on a page."""


class CollectedGame(ImportedGame):
    collection: str
    """Its id."""


class CollectedGames(Shape):
    games: list[CollectedGame]
    total: int
    """On all pages."""
    pages: int
