"""The computer player."""

from random import Random

from outflank_engine import casual, strong
from outflank_engine.analyst import Analyst
from outflank_engine.choice import Choice
from outflank_engine.errors import Cancelled
from outflank_engine.expert import Expert
from outflank_engine.levels import Level
from outflank_engine.rules import Position, sides


class Searcher:
    """One search slot: use it from one thread at a time. Searches release the GIL.

    Its tables are made on the first search of Expert's or Master's, or `values` call, so a
    Searcher for the other levels takes next to no memory.

    >>> Searcher().choose(Position.start(), Level.NORMAL).square in Position.start().legal_moves
    True
    """

    def __init__(self, *, use_book: bool = True) -> None:
        self._expert = Expert()
        self._use_book = use_book

    def choose(
        self,
        position: Position,
        level: Level,
        *,
        seconds: float | None = None,
        seed: int | None = None,
    ) -> Choice:
        """The move that `level` plays. Raises `GameOver` if there is none.

        Expert and Master think for up to `seconds`, or else their own limit, but always look at
        least 10 moves ahead, and always play perfectly from 20 empty squares. `seed` fixes the
        random choices, which makes the other levels repeatable.
        """
        self._expert.set_cancelled(False)
        random = Random(seed)
        if habits := strong.HABITS.get(Level(level)):
            limit = habits.longest(seconds)
            return strong.choose(
                self._expert, position, habits, limit, random, use_book=self._use_book
            )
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
