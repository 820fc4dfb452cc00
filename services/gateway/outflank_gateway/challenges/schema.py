"""A challenge, as it is made and as it is shown."""

from typing import Literal

from outflank_gateway.wire.bodies import Id
from outflank_gateway.wire.shapes import Person, Rating, Terms
from outflank_gateway.wire.terms import ShownOpening, TimeAndOpening
from outflank_gateway.wire.words import ColourChoice, Instant, Shape


class NewChallenge(TimeAndOpening):
    to: Id | None = None
    """A player's id. Without one, it is for whoever has its link."""
    rated: bool = False
    """It then counts in the nearest pool."""
    colour: ColourChoice = "random"
    """Your own, in a casual game."""
    command_id: Id | None = None
    """Any text. While the challenge is open, sending it again with the same id makes no other."""


class Challenger(Person):
    rating: Rating | None
    """In the pool that is nearest to the terms. Null for a guest."""


class Challenge(Shape):
    id: str
    state: Literal["open", "maker_away", "accepted", "declined", "withdrawn", "lapsed", "unknown"]
    """A link to a live game can't be accepted while its maker is away."""
    challenger: Challenger
    to: Challenger | None
    """Null for a link that nobody has accepted."""
    terms: Terms
    opening: ShownOpening
    colour: ColourChoice
    """The challenger's."""
    made_at: Instant
    room: str | None
    """The room's id, once it is accepted."""


class Challenges(Shape):
    challenges: list[Challenge]
    """The open ones that you made or received, the newest first."""
