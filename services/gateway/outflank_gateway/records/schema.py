"""Games as they are imported and exported."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from outflank_gateway.wire.bodies import Body, PlayedLine, Text, explained
from outflank_gateway.wire.shapes import Discs, Problem
from outflank_gateway.wire.words import Colour, Shape

Format = Literal["transcript", "pgn", "ggf"]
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
    "no_moves",
]
Ending = Literal[
    "board", "resigned", "timeout", "left", "disconnected", "agreed", "adjudicated", "unstated"
]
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
    "given",
    "time_control",
]
Transcript = Annotated[
    str,
    StringConstraints(pattern=r"^([a-hA-H][1-8]){1,60}$"),
    explained("A variation is its moves from the start in one string, such as f5f6e6."),
]
_PERIOD = r"([0-9]{1,3}/|\*)?[0-9]{1,8}(\+[0-9]{1,8})?"
TimeControl = Annotated[
    str,
    StringConstraints(pattern=rf"^{_PERIOD}(:{_PERIOD}){{0,3}}$"),
    explained("A time control is in seconds, as in PGN: 180+2, or 1/30 for 30 seconds a move."),
]
Seconds = Annotated[float, Field(ge=0, le=10**8)]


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
    given: int
    """How many of the first `moves` were given, and not played."""
    time_control: str | None
    """In seconds, as in PGN: `180+2` is a clock and its increment, `1/30` is 30 seconds a move."""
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


class Export(PlayedLine):
    format: Format
    black: Text = ""
    white: Text = ""
    date: Text = ""
    event: Text = ""
    result: StatedResult | None = None
    """As an import gives it. A game that ended on the board needs none."""
    variations: list[Transcript] = Field(default_factory=list, max_length=400)
    times: list[Seconds | None] = Field(default_factory=list, max_length=64)
    time_control: TimeControl | None = None
