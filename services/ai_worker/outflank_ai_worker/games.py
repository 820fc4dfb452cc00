"""A finished game of this site, as the engine reads it."""

from collections.abc import Sequence

from outflank_engine import Position, obf
from outflank_engine.records import Record


def game_of(start: str, moves: Sequence[str], given: int) -> Record:
    return Record(tuple(moves), obf.read(start)[0] if start else Position.start(), given=given)
