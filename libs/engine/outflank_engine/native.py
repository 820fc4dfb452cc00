"""The compiled search, in the build that suits this processor. See src/bindings.cpp."""

from collections.abc import Callable, Hashable
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Protocol, cast

# A move's square, its score in discs, the depth searched, and whether the score is exact.
Row = tuple[int, float, int, bool]


class _Weights(Protocol):
    def evaluate(self, player: int, opponent: int, /) -> float: ...


class Slot(Protocol):
    def think(
        self,
        player: int,
        opponent: int,
        every_move: bool,
        seconds: float,
        min_depth: int,
        max_depth: int,
        exact_empties: int,
        variety: float,
        seed: int,
        nodes: float,
        thrifty: bool,
    ) -> list[Row]: ...
    def forget(self) -> None: ...
    def set_cancelled(self, cancelled: bool, /) -> None: ...
    def set_threads(self, threads: int, /) -> None: ...
    def nodes(self) -> int: ...


class Build(Hashable, Protocol):
    def vector_builds(self) -> list[str]: ...
    def moves(self, player: int, opponent: int, /) -> int: ...
    def flips(self, player: int, opponent: int, square: int, /) -> int: ...
    def perft(self, player: int, opponent: int, depth: int, /) -> int: ...
    def casual_value(
        self, player: int, opponent: int, square: int, depth: int, /
    ) -> tuple[float, int]: ...

    Weights: Callable[[bytes], _Weights]
    Slot: Callable[[_Weights, int], Slot]


# 32 MB for endings and 16 MB for estimates. Larger tables gain nothing in a second's thought.
_LOG2_TABLE_BYTES = 25


@cache
def builds() -> tuple[Build, ...]:
    """Every build that this processor can run, the fastest first."""
    portable = _load("portable")
    return *map(_load, portable.vector_builds()), portable


def _load(name: str) -> Build:
    return cast(Build, import_module(f"outflank_engine._{name}"))


@cache
def shipped_weights(build: Build) -> _Weights:
    return build.Weights(files("outflank_engine").joinpath("weights.bin").read_bytes())


def new_slot(build: Build | None = None) -> Slot:
    """A search with tables of its own. All slots in a process share one copy of the weights."""
    build = build or builds()[0]
    return build.Slot(shipped_weights(build), _LOG2_TABLE_BYTES)
