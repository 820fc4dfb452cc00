"""A game as a file holds it, and the checking of its moves as they are read."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from outflank_engine import obf
from outflank_engine.errors import IllegalMove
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

    @property
    def end(self) -> Position:
        return self.known_end or [self.start, *(move.position for move in self.replay())][-1]


@dataclass(frozen=True, slots=True)
class BadRecord:
    reason: str
    line: int | None = None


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
            self.refuse("The starting board comes after the first move.", line)
            return
        try:
            self.start, turn = obf.read(board)
        except ValueError as error:
            self.refuse(f"The starting board is wrong. {error}", line)
        else:
            self.position, self.may_pass = self.start, turn is not self.start.to_move

    def add(self, move: str, line: int | None = None, colour: Colour | None = None) -> None:
        """`move` is a square or PASS, and `colour` is whose the record says it is."""
        mover = self.position.to_move
        if self.fault:
            return
        if move == PASS:
            if mover and not self.may_pass:
                self.fail(move, f"{mover.title()} has a move, and so can't pass.", line)
            self.may_pass = False
        elif colour and mover and colour is not mover:
            self.fail(move, f"It is {mover.title()}'s turn, not {colour.title()}'s.", line)
        else:
            try:
                played = self.position.play(move)
            except IllegalMove as error:
                self.fail(move, str(error), line)
                return
            self.moves.append(played.square)
            self.position, self.may_pass = played.position, played.passed

    def fail(self, move: str, reason: str, line: int | None = None) -> None:
        shown = move if move.isalnum() and len(move) <= 20 else repr(move[:20])
        self.refuse(f"Move {len(self.moves) + 1}, {shown}: {reason}", line)

    def refuse(self, reason: str, line: int | None = None) -> None:
        self.fault = self.fault or BadRecord(reason, line)

    def finish(self) -> Record | BadRecord:
        black, white, date = (self.tags.get(each, "") for each in ("black", "white", "date"))
        return self.fault or Record(
            tuple(self.moves), self.start, black, white, date, self.position
        )
