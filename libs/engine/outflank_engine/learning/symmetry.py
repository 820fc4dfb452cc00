"""The eight symmetries of the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from outflank_engine import bitboard
from outflank_engine.choice import Choice
from outflank_engine.rules import Position


def images(position: Position) -> Iterator[Position]:
    for black, white in zip(_turned(position.black), _turned(position.white), strict=True):
        yield Position(black, white, position.to_move)


def twins(position: Position, square: str) -> list[str]:
    """That move, and then those that are its mirror images."""
    alike = set(images(position.play(square).position))
    others = (each for each in position.legal_moves if each != square)
    return [square, *(each for each in others if position.play(each).position in alike)]


def evened(position: Position, values: Sequence[Choice]) -> list[Choice]:
    """Moves that are mirror images of each other get one value, the first that was found.

    A selective search can value them a little differently, which would mislead a learner.
    """
    found: dict[Position, float | None] = {}
    even = []
    for choice in values:
        after = position.play(choice.square).position
        if after not in found:
            found |= dict.fromkeys(images(after), choice.score)
        even.append(replace(choice, score=found[after]))
    return sorted(even, key=lambda choice: -(choice.score or 0))


def _turned(squares: int) -> Iterator[int]:
    cells = [divmod(bitboard.INDEX[square], 8) for square in bitboard.names(squares)]
    for _ in range(4):
        cells = [(column, 7 - row) for row, column in cells]
        yield sum(1 << 8 * row + column for row, column in cells)
        yield sum(1 << 8 * column + row for row, column in cells)
