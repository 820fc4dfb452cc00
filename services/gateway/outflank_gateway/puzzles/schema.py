"""Puzzles, and attempts at them."""

from typing import Annotated, Literal

from pydantic import Field

from outflank_gateway.wire.bodies import Body, Square
from outflank_gateway.wire.words import Colour, Shape

Difficulty = Literal["easy", "medium", "hard"]


class Puzzle(Shape):
    id: str
    board: str
    to_move: Colour
    goal: Literal["win", "draw"]
    """Exactly one first move reaches it."""
    difficulty: Difficulty
    game: str | None
    """The id of the game that it comes from, for one of your own."""


class Puzzles(Shape):
    puzzles: list[Puzzle]


class TryPuzzle(Body):
    moves: Annotated[list[Square], Field(min_length=1, max_length=14)]
    """Both sides' moves so far. The last is yours."""


class PuzzleAnswer(Shape):
    right: bool
    """The goal can still be reached."""
    replies: list[str]
    """After a right move, the computer's replies. After a wrong one, perfect play to the end."""
    score: int
    """Your final lead after this move, with perfect play."""
    solved: bool


class Solution(Shape):
    moves: list[str]
    """Perfect play by both sides, to the end."""
    score: int
    """Your final lead."""
