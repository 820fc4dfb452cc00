"""Things that are plainly true or false of a position, which the coach may therefore say."""

from collections.abc import Iterable

from outflank_engine import bitboard
from outflank_engine.rules import Colour, Move, Position

CORNERS = frozenset(("a1", "h1", "a8", "h8"))
_EDGES = (range(8), range(56, 64), range(0, 64, 8), range(7, 64, 8))


def moves_of(position: Position, colour: Colour) -> tuple[str, ...]:
    """Nothing unless it is that colour's turn."""
    return position.legal_moves if position.to_move is colour else ()


def open_corners(position: Position, colour: Colour) -> frozenset[str]:
    """The corners that `colour` can take right now."""
    return CORNERS.intersection(moves_of(position, colour))


def safe_moves(position: Position, colour: Colour) -> list[str]:
    """The moves of `colour` after which the opponent can take no corner."""
    return [
        square
        for square in moves_of(position, colour)
        if not open_corners(position.play(square).position, colour.opponent)
    ]


def stable_edge_discs(position: Position, colour: Colour) -> int:
    """Edge discs that can never be flipped: in a run from a corner, or on a full edge."""
    own, taken, stable = _discs(position, colour), position.black | position.white, 0
    for edge in _EDGES:
        if all(taken >> index & 1 for index in edge):
            stable |= own & sum(1 << index for index in edge)
        for inward in (edge, reversed(edge)):
            for index in inward:
                if not own >> index & 1:
                    break
                stable |= 1 << index
    return stable.bit_count()


def empty_corner_beside(move: Move) -> str | None:
    """The corner that makes this move's square an X- or a C-square, while it is empty."""
    beside = bitboard.spread(_bits([move.square])) & _empty(move.position)
    return next((each for each in bitboard.names(beside) if each in CORNERS), None)


def frontier_discs(position: Position, colour: Colour) -> int:
    """Discs that touch an empty square, through which the opponent gets moves."""
    return (_discs(position, colour) & bitboard.spread(_empty(position))).bit_count()


def frontier_flips(move: Move) -> int:
    """Flipped discs that still touch an empty square. A quiet move has none."""
    return (_bits(move.flips) & bitboard.spread(_empty(move.position))).bit_count()


def region_size(position: Position, square: str) -> int:
    """How many empty squares are joined to this one, diagonally too, itself included."""
    return bitboard.joined(_bits([square]), _empty(position)).bit_count()


def empties(position: Position) -> int:
    return _empty(position).bit_count()


def outcome(score: float) -> int:
    """1 for a win, 0 for a draw, -1 for a loss."""
    return (score > 0) - (score < 0)


def _discs(position: Position, colour: Colour) -> int:
    return position.black if colour is Colour.BLACK else position.white


def _empty(position: Position) -> int:
    return bitboard.FULL ^ (position.black | position.white)


def _bits(squares: Iterable[str]) -> int:
    return sum(1 << bitboard.INDEX[square] for square in squares)
