"""Analysis and reviews."""

from typing import Literal

from outflank_gateway.wire.bodies import Line, PlayedLine
from outflank_gateway.wire.words import Colour, Shape

Cause = Literal[
    "wipeout",
    "gives_corner",
    "misses_corner",
    "misses_pass",
    "must_pass",
    "throws_ending",
    "stable_edge",
    "few_safe_moves",
    "beside_corner",
    "early_corner",
    "mobility",
    "parity",
    "misses_quiet_move",
    "frontier",
    "own_mobility",
    "key_square",
    "gives_quiet_move",
    "unclear",
]


class AskAnalysis(Line):
    give_up_rewards: bool = False
    """Analysis counts as a hint in your unfinished games against the computer. This agrees."""


class AskReview(AskAnalysis, PlayedLine):
    pass


class Value(Shape):
    square: str
    score: float
    """The mover's final lead in discs, with empty squares going to the winner."""
    exact: bool


class Analysis(Shape):
    board: str
    to_move: Colour | None
    opening: str | None
    values: list[Value]
    """Every legal move, the best first."""


class Advice(Shape):
    """Why a move was a mistake, as checked on the board. More causes may be added.

    `square` is the one that the cause is about: the opponent's best reply, a corner, or else the
    best move. `played` and `best` are what the cause counts, for each of the two moves.
    """

    cause: Cause
    square: str
    played: int
    best: int


class MoveReview(Shape):
    number: int
    """From 1."""
    square: str
    colour: Colour
    best: str
    loss: float
    """In discs."""
    lead: float
    """Black's expected final lead after this move, for the graph."""
    exact: bool
    values: list[Value]
    """Every move that was legal, the best first."""
    advice: Advice | None
    """Set for a real mistake."""


class Review(Shape):
    complete: bool
    given: int
    """How many of the game's first moves were given. They are not judged, and not in `moves`."""
    moves: list[MoveReview]
    """It fills in from the end of the game towards its start."""
    deciding_move: int | None
    """The number of the loser's mistake after which they were behind to the end."""
    opening: str | None
