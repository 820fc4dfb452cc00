"""Searches for study. They are limited by nodes, so a busy or slow machine finds the same."""

from outflank_engine import sounding
from outflank_engine.choice import Choice
from outflank_engine.expert import EXACT_EMPTIES, Expert
from outflank_engine.rules import Move, Position, final_score

# A search always gets this deep, whatever its nodes.
LEAST_DEPTH = 6
# Each later move of a line gets this share of the nodes. The tables already know most of it.
LATER_SHARE = 0.1
# A line that began as an estimate is solved only from here, where that costs next to nothing.
CHEAPLY_EXACT = 16


class Analyst:
    def __init__(self, expert: Expert) -> None:
        self._expert = expert

    def forget(self) -> None:
        """What follows is found afresh, and so is the same whoever asks."""
        self._expert.forget()

    def values(self, position: Position, nodes: float) -> tuple[Choice, ...]:
        """Of every legal move, the best first."""
        return self._expert.think(position, every_move=True, nodes=nodes, min_depth=LEAST_DEPTH)

    def worth(self, move: Move, nodes: float) -> float:
        """The final lead that its maker can expect."""
        position = move.position
        while len(forced := position.legal_moves) == 1:  # a search would stop short at these
            position = position.play(forced[0]).position
        if position.to_move is None:
            return final_score(position, move.colour)
        score = self._best(position, nodes).score or 0.0
        return score if position.to_move is move.colour else -score

    def sound(self, before: Position, square: str) -> sounding.Sounding:
        return sounding.sound(self._expert, before, square)

    def line(self, first: Move, length: int, nodes: float) -> tuple[Move, ...]:
        """A move and the best play after it: `length` moves in all, unless the game ends."""
        moves, discs = [first], (first.position.black | first.position.white).bit_count()
        exact = EXACT_EMPTIES if 64 - discs < EXACT_EMPTIES else CHEAPLY_EXACT
        while len(moves) < length and (position := moves[-1].position).to_move:
            best = self._best(position, nodes if len(moves) == 1 else nodes * LATER_SHARE, exact)
            moves.append(position.play(best.square))
        return tuple(moves)

    def _best(self, position: Position, nodes: float, exact: int = EXACT_EMPTIES) -> Choice:
        found = self._expert.think(
            position, nodes=nodes, min_depth=LEAST_DEPTH, exact_empties=exact
        )
        return found[0]
