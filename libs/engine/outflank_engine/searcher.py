"""The computer player."""

import math
from random import Random
from threading import Lock

from outflank_engine import bitboard, casual, native
from outflank_engine.choice import Choice
from outflank_engine.errors import Cancelled, GameOver
from outflank_engine.levels import Level
from outflank_engine.rules import Colour, Position

EXPERT_SECONDS = 1.0
# However short the time, Expert looks this many moves ahead and solves this many empty squares.
FLOOR_DEPTH = 10
EXACT_EMPTIES = 20


class Searcher:
    """One search slot: use it from one thread at a time. Searches release the GIL.

    Its tables are made on the first Expert move or `values` call, so a Searcher for the other
    levels takes next to no memory.

    >>> Searcher().choose(Position.start(), Level.NORMAL).square in Position.start().legal_moves
    True
    """

    def __init__(self) -> None:
        self._slot: native.Slot | None = None
        self._cancelled = False
        self._cancelling = Lock()

    def choose(
        self,
        position: Position,
        level: Level,
        *,
        seconds: float | None = None,
        seed: int | None = None,
    ) -> Choice:
        """The move that `level` plays. Raises `GameOver` if there is none.

        Expert thinks for a second, or for `seconds` if that is less. It always looks at least 10
        moves ahead, and always plays perfectly from 20 empty squares. `seed` fixes the random
        choices, which makes every level but Expert repeatable.
        """
        self._set_cancelled(False)
        random = Random(seed)
        if Level(level) is Level.EXPERT:
            seconds = EXPERT_SECONDS if seconds is None else min(seconds, EXPERT_SECONDS)
            return self._expert(position, seconds, random)
        # These levels take milliseconds, so a cancel can wait for them.
        choice = casual.choose(*_sides(position), level, random)
        if self._cancelled:
            raise Cancelled
        return choice

    def values(self, position: Position, *, seconds: float) -> tuple[Choice, ...]:
        """Every legal move with its value, best first; nothing if the game is over.

        Expert's floor holds here too, so the values are exact from 20 empty squares.

        >>> values = Searcher().values(Position.start(), seconds=0.01)
        >>> sorted(choice.square for choice in values)
        ['c4', 'd3', 'e6', 'f5']
        """
        self._set_cancelled(False)
        if position.to_move is None:
            return ()
        return self._think(position, seconds=seconds, every_move=True)

    def cancel(self) -> None:
        """From any thread, make the running search raise `Cancelled`. Later ones are unaffected."""
        self._set_cancelled(True)

    def _expert(self, position: Position, seconds: float, random: Random) -> Choice:
        played = (position.black | position.white).bit_count() - 4
        # Moves this many discs short of the best may be played, so that games differ.
        variety = 3.0 if played < 8 else 0.0
        if 8 <= played < 24:
            (glance,) = self._think(position, max_depth=4)
            variety = min(0.5 + max(0.0, glance.score or 0.0) / 3, 4.0)
        seed = random.getrandbits(64)
        return self._think(position, seconds=seconds, variety=variety, seed=seed)[0]

    def _solve(self, position: Position) -> Choice:
        """A best move and the exact score, unaided by anything that earlier searches found."""
        self._ready_slot().forget()
        return self._think(position, exact_empties=64)[0]

    def _think(
        self,
        position: Position,
        *,
        every_move: bool = False,
        seconds: float = math.inf,
        max_depth: int = 64,
        exact_empties: int = EXACT_EMPTIES,
        variety: float = 0.0,
        seed: int = 0,
    ) -> tuple[Choice, ...]:
        if math.isnan(seconds):
            raise ValueError("The thinking time is not a number.")
        player, opponent = _sides(position)
        slot = self._ready_slot()
        limits = (seconds, FLOOR_DEPTH, max_depth, exact_empties, variety, seed)
        rows = slot.think(player, opponent, every_move, *limits)
        if not rows:
            raise Cancelled
        return tuple(
            Choice(bitboard.SQUARES[square], score, exact, depth, slot.nodes())
            for square, score, depth, exact in rows
        )

    def _ready_slot(self) -> native.Slot:
        if self._slot is None:
            slot = native.new_slot()
            with self._cancelling:
                slot.set_cancelled(self._cancelled)
                self._slot = slot
        return self._slot

    def _set_cancelled(self, cancelled: bool) -> None:
        with self._cancelling:
            self._cancelled = cancelled
            if self._slot is not None:
                self._slot.set_cancelled(cancelled)


def _sides(position: Position) -> tuple[int, int]:
    if position.to_move is None:
        raise GameOver("The game is over.")
    if position.to_move is Colour.BLACK:
        return position.black, position.white
    return position.white, position.black
