"""Puzzles, and attempts at them."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from outflank_gateway.wire.bodies import Body, Square
from outflank_gateway.wire.shapes import Rating, RatingChange
from outflank_gateway.wire.words import Colour, Instant, Shape

Difficulty = Literal["easy", "medium", "hard"]
Theme = Literal["corners", "edges", "diagonals", "mobility", "frontier", "passes", "parity"]
Topic = Literal["ending", "midgame", Theme]
Outcome = Literal["solved", "missed", "retried", "seen"]
PuzzleId = Annotated[str, StringConstraints(pattern=r"^([a-z2-7]{16}-)?[1-9][0-9]{0,5}$")]


class Puzzle(Shape):
    id: str
    board: str
    to_move: Colour
    goal: Literal["win", "draw", "best"]
    """Exactly one first move reaches it. `best` is a midgame's, which takes that one move."""
    difficulty: Difficulty
    game: str | None
    """The id of the game that it comes from, for one of your own."""
    themes: list[Topic]
    rating: int | None
    """Null for one from a game, and while the archive is away."""
    outcome: Outcome | None
    """Yours: `solved` at the first try, `missed`, `retried` with success, or its answer `seen`."""


class Solver(Shape):
    rating: Rating
    streak: int
    """How many rated puzzles in a row you have solved at the first try."""
    best_streak: int
    solved: int
    tried: int


class PuzzleAttempt(Shape):
    puzzle: str
    outcome: Outcome
    at: Instant
    rating: RatingChange | None
    """Yours, by the first try at a rated puzzle."""


class PuzzleProgress(Shape):
    solver: Solver
    attempt: PuzzleAttempt


class TopicProgress(Shape):
    theme: Topic
    puzzles: int
    tried: int
    solved: int


class Training(Shape):
    solver: Solver
    attempts: list[PuzzleAttempt]
    """The oldest first."""
    themes: list[TopicProgress]


class EarlierOutcomes(Body):
    solved: list[PuzzleId] = Field(default_factory=list, max_length=1000)
    seen: list[PuzzleId] = Field(default_factory=list, max_length=1000)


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
    progress: PuzzleProgress | None
    """Once it is solved or missed. If it is null then, the outcome could not be kept."""


class Solution(Shape):
    moves: list[str]
    """Perfect play by both sides, to the end. In a midgame, the best play for a few moves."""
    score: int
    """Your final lead."""
    progress: PuzzleProgress | None
    """Null if the outcome could not be kept."""
