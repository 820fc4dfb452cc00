"""The full-strength search, and the limits within which it plays."""

import math
import time
from random import Random
from threading import Lock

from outflank_engine import bitboard, native
from outflank_engine.choice import Choice
from outflank_engine.errors import Cancelled
from outflank_engine.rules import Position, sides

# However short the time, Expert looks this many moves ahead and solves this many empty squares.
FLOOR_DEPTH = 10
EXACT_EMPTIES = 20
# Only a lead beyond this many discs is spent on variety: the estimate can be that far out.
SAFE_LEAD = 6


class Expert:
    """One slot's tables, made when they are first needed. One thread searches; any may cancel."""

    def __init__(self, build: native.Build | None = None) -> None:
        self._build = build
        self._slot: native.Slot | None = None
        self._steering = Lock()
        self._threads = 1
        self.cancelled = False

    def play(
        self, position: Position, seconds: float, random: Random, max_depth: int = 64
    ) -> Choice:
        started = time.monotonic()
        variety = self._variety(position)
        seconds -= time.monotonic() - started
        seed = random.getrandbits(64)
        return self.think(
            position, seconds=seconds, max_depth=max_depth, variety=variety, seed=seed
        )[0]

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
    ) -> tuple[Choice, ...]:
        """The best move, or every move, best first. src/search.hpp explains the limits."""
        if math.isnan(seconds):
            raise ValueError("The thinking time is not a number.")
        player, opponent = sides(position)
        slot = self._ready_slot()
        limits = (seconds, min_depth, max_depth, exact_empties, variety, seed, nodes)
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

    def _variety(self, position: Position) -> float:
        """How many discs short of the best a move may be, so that no two games are the same."""
        played = (position.black | position.white).bit_count() - 4
        if played >= 32:
            return 0.0
        # Against an equal this costs next to nothing. A weak opponent leaves one move far ahead
        # of the rest, turn after turn, and then part of the lead has to pay for more.
        (glance,) = self.think(position, max_depth=FLOOR_DEPTH)
        spare = max(0.0, (glance.score or 0.0) - SAFE_LEAD)
        return min((4.0 if played < 8 else 0.75) + spare * 2 / 3, 16.0)

    def _ready_slot(self) -> native.Slot:
        if self._slot is None:
            slot = native.new_slot(self._build)
            with self._steering:
                slot.set_cancelled(self.cancelled)
                slot.set_threads(self._threads)
                self._slot = slot
        return self._slot
