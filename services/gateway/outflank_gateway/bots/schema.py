"""A bot, as the directory shows it."""

from outflank_contracts.pools import Pool
from outflank_gateway.wire.shapes import Person, Rating
from outflank_gateway.wire.words import Shape


class Bot(Person):
    ratings: dict[Pool, Rating]
    """In each pool in which it has played a rated game."""
    playing: bool
    """It is in a live game. It may take another all the same."""
    takes_guests: bool
    """Otherwise only accounts may challenge it."""


class Bots(Shape):
    bots: list[Bot]
    """Up to a hundred, in the order of their names."""
