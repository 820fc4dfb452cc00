"""Analysis, reviews, puzzles and game records."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from outflank_gateway.schema.commands import Body, Square, explained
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
    "other_game",
    "anti_game",
    "too_many_variations",
    "compressed",
    "not_text",
    "bad_json",
    "only_a_link",
    "only_names",
]
Ending = Literal["board", "resigned", "timeout", "left", "disconnected", "agreed", "unstated"]
Part = Literal[
    "names",
    "date",
    "event",
    "result",
    "ending",
    "variations",
    "times",
    "brackets",
    "comments",
    "clocks",
    "komi",
    "long_text",
]
Text = Annotated[str, StringConstraints(max_length=200)]
Transcript = Annotated[
    str,
    StringConstraints(pattern=r"^([a-hA-H][1-8]){1,60}$"),
    explained("A variation is its moves from the start in one string, such as f5f6e6."),
]
Seconds = Annotated[float, Field(ge=0, le=10**8)]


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


class RecordResult(Shape):
    winner: Colour | None
    reason: Ending
    """`unstated` where a record has a result, but stops early and doesn't say why."""
    score: int | None
    """Black's lead in discs, with empty squares going to the winner, if the record gives one."""


class ImportedGame(Shape):
    number: int
    """Its place in the file, from 1."""
    black: str
    white: str
    date: str
    event: str
    start: str | None
    moves: list[str]
    variations: list[str]
    """Each is a transcript from the start."""
    times: list[float | None]
    """The seconds that each move took. Empty if the record has none."""
    discs: Discs
    """On the board, after the last move."""
    finished: bool
    """Whether it has a result, on the board or otherwise."""
    result: RecordResult | None
    left_out: list[Part]
    """What the file had, or referred to, that is not here. More words may be added."""


class BadGame(Shape):
    number: int
    """Its place in the file, from 1."""
    file: str | None
    """The file's name, if several were sent."""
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


class StatedResult(Body):
    winner: Colour | None
    reason: Ending = "unstated"
    score: Annotated[int, Field(ge=-64, le=64)] | None = None


class Export(Line):
    format: Format
    black: Text = ""
    white: Text = ""
    date: Text = ""
    event: Text = ""
    result: StatedResult | None = None
    """As an import gives it. A game that ended on the board needs none."""
    variations: list[Transcript] = Field(default_factory=list, max_length=400)
    times: list[Seconds | None] = Field(default_factory=list, max_length=64)
