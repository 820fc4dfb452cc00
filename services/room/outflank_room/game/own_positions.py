"""Which lines of play would help with a correspondence game."""

from collections.abc import Sequence

from outflank.room.v1.state_pb2 import Game
from outflank.rules.v1.rules_pb2 import Position
from outflank_contracts import squares

# At the start, every move is as good as another.
FIRST_DISCS = 4
# With up to this many discs, a position is on the way to too many other games to bar what follows.
COMMON_DISCS = 10
# A board that is set up with the game's squares taken, and at most this many more, is about it.
LOOKAHEAD_DISCS = 2


def are_on(game: Game, line: Sequence[Position]) -> bool:
    """Whether the line reaches the game's position, or the one before it, in any symmetry."""
    if is_telling(game.position) and any(_follows(game.position, each) for each in line[:1]):
        return True
    for position in (game.position, *(ply.before for ply in game.plies[-1:])):
        if not is_telling(position):
            has_begun = _discs(position) > FIRST_DISCS
            return has_begun and position == game.position and _is_on(position, line[-1:])
        if _is_on(position, line):
            return True
    return False


def is_telling(position: Position) -> bool:
    """Whether a line that passes through it is about its game."""
    return _discs(position) > COMMON_DISCS


def _discs(position: Position) -> int:
    return (position.black | position.white).bit_count()


def _is_on(position: Position, line: Sequence[Position]) -> bool:
    """With the colours either way round."""
    turned = set(zip(squares.images(position.black), squares.images(position.white), strict=True))
    return any(turned & {(each.black, each.white), (each.white, each.black)} for each in line)


def _follows(position: Position, start: Position) -> bool:
    taken = start.black | start.white
    is_near = _discs(start) - _discs(position) <= LOOKAHEAD_DISCS
    return is_near and any(
        not it & ~taken for it in squares.images(position.black | position.white)
    )
