"""Players' profiles, leaderboards and equipment."""

from typing import Literal

from pydantic import Field

from outflank_contracts.pools import Pool
from outflank_gateway.moderation.schema import ModeratorMessage
from outflank_gateway.wire.bodies import Body, Id
from outflank_gateway.wire.shapes import Person, Rating
from outflank_gateway.wire.words import (
    Achievement,
    Instant,
    Level,
    Mode,
    Shape,
)

Board = Literal[
    "rating",
    "rating_bullet",
    "rating_blitz",
    "rating_rapid",
    "rating_xot",
    "rating_correspondence",
    "experience",
    "wins_beginner",
    "wins_easy",
    "wins_normal",
    "wins_hard",
    "wins_expert",
    "wins_master",
]
Period = Literal["all", "week"]


class Standing(Shape):
    level: int
    experience: int
    level_from: int
    """The experience at which this level began."""
    next_level_at: int


class PoolRating(Rating):
    games: int


class Progress(Person):
    joined_at: Instant
    games_played: int
    """Games on one screen and void games are not counted."""
    ranked_games: int
    """In all pools together."""
    computer_wins: dict[Level, int]
    achievements: list[Achievement]
    account: Standing
    reversi: Standing
    rating: Rating | None
    """In the `turn` pool. Null for a guest."""
    pools: dict[Pool, PoolRating]
    """An account's rating in each."""


class Equipped(Shape):
    surface: str
    stones: str


class Me(Progress):
    equipped: Equipped
    earlier: list[Person] = Field(default_factory=list)
    """Who this browser was before the site lost sight of them, and can be again."""
    moderator: bool
    messages: list[ModeratorMessage]
    """What moderators have told you, until you acknowledge it. The oldest first."""


class RatingPoint(Shape):
    at: Instant
    rating: int


class Profile(Progress):
    ratings: list[RatingPoint]
    """After the last 500 rated games and refunds in the pool asked for, the oldest first."""
    lacks_ratings: bool
    """The older of those can't be reached for now."""


class Item(Shape):
    id: str
    slot: Literal["surface", "stones"]
    account_level: int | None
    """The level that unlocks it, if one does."""
    achievement: Achievement | None


class Inventory(Shape):
    equipped: Equipped
    unlocked: list[str]


class Equip(Body):
    """A slot that is left out keeps what it has."""

    surface: Id | None = None
    stones: Id | None = None


class Earnings(Shape):
    mode: Mode
    level: Level | None
    win: int
    draw: int
    loss: int


class Progression(Shape):
    earnings: list[Earnings]
    """The experience for a game, which counts towards both levels."""
    achievement_experience: int
    """For each achievement, towards the account level only."""
    levels: list[int]
    """The experience at which each of the first levels begins."""
    equipment: list[Item]


class Place(Shape):
    rank: int
    """Equal scores share a rank. Provisional ratings rank after all others."""
    player: Person
    score: int
    provisional: bool


class Leaderboard(Shape):
    places: list[Place]
    pages: int
    me: Place | None
