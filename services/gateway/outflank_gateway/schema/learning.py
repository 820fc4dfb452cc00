"""Analysis, reviews, puzzles and game records."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from outflank_gateway.schema.commands import Body, Square
from outflank_gateway.schema.views import Discs, Problem
from outflank_gateway.schema.words import Colour, Shape

Difficulty = Literal["easy", "medium", "hard"]
Format = Literal["transcript", "pgn", "ggf"]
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
Fault = Literal[
    "not_a_move",
    "occupied",
    "flips_nothing",
    "game_over",
    "false_pass",
    "wrong_colour",
    "ambiguous",
    "unclosed",
    "cut_short",
    "bad_start",
    "board_size",
]
Text = Annotated[str, StringConstraints(max_length=200)]


class Line(Body):
    moves: list[Square] = Field(default_factory=list, max_length=64)
    """Without passes."""
    start: Text | None = None
    """An unusual start: 64 of `X`, `O` and `-` from a1 to h8, a space, and `X` or `O` to move."""


class AskAnalysis(Line):
    give_up_rewards: bool = False
    """Analysis counts as a hint in your unfinished games against the computer. This agrees."""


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
    moves: list[MoveReview]
    """It fills in from the end of the game towards its start."""
    deciding_move: int | None
    """The number of the loser's mistake after which they were behind to the end."""
    opening: str | None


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


class ImportedGame(Shape):
    number: int
    """Its place in the file, from 1."""
    black: str
    white: str
    date: str
    start: str | None
    moves: list[str]
    discs: Discs
    finished: bool


class BadGame(Shape):
    number: int
    """Its place in the file, from 1."""
    line: int | None
    code: Fault
    detail: str
    move: str | None
    """What was written, where one move is to blame."""
    move_number: int | None


class BadFile(Problem):
    """The refusal of a file that has games, but no good one."""

    bad_games: list[BadGame]


class Imported(Shape):
    games: list[ImportedGame]
    bad_games: list[BadGame]


class Export(Line):
    format: Format
    black: Text = ""
    white: Text = ""
