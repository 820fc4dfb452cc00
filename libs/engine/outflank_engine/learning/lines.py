"""A move with the best play after it, as its maker sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from outflank_engine import bitboard
from outflank_engine.learning import facts
from outflank_engine.rules import Colour, Move

# From one side's discs and the other's, the squares that have some shape.
Shape = Callable[[int, int], int]


@dataclass(frozen=True, slots=True)
class Line:
    moves: tuple[Move, ...]

    def __len__(self) -> int:
        return len(self.moves)

    @property
    def mover(self) -> Colour:
        return self.moves[0].colour

    def empties(self, at: int) -> int:
        """After `at` of its moves, like all that follow."""
        return facts.empties(self.moves[0].position) + 1 - at

    def to_move(self, at: int) -> Colour | None:
        return self.moves[at - 1].position.to_move

    def seen(self, shape: Shape, side: Colour, at: int) -> int:
        position = self.moves[at - 1].position
        black, white = position.black, position.white
        return shape(black, white) if side is Colour.BLACK else shape(white, black)

    def square(self, at: int) -> int:
        return 1 << bitboard.INDEX[self.moves[at - 1].square]

    def region(self, at: int) -> int:
        """The empty squares that are joined to that move's."""
        empty = bitboard.FULL ^ self.seen(int.__or__, self.mover, at)
        return bitboard.joined(self.square(at), empty | self.square(at)) & empty

    def turns(self, side: Colour) -> list[int]:
        return [at for at, move in enumerate(self.moves, 1) if move.colour is side]

    def last_moves(self, side: Colour) -> list[int]:
        """Those that fill a region, so that nothing can be played beside them."""
        return [at for at in self.turns(side) if not self.region(at)]

    def forced_passes(self, side: Colour) -> list[int]:
        """Its moves after which the other side has to pass."""
        return [at for at in self.turns(side) if self.moves[at - 1].passed]
