"""The claims that the coach can make. Each compares two lines, and can be checked on the board."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from outflank_engine import bitboard
from outflank_engine.learning import shapes
from outflank_engine.learning.lines import Line, Shape
from outflank_engine.rules import Colour


class Kind(StrEnum):
    WIPEOUT = "wipeout"
    GIVES_CORNER = "gives_corner"
    MISSES_CORNER = "misses_corner"
    SWINDLE = "swindle"
    WEDGE = "wedge"
    UNBALANCED_EDGE = "unbalanced_edge"
    DIAGONAL = "diagonal"
    MUST_PASS = "must_pass"
    MISSES_PASS = "misses_pass"
    PARITY = "parity"
    CLOSED_REGION = "closed_region"
    BESIDE_CORNER = "beside_corner"
    STABLE_EDGE = "stable_edge"
    SAFE_MOVES = "safe_moves"
    MOBILITY = "mobility"
    TEMPO = "tempo"
    FRONTIER = "frontier"


@dataclass(frozen=True, slots=True)
class Evidence:
    """What one line shows, after `at` of its moves."""

    at: int
    count: int
    squares: tuple[str, ...]


class Claim(NamedTuple):
    # Whose discs or moves are counted.
    side: Colour
    played: Evidence
    instead: Evidence


Finder = Callable[[Line, Line], Claim | None]


@dataclass(frozen=True)
class Idea:
    kind: Kind
    find: Finder
    # The aspects of the balance that it speaks for.
    aspects: tuple[str, ...]


def _evidence(at: int, squares: int, count: int | None = None) -> Evidence:
    return Evidence(at, squares.bit_count() if count is None else count, bitboard.names(squares))


def _more_or_fewer(shape: Shape, gap: int, *, is_moves: bool = False, sign: int = 1) -> Finder:
    """The mover has fewer of a good thing, or the opponent more. A `sign` of -1 is for a bad one.

    It is shown at the last point where that is clear, and not made up for by the other side's.
    """

    def find(played: Line, instead: Line) -> Claim | None:
        us, them = played.mover, played.mover.opponent
        for at in range(min(len(played), len(instead)), 0, -1):
            seen = {it: (played.seen(shape, it, at), instead.seen(shape, it, at)) for it in Colour}
            gained = {it: sign * (a.bit_count() - b.bit_count()) for it, (a, b) in seen.items()}
            harm = {us: -gained[us], them: gained[them]}
            for side in sorted(harm, key=lambda it: -harm[it]):
                is_its_turn = played.to_move(at) is instead.to_move(at) is side
                if min(harm[side], sum(harm.values())) >= gap and (is_its_turn or not is_moves):
                    return Claim(side, *(_evidence(at, each) for each in seen[side]))
        return None

    return find


def _only_here(shape: Shape, *, is_own: bool = False, lasts: int = 1) -> Finder:
    """A shape that the other line never has, and this one keeps at `lasts` points in a row.

    The one that is new is marked, and all that there are then are counted.
    """

    def find(played: Line, instead: Line) -> Claim | None:
        side = played.mover if is_own else played.mover.opponent
        anyway = 0
        for at in range(1, len(instead) + 1):
            anyway |= instead.seen(shape, side, at)
        for at in range(1, len(played) + 2 - lasts):
            other = min(at, len(instead))
            here, there = played.seen(shape, side, at), instead.seen(shape, side, other)
            for group in shapes.groups(here) if here.bit_count() > there.bit_count() else ():
                if not group & anyway and _stays(played, shape, side, group, at, lasts):
                    shown = _evidence(at, group, here.bit_count()), _evidence(other, there)
                    return Claim(side, *shown)
        return None

    return find


def _stays(line: Line, shape: Shape, side: Colour, group: int, at: int, lasts: int) -> bool:
    """Whether all of it does, apart from the squares of it that are played."""
    for later in range(at + 1, at + lasts):
        group &= ~line.square(later)
        if not group or group & ~line.seen(shape, side, later):
            return False
    return True


def _more_often(moves: Callable[[Line, Colour], list[int]], *, is_own: bool = False) -> Finder:
    """The opponent has more of some good moves, or the mover fewer, and not both sides alike."""

    def find(played: Line, instead: Line) -> Claim | None:
        side = played.mover if is_own else played.mover.opponent
        more, fewer = (instead, played) if is_own else (played, instead)
        gain, offset = (
            len(moves(more, it)) - len(moves(fewer, it)) for it in (side, side.opponent)
        )
        if gain <= max(0, offset):
            return None

        def shown(line: Line) -> Evidence:
            made = moves(line, side)
            return _evidence(max(made, default=len(line)), sum(map(line.square, made)))

        return Claim(side, shown(played), shown(instead))

    return find


def _corner(*, is_own: bool) -> Finder:
    """One side takes more corners in one of the lines, and the other's don't make up for it."""
    taken = _more_often(_corners_taken, is_own=is_own)

    def find(played: Line, instead: Line) -> Claim | None:
        if not (claim := taken(played, instead)):
            return None
        more, fewer = (instead, played) if is_own else (played, instead)
        anyway = fewer.seen(shapes.corners, claim.side, len(fewer))
        at = next(at for at in _corners_taken(more, claim.side) if not more.square(at) & anyway)
        there = _evidence(at, more.square(at), len(_corners_taken(more, claim.side)))
        not_there = _evidence(len(fewer), sum(map(fewer.square, _corners_taken(fewer, claim.side))))
        return Claim(claim.side, *((not_there, there) if is_own else (there, not_there)))

    return find


def _corners_taken(line: Line, side: Colour) -> list[int]:
    return [at for at in line.turns(side) if line.square(at) & shapes.CORNERS]


def _swindles(line: Line, side: Colour) -> list[int]:
    """Both moves into a pair of squares, where the other side can't answer the first."""
    own = {line.square(at): at for at in line.turns(side)}
    return [
        each
        for at in own.values()
        if (rest := line.region(at)) in own
        and not rest & line.seen(bitboard.moves, side.opponent, at)
        for each in (at, own[rest])
    ]


def _attacked_edge(played: Line, instead: Line) -> Claim | None:
    """The opponent plays beside the corner that an unbalanced edge leans on."""

    def attacks(line: Line) -> list[Evidence]:
        found = []
        for at in line.turns(line.mover.opponent):
            weak = line.seen(shapes.c_squares, line.mover, at)
            if line.square(at) & line.seen(shapes.x_squares, line.mover.opponent, at):
                found += [
                    _evidence(at, edge | line.square(at), 1)
                    for edge in shapes.groups(line.seen(shapes.unbalanced_edges, line.mover, at))
                    if edge & weak & bitboard.spread(line.square(at))
                ]
        return found

    here = [] if attacks(instead) else attacks(played)
    return Claim(played.mover, here[0], _evidence(len(instead), 0)) if here else None


def wipeout(played: Line, instead: Line) -> Claim | None:
    here, there = (it.moves[-1].position.discs(it.mover) for it in (played, instead))
    if here or not there:
        return None
    ending = _evidence(len(played), played.square(len(played)), 0)
    return Claim(played.mover, ending, _evidence(len(instead), 0, there))


_EDGES = (
    "corners",
    "corner_moves",
    "stable_edges",
    "edge_discs",
    "corners_at_end",
    "stable_edges_at_end",
)
_MOVES = "moves", "safe_moves", "waiting_moves"
_REGIONS = "last_moves", "last_flips", "forced_passes", "own_regions"

# Things that happen, which a player can see at once.
EVENTS = (
    Idea(Kind.GIVES_CORNER, _corner(is_own=False), _EDGES),
    Idea(Kind.MISSES_CORNER, _corner(is_own=True), _EDGES),
    Idea(Kind.SWINDLE, _more_often(_swindles), _REGIONS),
    Idea(Kind.UNBALANCED_EDGE, _attacked_edge, (*_MOVES, *_EDGES)),
    Idea(Kind.WEDGE, _only_here(shapes.wedges), ("wedges", *_EDGES)),
    Idea(Kind.DIAGONAL, _only_here(shapes.held_diagonals, lasts=3), ("held_diagonals", *_MOVES)),
    Idea(Kind.MUST_PASS, _more_often(Line.forced_passes), ("forced_passes",)),
    Idea(Kind.MISSES_PASS, _more_often(Line.forced_passes, is_own=True), ("forced_passes",)),
    Idea(Kind.PARITY, _more_often(Line.last_moves), ("last_moves", "last_flips")),
    Idea(Kind.CLOSED_REGION, _only_here(shapes.own_regions, lasts=3), ("own_regions",)),
    Idea(Kind.BESIDE_CORNER, _only_here(shapes.x_squares, is_own=True, lasts=3), ("x_squares",)),
)
# Things that are counted.
COUNTS = (
    Idea(Kind.STABLE_EDGE, _more_or_fewer(shapes.stable_edges, 3), _EDGES),
    Idea(Kind.SAFE_MOVES, _more_or_fewer(shapes.safe_moves, 2, is_moves=True), _MOVES[:2]),
    Idea(Kind.MOBILITY, _more_or_fewer(bitboard.moves, 2, is_moves=True), ("moves",)),
    Idea(Kind.TEMPO, _more_or_fewer(shapes.waiting_moves, 1, is_moves=True), ("waiting_moves",)),
    Idea(Kind.FRONTIER, _more_or_fewer(shapes.frontier, 2, sign=-1), ("frontier", "openings")),
)


class Theme(StrEnum):
    """What puzzles and a player's mistakes are sorted by."""

    CORNERS = "corners"
    EDGES = "edges"
    DIAGONALS = "diagonals"
    MOBILITY = "mobility"
    FRONTIER = "frontier"
    PASSES = "passes"
    PARITY = "parity"


_KINDS = {
    Theme.CORNERS: (Kind.GIVES_CORNER, Kind.MISSES_CORNER, Kind.BESIDE_CORNER),
    Theme.EDGES: (Kind.WEDGE, Kind.UNBALANCED_EDGE, Kind.STABLE_EDGE),
    Theme.DIAGONALS: (Kind.DIAGONAL,),
    Theme.MOBILITY: (Kind.SAFE_MOVES, Kind.MOBILITY, Kind.TEMPO, Kind.WIPEOUT),
    Theme.FRONTIER: (Kind.FRONTIER,),
    Theme.PASSES: (Kind.MUST_PASS, Kind.MISSES_PASS),
    Theme.PARITY: (Kind.PARITY, Kind.CLOSED_REGION, Kind.SWINDLE),
}
THEMES: dict[str, Theme] = {kind: theme for theme, kinds in _KINDS.items() for kind in kinds}
