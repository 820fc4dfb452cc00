"""The full-strength search."""

import math
from threading import Lock

from outflank_engine import bitboard, native
from outflank_engine.choice import Choice
from outflank_engine.errors import Cancelled
from outflank_engine.rules import Position, sides

# However short the time, Expert looks this many moves ahead and solves this many empty squares.
FLOOR_DEPTH = 10
EXACT_EMPTIES = 20


class Expert:
    """One slot's tables, made when they are first needed. One thread searches; any may cancel."""

    def __init__(self, build: native.Build | None = None) -> None:
        self._build = build
        self._slot: native.Slot | None = None
        self._steering = Lock()
        self._threads = 1
        self.cancelled = False

    def solve(self, position: Position) -> Choice:
        """A best move and the exact score, unaided by anything that earlier searches found."""
        self.forget()
        return self.think(position, exact_empties=64)[0]

    def forget(self) -> None:
        """Makes later searches independent of all earlier ones."""
        self._ready_slot().forget()

    def think(
        self,
        position: Position,
        *,
        every_move: bool = False,
        seconds: float = math.inf,
        nodes: float = math.inf,
        min_depth: int = FLOOR_DEPTH,
        max_depth: int = 64,
        exact_empties: int = EXACT_EMPTIES,
        variety: float = 0.0,
        seed: int = 0,
        thrifty: bool = False,
    ) -> tuple[Choice, ...]:
        """The best move, or every move, best first. src/limits.hpp explains the limits."""
        if math.isnan(seconds):
            raise ValueError("The thinking time is not a number.")
        player, opponent = sides(position)
        slot = self._ready_slot()
        limits = (seconds, min_depth, max_depth, exact_empties, variety, seed, nodes, thrifty)
        rows = slot.think(player, opponent, every_move, *limits)
        if not rows:
            raise Cancelled
        return tuple(
            Choice(bitboard.SQUARES[square], score, exact, depth, slot.nodes())
            for square, score, depth, exact in rows
        )

    def set_cancelled(self, cancelled: bool) -> None:
        """While this is set, every search raises `Cancelled`."""
        with self._steering:
            self.cancelled = cancelled
            if self._slot is not None:
                self._slot.set_cancelled(cancelled)

    def set_threads(self, threads: int) -> None:
        """For each later search. From any thread; a running search can lose some, but not gain."""
        with self._steering:
            self._threads = threads
            if self._slot is not None:
                self._slot.set_threads(threads)

    def _ready_slot(self) -> native.Slot:
        if self._slot is None:
            slot = native.new_slot(self._build)
            with self._steering:
                slot.set_cancelled(self.cancelled)
                slot.set_threads(self._threads)
                self._slot = slot
        return self._slot
