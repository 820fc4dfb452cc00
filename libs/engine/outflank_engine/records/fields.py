"""What PGN and GGF both write: names between delimiters, and a board."""

import re

from outflank_engine import bitboard
from outflank_engine.rules import Colour, Position

_ESCAPED = {"\\": "\\", "n": "\n", "r": "\r", '"': '"', "]": "]"}


def escape(text: str, closer: str) -> str:
    """One line, with no bare `closer` in it."""
    escaped = text.replace("\\", "\\\\").replace(closer, f"\\{closer}")
    return escaped.replace("\n", "\\n").replace("\r", "\\r")


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPED.get(found[1], found[0]), text)


def diagram(position: Position, black: str) -> str:
    """64 squares from a1 to h8, a space, and the side to move."""
    marks = dict.fromkeys(bitboard.names(position.black), black)
    marks |= dict.fromkeys(bitboard.names(position.white), "O")
    squares = "".join(marks.get(square, "-") for square in bitboard.SQUARES)
    return f"{squares} {'O' if position.to_move is Colour.WHITE else black}"
