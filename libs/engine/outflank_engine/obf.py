"""OBF: a position on one line, as Reversi test suites write them."""

import re

from outflank_engine import bitboard
from outflank_engine.errors import ImpossiblePosition
from outflank_engine.rules import Colour, Position, with_turn

BLACK_MARKS, WHITE_MARKS, EMPTY_MARKS = "X*B\u25cf", "OW\u25cb", "-._\u30fb"
_MARKS = (
    dict.fromkeys(BLACK_MARKS, Colour.BLACK)
    | dict.fromkeys(WHITE_MARKS, Colour.WHITE)
    | dict.fromkeys(EMPTY_MARKS)
)
_SIDE = re.compile(r"(?:(B)LACK|(W)HITE|([XOBW*]))(?:TO(?:MOVE|PLAY))?$")
FEN = re.compile(r"((?:[pP1-8]{1,8}/){7}[pP1-8]{1,8})(?:\[\w*\])?\s+([bw])\b(?: [-\d ]*+)?")
_CENTRE = 0x0000001818000000


def read(line: str) -> tuple[Position, Colour]:
    """The position, and whose turn the line says it is. That side may have to pass.

    A line is 64 squares from a1 to h8 and then the side to move, or else FEN. Spaces, letter case
    and anything after a semicolon make no difference. A ValueError says what else is wrong.

    >>> read("-" * 27 + "OX------XO" + "-" * 27 + " X; F5:+0;") == (Position.start(), "black")
    True
    >>> read("8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1") == (Position.start(), "black")
    True
    """
    written = re.split("[;%#]", line, maxsplit=1)[0].strip()
    if fen := FEN.fullmatch(written):
        written = _from_fen(fen[1]) + fen[2]
    marks = _SIDE.sub(r"\1\2\3", re.sub(r"[\s/,]", "", written).upper())
    for mark in marks:
        if mark not in _MARKS:
            raise ValueError(f"{mark!r} is not X, O or -.")
    if len(marks) != 65:
        raise ValueError(f"Expected 64 squares and the side to move, not {len(marks)} characters.")
    *cells, turn = (_MARKS[mark] for mark in marks)
    if turn is None:
        raise ValueError("The side to move must be X or O.")
    black, white = (sum(1 << i for i, cell in enumerate(cells) if cell is side) for side in Colour)
    _check_reachable(black | white)
    return with_turn(black, white, turn), turn


def _from_fen(placement: str) -> str:
    """As in chess, FEN begins with row 8, and small letters are Black's."""
    rows = re.sub(r"\d", lambda empty: "-" * int(empty[0]), placement).split("/")
    if any(len(row) != 8 for row in rows):
        raise ValueError("Each row of FEN must have 8 squares.")
    return "".join(reversed(rows)).replace("p", "X").replace("P", "O")


def _check_reachable(discs: int) -> None:
    if vacant := _CENTRE & ~discs:
        raise ImpossiblePosition(f"No game leaves {bitboard.names(vacant)[0]} empty.")
    if stray := discs ^ bitboard.joined(_CENTRE, discs):
        raise ImpossiblePosition(
            f"The disc on {bitboard.names(stray)[0]} is cut off from the centre."
        )
