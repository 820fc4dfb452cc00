"""Weighs what two lines show against each other, so that a price which pays is not called a fault.

It sees only shapes that players name. It has neither the engine's values nor the final count.
"""

import json
import math
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from statistics import fmean

from outflank_engine import bitboard
from outflank_engine.learning import shapes
from outflank_engine.learning.lines import Line, Shape
from outflank_engine.rules import Colour

# Each phase is named by its most empty squares.
PHASES = (12, 20, 36, 60)


def _diminishing(squares: int) -> float:
    """The first few moves matter most."""
    return 2 * math.sqrt(squares.bit_count() + 0.5)


def _groups(squares: int) -> float:
    return len(shapes.groups(squares))


_SHAPES: dict[str, tuple[Shape, Callable[[int], float]]] = {
    "corners": (shapes.corners, int.bit_count),
    "corner_moves": (shapes.corner_moves, int.bit_count),
    "stable_edges": (shapes.stable_edges, int.bit_count),
    "edge_discs": (shapes.edge_discs, int.bit_count),
    "moves": (bitboard.moves, _diminishing),
    "safe_moves": (shapes.safe_moves, _diminishing),
    "waiting_moves": (shapes.waiting_moves, _diminishing),
    "frontier": (shapes.frontier, int.bit_count),
    "openings": (shapes.openings, int.bit_count),
    "x_squares": (shapes.x_squares, int.bit_count),
    "c_squares": (shapes.c_squares, int.bit_count),
    "unbalanced_edges": (shapes.unbalanced_edges, _groups),
    "wedges": (shapes.wedges, _groups),
    "held_diagonals": (shapes.held_diagonals, bool),
    "own_regions": (shapes.own_regions, _groups),
}


def phase(line: Line) -> int:
    return next((each for each in PHASES if line.empties(0) <= each), PHASES[-1])


def aspects(line: Line) -> dict[str, float]:
    """How much more the mover has of each than the opponent in a line."""
    us, them = line.mover, line.mover.opponent

    def lead(name: str, at: int) -> float:
        shape, size = _SHAPES[name]
        return size(line.seen(shape, us, at)) - size(line.seen(shape, them, at))

    def flips(side: Colour) -> int:
        return sum(len(line.moves[at - 1].flips) for at in line.last_moves(side))

    points = range(1, len(line) + 1)
    along = {name: fmean(lead(name, at) for at in points) for name in _SHAPES}
    at_end = {f"{name}_at_end": lead(name, len(line)) for name in ("corners", "stable_edges")}
    in_all = {
        "forced_passes": len(line.forced_passes(us)) - len(line.forced_passes(them)),
        "last_moves": len(line.last_moves(us)) - len(line.last_moves(them)),
        "last_flips": flips(us) - flips(them),
    }
    return along | at_end | in_all


def costs(played: Line, instead: Line) -> dict[str, float]:
    """What each aspect says against `played`. Their sum is the log of the odds that it is worse."""
    ours, theirs = aspects(played), aspects(instead)
    weights = _weights()[str(phase(played))]
    return {name: weight * (theirs[name] - ours[name]) for name, weight in weights.items()}


@cache
def _weights() -> Mapping[str, Mapping[str, float]]:
    """Fitted by tests.benchmarks.coach."""
    fitted: dict[str, dict[str, float]] = json.loads(
        files(__package__).joinpath("balance.json").read_bytes()
    )
    return fitted
