"""The opening book: the value of every legal move, in positions that sound play often reaches.

A line of book.txt is the mover's discs and the opponent's, in hexadecimal and in the one image that
stands for all eight, and then each legal move's value in tenths of a disc, in board order.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources

from outflank_engine.choice import Choice
from outflank_engine.learning import symmetry
from outflank_engine.rules import Colour, Position, sides

# Every move was searched at least this deep.
DEPTH = 24

# By position, with Black to move.
Pages = Mapping[Position, Sequence[int]]


def values(position: Position) -> tuple[Choice, ...]:
    """The best first, or nothing if the position is not in the book.

    >>> [choice.square for choice in values(Position.start().play("f5").position)][-1]
    'f4'
    """
    if position.to_move is None:
        return ()
    page, folded = page_of(position)
    if (line := _shipped().get(_key(page))) is None:
        return ()
    tenths = dict(zip(page.legal_moves, map(int, line.split()), strict=True))
    found = (
        Choice(square, tenths[folded.square(square)] / 10, False, DEPTH, 0)
        for square in position.legal_moves
    )
    return tuple(sorted(found, key=lambda choice: -(choice.score or 0)))


def page_of(position: Position) -> tuple[Position, symmetry.Folded]:
    """The position under which it is kept, and how its squares lie there."""
    folded = symmetry.folded(Position(*sides(position), Colour.BLACK))
    return Position(folded.black, folded.white, Colour.BLACK), folded


def write(pages: Pages) -> str:
    lines = (f"{_key(page)} {' '.join(map(str, tenths))}\n" for page, tenths in pages.items())
    return "".join(sorted(lines))


def read(text: str) -> dict[Position, list[int]]:
    return {
        Position(int(key[:16], 16), int(key[16:], 16), Colour.BLACK): list(map(int, tenths))
        for key, *tenths in map(str.split, text.splitlines())
    }


def _key(page: Position) -> str:
    return f"{page.black:016x}{page.white:016x}"


@cache
def _shipped() -> dict[str, str]:
    text = resources.files(__package__).joinpath("book.txt").read_text("utf-8")
    return dict(line.split(" ", 1) for line in text.splitlines())
