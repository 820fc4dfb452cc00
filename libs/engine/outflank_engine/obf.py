"""OBF: a position on one line, as Reversi test suites write them."""

from outflank_engine import bitboard
from outflank_engine.errors import ImpossiblePosition
from outflank_engine.rules import Colour, Position, with_turn

_MARKS = {"X": Colour.BLACK, "*": Colour.BLACK, "O": Colour.WHITE, "-": None, ".": None}
_CENTRE = 0x0000001818000000


def read(line: str) -> tuple[Position, Colour]:
    """The position, and whose turn the line says it is. That side may have to pass.

    A line is 64 squares from a1 to h8, then the side to move. Spaces, letter case and anything
    after a semicolon make no difference. A ValueError says what else is wrong.

    >>> read("-" * 27 + "OX------XO" + "-" * 27 + " X; F5:+0;") == (Position.start(), "black")
    True
    """
    marks = "".join(line.partition(";")[0].split())
    for mark in marks:
        if mark.upper() not in _MARKS:
            raise ValueError(f"{mark!r} is not X, O or -.")
    if len(marks) != 65:
        raise ValueError(f"Expected 64 squares and the side to move, not {len(marks)} characters.")
    *cells, turn = (_MARKS[mark.upper()] for mark in marks)
    if turn is None:
        raise ValueError("The side to move must be X or O.")
    black, white = (sum(1 << i for i, cell in enumerate(cells) if cell is side) for side in Colour)
    _check_reachable(black | white)
    return with_turn(black, white, turn), turn


def _check_reachable(discs: int) -> None:
    if vacant := _CENTRE & ~discs:
        raise ImpossiblePosition(f"No game leaves {bitboard.names(vacant)[0]} empty.")
    if stray := discs ^ bitboard.joined(_CENTRE, discs):
        raise ImpossiblePosition(
            f"The disc on {bitboard.names(stray)[0]} is cut off from the centre."
        )
