"""What answers are made of, whatever they are about."""

from pydantic import Field

from outflank_gateway.wire.words import (
    Achievement,
    Colour,
    Instant,
    Shape,
    ShownPool,
    ShownReason,
    ShownSource,
    ShownWithheld,
)


class Ban(Shape):
    reason: str
    until: Instant | None
    """Null for good."""
    token: str | None = Field(default=None, exclude_if=lambda token: token is None)
    """On signing in: a token that is good only for exporting your data and deleting it."""
    deleted: bool = Field(default=False, exclude_if=lambda deleted: not deleted)
    """Only once you have deleted yourself, which doesn't end the ban."""


class Problem(Shape):
    """Why a request was refused, as RFC 9457 has it."""

    title: str
    status: int
    code: str
    """A stable word for programs, such as `not_your_turn`."""
    detail: str
    """A sentence for people."""
    ban: Ban | None = Field(default=None, exclude_if=lambda ban: ban is None)
    """Only if you are refused because you are banned."""


class Player(Shape):
    id: str
    name: str


class Person(Player):
    guest: bool
    bot: bool
    deleted: bool
    """Then the name is a stand-in."""


class Rating(Shape):
    value: int
    deviation: int
    provisional: bool


class RatingChange(Shape):
    before: int
    after: int
    provisional: bool


class Reward(Shape):
    """What one game gave one player."""

    experience: int
    account_level: int | None
    """The level reached, if it is a new one."""
    reversi_level: int | None
    achievements: list[Achievement]
    equipment: list[str]
    """The ids of the items that it unlocked."""
    rating: RatingChange | None
    withheld: ShownWithheld | None
    """Why it gave no rating, or nothing at all, where it otherwise would have."""


class Contestant(Person):
    """Someone who was dealt into a game. On one screen, both have the host's id."""

    colour: Colour
    out: ShownReason | None
    """Why they no longer take turns. It is `void` for someone who never came to the game."""
    forfeits_at: Instant | None
    """Set while their connection is lost."""
    rating: Rating | None
    """In a rated game: in its pool, as it was at the start."""
    reward: Reward | None
    """In a room, set a moment after the game ends. A void game has none."""


class Clock(Shape):
    initial: int
    """Each side's bank, in seconds."""
    increment: int
    """The seconds that each move adds to it."""


class Terms(Shape):
    """What a game is played under. Of the first three, one at most is not null."""

    turn_seconds: int | None
    clock: Clock | None
    days: int | None
    xot: bool
    """Its given moves were drawn from the XOT list."""
    pool: ShownPool | None
    """Set for a rated game."""
    source: ShownSource
    """Who brought the players together."""
    tournament: str | None
    """The id of the tournament that did, if that is a listed one."""


class Discs(Shape):
    black: int
    white: int


class Result(Shape):
    winner: Colour | None
    reason: ShownReason
