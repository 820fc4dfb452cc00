"""What the opening explorer covers."""

from outflank.rules.v1.rules_pb2 import Position

# Positions are counted up to the one after this many moves.
LAST_MOVE = 24
# The library of the site's own games.
SITE = 0


def moves_made(position: Position) -> int:
    return (position.black | position.white).bit_count() - 4
