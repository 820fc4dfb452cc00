"""A game as a file holds it, and the checking of its moves as they are read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from outflank_engine import obf
from outflank_engine.errors import GameOver, IllegalMove, NotASquare, NothingFlipped, SquareOccupied
from outflank_engine.rules import Colour, Move, Position

PASS = "pass"


@dataclass(frozen=True, slots=True)
class Record:
    """Passes are not among the moves: they follow from the rules."""

    moves: tuple[str, ...]
    start: Position = field(default_factory=Position.start)
    black: str = ""
    white: str = ""
    date: str = ""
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


_FAULTS: dict[type[IllegalMove], Fault] = {
    NotASquare: Fault.NOT_A_MOVE,
    SquareOccupied: Fault.OCCUPIED,
    NothingFlipped: Fault.FLIPS_NOTHING,
    GameOver: Fault.GAME_OVER,
}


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


class Draft:
    """A game that is being read. After its first fault it takes no more moves."""

    def __init__(self, start: Position | None = None) -> None:
        self.start = self.position = start or Position.start()
        self.moves: list[str] = []
        self.tags: dict[str, str] = {}
        self.fault: BadRecord | None = None
        self.may_pass = False

    def set_up(self, board: str, line: int | None = None) -> None:
        """Begin from another position: 64 squares and the side to move."""
        if self.moves:
            self.refuse(Fault.BAD_START, "The starting board comes after the first move.", line)
            return
        try:
            self.start, turn = obf.read(board)
        except ValueError as error:
            self.refuse(Fault.BAD_START, f"The starting board is wrong. {error}", line)
        else:
            self.position, self.may_pass = self.start, turn is not self.start.to_move

    def add(self, move: str, line: int | None = None, colour: Colour | None = None) -> None:
        """`move` is a square or PASS, and `colour` is whose the record says it is."""
        mover = self.position.to_move
        if self.fault:
            return
        if move == PASS:
            if mover and not self.may_pass:
                why = f"{mover.title()} has a move, and so can't pass."
                self.fail(Fault.FALSE_PASS, move, why, line)
            self.may_pass = False
        elif colour and mover and colour is not mover:
            why = f"It is {mover.title()}'s turn, not {colour.title()}'s."
            self.fail(Fault.WRONG_COLOUR, move, why, line)
        else:
            try:
                played = self.position.play(move)
            except IllegalMove as error:
                self.fail(_FAULTS[type(error)], move, str(error), line)
                return
            self.moves.append(played.square)
            self.position, self.may_pass = played.position, played.passed

    def fail(self, fault: Fault, move: str, why: str, line: int | None = None) -> None:
        """Refuse the game for what stands where its next move should."""
        self.fault = self.fault or BadRecord.at(fault, why, line, move, len(self.moves) + 1)

    def refuse(self, fault: Fault, reason: str, line: int | None = None) -> None:
        self.fault = self.fault or BadRecord(fault, reason, line)

    def finish(self) -> Record | BadRecord:
        black, white, date = (self.tags.get(each, "") for each in ("black", "white", "date"))
        return self.fault or Record(
            tuple(self.moves), self.start, black, white, date, self.position
        )
