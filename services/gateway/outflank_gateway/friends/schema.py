"""The players whom one follows or blocks."""

from typing import Literal

from outflank_gateway.wire.bodies import Body
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.words import Shape

Challengers = Literal["everyone", "accounts", "friends", "nobody"]


class Found(Shape):
    players: list[Person]
    """Up to ten accounts, in the order of their names."""


class Followed(Person):
    friend: bool
    """They follow you too. Only then can you see the rest."""
    online: bool
    room: str | None
    """The id of the room in which they are playing a live game."""


class Circle(Shape):
    following: list[Followed]
    followers: list[Person]
    """The latest hundred who follow you, other than those whom you follow or block."""
    blocked: list[Person]
    challengers: Literal[Challengers, "unknown"]


class WhoMayChallenge(Body):
    challengers: Challengers
    """With `accounts`, a guest who is your friend may too."""


class Done(Shape):
    pass
