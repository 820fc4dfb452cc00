"""The rules of Reversi, as immutable values."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from outflank_engine import bitboard
from outflank_engine.errors import (
    GameOver,
    ImpossiblePosition,
    NotASquare,
    NothingFlipped,
    SquareOccupied,
)


class Colour(StrEnum):
    """One of the two sides.

    >>> Colour("black").opponent
    <Colour.WHITE: 'white'>
    """

    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> Colour:
        return Colour.WHITE if self is Colour.BLACK else Colour.BLACK


@dataclass(frozen=True, slots=True)
class Position:
    """The discs on the board, and whose turn it is.

    `black` and `white` are bitboards: a1 is bit 0, b1 is bit 1, h8 is bit 63. Passes are
    automatic, so the side to move always has a move, and `to_move` is None exactly when the game
    is over. Anything else raises `ImpossiblePosition`.

    >>> position = Position.start()
    >>> position.legal_moves
    ('d3', 'c4', 'f5', 'e6')
    >>> position = position.play("f5").position
    >>> position.discs(Colour.BLACK), position.to_move
    (4, <Colour.WHITE: 'white'>)
    """

    black: int
    white: int
    to_move: Colour | None
    _legal: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        black, white = self.black, self.white
        if not (0 <= black <= bitboard.FULL and 0 <= white <= bitboard.FULL):
            raise ImpossiblePosition("A bitboard must be from 0 to 2**64 - 1.")
        if black & white:
            shared = ", ".join(bitboard.names(black & white))
            raise ImpossiblePosition(f"Both colours have a disc on {shared}.")
        if self.to_move is None:
            legal = 0
            if bitboard.moves(black, white) or bitboard.moves(white, black):
                raise ImpossiblePosition("Nobody is to move, but the game is not over.")
        else:
            if not isinstance(self.to_move, Colour):
                raise ImpossiblePosition(f"{self.to_move!r} is not a Colour.")
            legal = bitboard.moves(*self._sides(self.to_move))
            if not legal:
                raise ImpossiblePosition(f"{self.to_move.title()} is to move, but has no move.")
        object.__setattr__(self, "_legal", legal)

    @classmethod
    def start(cls) -> Position:
        """The four discs with which every game begins, Black to move."""
        return cls(black=0x0000000810000000, white=0x0000001008000000, to_move=Colour.BLACK)

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """Where the side to move may play, in board order: a1, b1 and so on to h8."""
        return bitboard.names(self._legal)

    @property
    def winner(self) -> Colour | None:
        """The side with more discs in a finished game; None for a draw or a running game."""
        lead = self.black.bit_count() - self.white.bit_count()
        if self.to_move is not None or lead == 0:
            return None
        return Colour.BLACK if lead > 0 else Colour.WHITE

    def discs(self, colour: Colour) -> int:
        """How many discs `colour` has on the board."""
        return self._sides(colour)[0].bit_count()

    def play(self, square: str) -> Move:
        """Place a disc for the side to move, or raise the `IllegalMove` that says why not.

        >>> Position.start().play("F5").flips
        ('e5',)
        >>> Position.start().play("d4")
        Traceback (most recent call last):
        outflank_engine.errors.SquareOccupied: There is already a disc on d4.
        """
        colour = self.to_move
        if colour is None:
            raise GameOver("The game is over.")
        square = square.lower()
        index = bitboard.INDEX.get(square)
        if index is None:
            raise NotASquare("That is not a square: use a letter and a digit, from a1 to h8.")
        player, opponent = self._sides(colour)
        disc = 1 << index
        if disc & (player | opponent):
            raise SquareOccupied(f"There is already a disc on {square}.")
        if not disc & self._legal:
            raise NothingFlipped(f"A disc on {square} would not flip anything.")

        flipped = bitboard.flips(player, opponent, index)
        player, opponent = player | disc | flipped, opponent ^ flipped
        to_move: Colour | None = colour.opponent
        legal = bitboard.moves(opponent, player)
        if not legal:
            legal = bitboard.moves(player, opponent)
            to_move = colour if legal else None
        black, white = (player, opponent) if colour is Colour.BLACK else (opponent, player)
        after = _trusted_position(black, white, to_move, legal)
        return Move(square, colour, bitboard.names(flipped), to_move is colour, after)

    def _sides(self, colour: Colour) -> tuple[int, int]:
        return (self.black, self.white) if colour == Colour.BLACK else (self.white, self.black)


@dataclass(frozen=True, slots=True)
class Move:
    """A disc that was placed, and what came of it.

    `passed` says that the opponent has no reply and the same colour moves again.

    >>> position = Position.start()
    >>> for square in "f5 f6 d3 g5 h5 h4 g7".split():
    ...     position = position.play(square).position
    >>> move = position.play("h6")
    >>> move.passed, move.colour == move.position.to_move
    (True, True)
    """

    square: str
    colour: Colour
    flips: tuple[str, ...]
    passed: bool
    position: Position


def sides(position: Position) -> tuple[int, int]:
    """The mover's discs and the opponent's, as the search takes them."""
    if position.to_move is None:
        raise GameOver("The game is over.")
    return position._sides(position.to_move)


def with_turn(black: int, white: int, turn: Colour) -> Position:
    """The position on `turn`'s turn, after any pass. Other programs write positions this way."""
    for colour in (turn, turn.opponent):
        if bitboard.moves(*((black, white) if colour is Colour.BLACK else (white, black))):
            return Position(black, white, colour)
    return Position(black, white, None)


def final_score(position: Position, colour: Colour) -> int:
    """`colour`'s lead in a finished game as tournaments count it: empties go to the winner."""
    if position.winner is None:
        return 0
    margin = 64 - 2 * position.discs(position.winner.opponent)
    return margin if position.winner is colour else -margin


def _trusted_position(black: int, white: int, to_move: Colour | None, legal: int) -> Position:
    # Checking the result of a legal move would only generate the same moves a second time.
    position = object.__new__(Position)
    object.__setattr__(position, "black", black)
    object.__setattr__(position, "white", white)
    object.__setattr__(position, "to_move", to_move)
    object.__setattr__(position, "_legal", legal)
    return position
