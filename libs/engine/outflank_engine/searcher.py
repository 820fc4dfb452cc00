"""The computer player."""

from random import Random

from outflank_engine import casual
from outflank_engine.analyst import Analyst
from outflank_engine.choice import Choice
from outflank_engine.errors import Cancelled
from outflank_engine.expert import Expert
from outflank_engine.levels import Level
from outflank_engine.rules import Position, sides

EXPERT_SECONDS = 1.0


class Searcher:
    """One search slot: use it from one thread at a time. Searches release the GIL.

    Its tables are made on the first Expert move or `values` call, so a Searcher for the other
    levels takes next to no memory.

    >>> Searcher().choose(Position.start(), Level.NORMAL).square in Position.start().legal_moves
    True
    """

    def __init__(self) -> None:
        self._expert = Expert()

    def choose(
        self,
        position: Position,
        level: Level,
        *,
        seconds: float = EXPERT_SECONDS,
        seed: int | None = None,
    ) -> Choice:
        """The move that `level` plays. Raises `GameOver` if there is none.

        Expert thinks for up to `seconds`, but it always looks at least 10 moves ahead, and always
        plays perfectly from 20 empty squares. `seed` fixes the random choices, which makes every
        level but Expert repeatable.
        """
        self._expert.set_cancelled(False)
        random = Random(seed)
        if Level(level) is Level.EXPERT:
            return self._expert.play(position, seconds, random)
        # These levels take milliseconds, so a cancel can wait for them.
        choice = casual.choose(*sides(position), level, random)
        if self._expert.cancelled:
            raise Cancelled
        return choice

    def values(self, position: Position, *, seconds: float) -> tuple[Choice, ...]:
        """Every legal move with its value, best first; nothing if the game is over.

        Expert's floor holds here too, so the values are exact from 20 empty squares.

        >>> values = Searcher().values(Position.start(), seconds=0.01)
        >>> sorted(choice.square for choice in values)
        ['c4', 'd3', 'e6', 'f5']
        """
        self._expert.set_cancelled(False)
        if position.to_move is None:
            return ()
        return self._expert.think(position, seconds=seconds, every_move=True)

    def analyst(self) -> Analyst:
        """For a piece of work that takes many searches, all of which one `cancel` stops."""
        self._expert.set_cancelled(False)
        return Analyst(self._expert)

    def set_threads(self, threads: int) -> None:
        """How many share each search of Expert's. From any thread, also to send some away."""
        self._expert.set_threads(threads)

    def cancel(self) -> None:
        """From any thread, make the running search raise `Cancelled`. Later ones are unaffected."""
        self._expert.set_cancelled(True)
