"""XOT openings: eight random moves that leave the game level."""

from collections.abc import Iterator
from functools import cache
from importlib import resources
from random import Random

from outflank_engine.expert import Expert
from outflank_engine.learning.symmetry import images
from outflank_engine.rules import Position

MOVES = 8
# Two discs are promised. The rest is left for what a deeper search would find.
LEVEL_WITHIN = 1.5
# The first turns most lines away at a twentieth of the cost.
DEPTHS = (12, 20)


@cache
def shipped() -> tuple[str, ...]:
    """As transcripts. No two reach the same position, however the board is turned."""
    return tuple(resources.files(__package__).joinpath("xot.txt").read_text("utf-8").split())


def find(seed: int) -> Iterator[str]:
    """Level openings that begin with f5, each to a new position."""
    random, expert, seen = Random(seed), Expert(), set[Position]()
    while True:
        moves, position = ["f5"], Position.start().play("f5").position
        while (
            len(moves) < MOVES
            and not (played := position.play(random.choice(position.legal_moves))).passed
        ):
            moves.append(played.square)
            position = played.position
        if len(moves) < MOVES or position in seen:
            continue
        seen.update(images(position))
        if all(_is_level(expert, position, depth) for depth in DEPTHS):
            yield "".join(moves)


def _is_level(expert: Expert, position: Position, depth: int) -> bool:
    score = expert.think(position, max_depth=depth)[0].score
    return score is not None and abs(score) <= LEVEL_WITHIN
