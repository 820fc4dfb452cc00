"""A game's plies as running and finished games both show them: by move numbers, from 1."""

from collections.abc import Iterable

from outflank.room.v1.state_pb2 import Ply


def passes(plies: Iterable[Ply]) -> list[int]:
    return [number for number, ply in enumerate(plies, 1) if ply.passed]


def automatic(plies: Iterable[Ply]) -> list[int]:
    return [number for number, ply in enumerate(plies, 1) if ply.automatic]
