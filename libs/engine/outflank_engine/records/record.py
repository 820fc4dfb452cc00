"""A game as a file holds it, or the reason why it can't be read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from outflank_engine.records.results import Result
from outflank_engine.rules import Move, Position

PASS = "pass"


class Part(StrEnum):
    """Something that was left out in reading or in writing, as a stable word."""

    NAMES = "names"
    DATE = "date"
    EVENT = "event"
    RESULT = "result"
    ENDING = "ending"
    VARIATIONS = "variations"
    TIMES = "times"
    BRACKETS = "brackets"
    COMMENTS = "comments"
    CLOCKS = "clocks"
    KOMI = "komi"
    LONG_TEXT = "long_text"
    GIVEN = "given"
    TIME_CONTROL = "time_control"


@dataclass(frozen=True, slots=True)
class Record:
    """Passes are not among the moves: they follow from the rules."""

    moves: tuple[str, ...]
    start: Position = field(default_factory=Position.start)
    black: str = ""
    white: str = ""
    date: str = ""
    event: str = ""
    # Only where the board doesn't tell it.
    stated_result: Result | None = None
    # Transcripts from the start, none the beginning of another or of `moves`.
    variations: tuple[str, ...] = ()
    # The seconds that each move took, where known. Empty if none is.
    times: tuple[float | None, ...] = ()
    # How many of the first moves were given, and not played. They have no times.
    given: int = 0
    # As PGN spells it, such as "180+2". Empty if it is unknown, or there was none.
    time_control: str = ""
    # What its file had, or referred to, that is not here.
    left_out: frozenset[Part] = field(default=frozenset(), compare=False)
    # Where the moves lead. Whoever has just played them passes it, to save doing so again.
    known_end: Position | None = field(default=None, compare=False, repr=False)

    def replay(self) -> Iterator[Move]:
        position = self.start
        for square in self.moves:
            yield (move := position.play(square))
            position = move.position

    def positions(self) -> list[Position]:
        """The start, and the position after each move."""
        return [self.start, *(move.position for move in self.replay())]

    @property
    def end(self) -> Position:
        return self.known_end or self.positions()[-1]

    @property
    def result(self) -> Result | None:
        return self.stated_result or Result.on_board(self.end)


class Fault(StrEnum):
    """Why a game is refused, as a stable word for programs and for other languages."""

    NOT_A_MOVE = "not_a_move"
    OCCUPIED = "occupied"
    FLIPS_NOTHING = "flips_nothing"
    GAME_OVER = "game_over"
    FALSE_PASS = "false_pass"
    WRONG_COLOUR = "wrong_colour"
    AMBIGUOUS = "ambiguous"
    UNCLOSED = "unclosed"
    CUT_SHORT = "cut_short"
    BAD_START = "bad_start"
    BOARD_SIZE = "board_size"
    OTHER_GAME = "other_game"
    ANTI_GAME = "anti_game"
    TOO_MANY_VARIATIONS = "too_many_variations"
    COMPRESSED = "compressed"
    NOT_TEXT = "not_text"
    BAD_JSON = "bad_json"
    ONLY_A_LINK = "only_a_link"
    ONLY_NAMES = "only_names"
    NO_MOVES = "no_moves"


@dataclass(frozen=True, slots=True)
class BadRecord:
    fault: Fault
    reason: str
    line: int | None = None
    # What was written, where one move is to blame, and its number from 1.
    move: str = ""
    move_number: int = 0

    @classmethod
    def at(cls, fault: Fault, why: str, line: int | None, move: str, number: int) -> "BadRecord":
        shown = move if move.isalnum() and len(move) <= 20 else repr(move[:20])
        return cls(fault, f"Move {number}, {shown}: {why}", line, move[:20], number)
