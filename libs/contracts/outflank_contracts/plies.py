"""A game's moves as running and finished games both show them: given ones first, from 1."""

from outflank.room.v1.state_pb2 import Game
from outflank_contracts import squares


def given(game: Game) -> int:
    return len(game.terms.given.moves) // 2


def moves(game: Game) -> list[str]:
    return squares.split(game.terms.given.moves) + [ply.square for ply in game.plies]


def passes(game: Game) -> list[int]:
    played = enumerate(game.plies, given(game) + 1)
    return [*game.given_passes, *(number for number, ply in played if ply.passed)]


def automatic(game: Game) -> list[int]:
    return [number for number, ply in enumerate(game.plies, given(game) + 1) if ply.automatic]
