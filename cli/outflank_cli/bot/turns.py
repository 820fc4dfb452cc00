"""What the engine is asked on its turn, and how long it has. These decisions are pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from outflank_cli.bot.wishes import Json
from outflank_engine import obf
from outflank_engine.records import Record
from outflank_engine.rules import Move, Position

# For a move to reach the site.
MARGIN_SECONDS = 1
# Clocks stop while the site is down, so a deadline that has passed may yet be moved.
LEAST_PATIENCE_SECONDS = 3
MOVES_A_SIDE = 30


class Allowance(NamedTuple):
    """Both protocols count in whole seconds."""

    seconds: int
    # Otherwise the seconds are for this move alone.
    is_for_game: bool
    # After this many seconds the engine counts as hung, while there is time to start another.
    patience: float


@dataclass(frozen=True)
class Turn:
    start: Position
    moves: Sequence[Move]

    @classmethod
    def of(cls, game: Json) -> "Turn":
        start = obf.read(game["start"])[0] if game["start"] else Position.start()
        return cls(start, list(Record(tuple(game["moves"]), start).replay()))

    @property
    def position(self) -> Position:
        return self.moves[-1].position if self.moves else self.start


def allowance(game: Json, now: float, move_seconds: int) -> Allowance:
    """`now` is in the site's milliseconds. `move_seconds` is the most for a move with no bank."""
    left = (game["deadline"] - now) / 1000 - MARGIN_SECONDS if game["deadline"] else float("inf")
    patience = max(LEAST_PATIENCE_SECONDS, left * 2 / 3)
    if game["terms"]["clock"]:
        if not game["too_early"]:
            return Allowance(max(1, int(left)), True, patience)
        # The bank stands still, and the first move has a deadline of its own.
        move_seconds = game["clocks"][game["to_move"]] // 1000 // MOVES_A_SIDE
    seconds = max(1, int(min(move_seconds, left / 2)))
    return Allowance(seconds, False, min(patience, max(20, 4 * seconds)))
