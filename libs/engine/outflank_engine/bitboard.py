"""Sets of squares as 64-bit integers: a1 is bit 0, b1 is bit 1, h8 is bit 63."""

FULL = (1 << 64) - 1
SQUARES = tuple(column + row for row in "12345678" for column in "abcdefgh")
INDEX = {square: index for index, square in enumerate(SQUARES)}

# A disc in column a or h can only be enclosed vertically. Leaving those columns out of the other
# directions also stops a shifted line from wrapping round to the next row.
_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E


def _rays(index: int) -> tuple[tuple[int, ...], ...]:
    row, column = divmod(index, 8)
    rays = (
        tuple(
            1 << (row + down * step) * 8 + column + right * step
            for step in range(1, 8)
            if 0 <= row + down * step < 8 and 0 <= column + right * step < 8
        )
        for down in (-1, 0, 1)
        for right in (-1, 0, 1)
        if down or right
    )
    return tuple(ray for ray in rays if len(ray) >= 2)


_RAYS = tuple(_rays(index) for index in range(64))


def moves(player: int, opponent: int) -> int:
    """The squares on which `player` may place a disc."""
    inner = opponent & _INNER_COLUMNS
    found = 0
    for step, enclosable in ((1, inner), (7, inner), (8, opponent), (9, inner)):
        run = player << step & enclosable
        while run:
            run <<= step
            found |= run
            run &= enclosable
        run = player >> step & enclosable
        while run:
            run >>= step
            found |= run
            run &= enclosable
    return found & ~(player | opponent) & FULL


def flips(player: int, opponent: int, index: int) -> int:
    """The discs that turn over when `player` places one on the empty square `index`."""
    flipped = 0
    for ray in _RAYS[index]:
        run = 0
        for square in ray:
            if not square & opponent:
                if square & player:
                    flipped |= run
                break
            run |= square
    return flipped


def spread(squares: int) -> int:
    """The squares and their neighbours in all eight directions."""
    row = squares | squares << 1 & 0xFEFEFEFEFEFEFEFE | squares >> 1 & 0x7F7F7F7F7F7F7F7F
    return (row | row << 8 | row >> 8) & FULL


def joined(start: int, within: int) -> int:
    """The squares of `within` that a chain of neighbours links to `start`, which lies in it."""
    reached, grown = 0, start
    while grown != reached:
        reached, grown = grown, spread(grown) & within
    return reached


def names(squares: int) -> tuple[str, ...]:
    """The squares' names, in board order.

    >>> names(0b1_0000_0010)
    ('b1', 'a2')
    """
    return tuple([SQUARES[index] for index in indexes(squares)])


def indexes(squares: int) -> list[int]:
    found = []
    while squares:
        lowest = squares & -squares
        found.append(lowest.bit_length() - 1)
        squares ^= lowest
    return found
