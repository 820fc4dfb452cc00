"""What players look for on a board. Each is a set of squares for one side, whoever is to move."""

from outflank_engine import bitboard

CORNERS = 0x8100000000000081
EDGES = (range(8), range(56, 64), range(0, 64, 8), range(7, 64, 8))
RIM = 0xFF818181818181FF
_DIAGONALS = (range(0, 64, 9), range(7, 57, 7))


def corners(own: int, other: int) -> int:
    return own & CORNERS


def stable_edges(own: int, other: int) -> int:
    """Edge discs that can never be flipped: in a run from a corner, or on a full edge."""
    stable = 0
    for edge in EDGES:
        if not _bits(edge) & ~(own | other):
            stable |= own & _bits(edge)
        for inward in (edge, reversed(edge)):
            for index in inward:
                if not own >> index & 1:
                    break
                stable |= 1 << index
    return stable


def edge_discs(own: int, other: int) -> int:
    return own & RIM


def corner_moves(own: int, other: int) -> int:
    return bitboard.moves(own, other) & CORNERS


def safe_moves(own: int, other: int) -> int:
    """Those that offer no new corner, and are not diagonally beside an empty one."""
    offered = corner_moves(other, own)
    safe = 0
    for index in bitboard.indexes(bitboard.moves(own, other) & ~_x_squares(own | other)):
        mine, theirs = _after(own, other, index)
        if not corner_moves(theirs, mine) & ~offered:
            safe |= 1 << index
    return safe


def waiting_moves(own: int, other: int) -> int:
    """Safe moves that open no new square to the opponent. Each is a tempo in hand."""
    open_already = bitboard.moves(other, own)
    waiting = 0
    for index in bitboard.indexes(safe_moves(own, other)):
        mine, theirs = _after(own, other, index)
        if not bitboard.moves(theirs, mine) & ~open_already:
            waiting |= 1 << index
    return waiting


def frontier(own: int, other: int) -> int:
    """Discs that touch an empty square, through which the opponent gets moves."""
    return own & bitboard.spread(bitboard.FULL ^ (own | other))


def x_squares(own: int, other: int) -> int:
    """Discs diagonally beside an empty corner."""
    return own & _x_squares(own | other)


def c_squares(own: int, other: int) -> int:
    """Discs on an edge beside an empty corner."""
    return own & RIM & bitboard.spread(CORNERS & ~(own | other))


def openings(own: int, other: int) -> int:
    """Empty squares beside the opponent's discs, where moves are yet to come."""
    return bitboard.spread(other) & ~(own | other)


def own_regions(own: int, other: int) -> int:
    """Regions in which only this side can move."""
    mine, theirs = bitboard.moves(own, other), bitboard.moves(other, own)
    return sum(each for each in regions(own | other) if each & mine and not each & theirs)


def unbalanced_edges(own: int, other: int) -> int:
    """Five discs in a row from beside an empty corner, on an edge that is otherwise empty."""
    found = 0
    for edge in EDGES:
        for five in (_bits(edge[1:6]), _bits(edge[2:7])):
            if (own | other) & _bits(edge) == five == own & five:
                found |= five
    return found


def wedges(own: int, other: int) -> int:
    """Discs between the opponent's on an edge, which lead to its empty corner."""
    found = 0
    for edge in EDGES:
        if not _bits(edge) & CORNERS & ~(own | other):
            continue
        run = None  # of own discs, since one of the opponent's
        for index in edge:
            if other >> index & 1:
                found, run = found | (run or 0), 0
            elif run is not None:
                run = run | 1 << index if own >> index & 1 else None
    return found


def held_diagonals(own: int, other: int) -> int:
    """A long diagonal with none of the opponent's discs, which keeps them from an empty corner."""
    found = 0
    for diagonal in map(_bits, _DIAGONALS):
        if not other & diagonal and x_squares(own, other) & diagonal:
            found |= own & diagonal
    return found


def regions(taken: int) -> list[int]:
    """The empty squares, in groups that touch, diagonally too."""
    return groups(bitboard.FULL ^ taken)


def groups(squares: int) -> list[int]:
    found, rest = [], squares
    while rest:
        found.append(bitboard.joined(rest & -rest, rest))
        rest ^= found[-1]
    return found


def _x_squares(taken: int) -> int:
    return bitboard.spread(CORNERS & ~taken) & 0x0042000000004200


def _after(own: int, other: int, index: int) -> tuple[int, int]:
    flipped = bitboard.flips(own, other, index)
    return own | flipped | 1 << index, other ^ flipped


def _bits(indexes: range) -> int:
    return sum(1 << index for index in indexes)
