"""The eight symmetries of the board."""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from outflank_engine import bitboard
from outflank_engine.choice import Choice
from outflank_engine.rules import Position


def _maps() -> Iterator[dict[str, str]]:
    cells = [divmod(index, 8) for index in range(64)]
    for _ in range(4):
        cells = [(column, 7 - row) for row, column in cells]
        for image in (cells, [(column, row) for row, column in cells]):
            squares = (bitboard.SQUARES[8 * row + column] for row, column in image)
            yield dict(zip(bitboard.SQUARES, squares, strict=True))


# Where each symmetry takes each square.
MAPS = tuple(_maps())
_IMAGES = struct.Struct("<8Q")


class Folded(NamedTuple):
    """The one image that stands for all eight of a position."""

    black: int
    white: int
    # Those that lead to it. There are several if the position is symmetrical.
    maps: list[dict[str, str]]

    def square(self, square: str) -> str:
        """A move's square in that image, which is the same for moves that mirror each other."""
        return min([each[square] for each in self.maps])


def folded(position: Position) -> Folded:
    turned = list(zip(_turned(position.black), _turned(position.white), strict=True))
    least = min(turned)
    return Folded(*least, [MAPS[at] for at, each in enumerate(turned) if each == least])


def map_between(some: Sequence[Position], others: Sequence[Position]) -> dict[str, str] | None:
    """A symmetry that makes each into its other, and leaves the usual start as it is."""
    wanted = [Position.start(), *others]
    turned = zip(MAPS, *map(images, [Position.start(), *some]), strict=True)
    return next((each for each, *its in turned if its == wanted), None)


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


def _turned(squares: int) -> tuple[int, ...]:
    rows = zip(_images_of_rows(), squares.to_bytes(8, "little"), strict=True)
    return _IMAGES.unpack(sum([images[row] for images, row in rows]).to_bytes(64, "little"))


@cache
def _images_of_rows() -> list[list[int]]:
    """For each row and each set of its squares: the eight images, side by side in one number."""
    singles = [
        sum(1 << 64 * at + bitboard.INDEX[each[square]] for at, each in enumerate(MAPS))
        for square in bitboard.SQUARES
    ]
    return [
        [sum(singles[8 * row + at] for at in bitboard.indexes(some)) for some in range(256)]
        for row in range(8)
    ]
