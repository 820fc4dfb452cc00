"""What a move costs on this worker's machine, by which room decides how many games to admit."""

from outflank.ai_worker.v1 import ai_worker_pb2 as pb
from outflank_contracts import ids
from outflank_engine import Level, Position
from outflank_engine.expert import EXACT_EMPTIES
from outflank_engine.learning import facts
from outflank_engine.strong import HABITS

ANNOUNCE_SECONDS = 1
# Seconds for a move before the ending and in it, until they are measured. Each heavy level has one.
GUESSES = {
    pb.LEVEL_HARD: (0.01, 0.01),
    pb.LEVEL_EXPERT: (HABITS[Level.EXPERT].seconds / 2, 0.05),
    pb.LEVEL_MASTER: (HABITS[Level.MASTER].seconds / 2, 0.05),
}
# A cost is the mean of about this many searches, and how busy the slots are of this many seconds.
SEARCHES, BUSY_SECONDS = 100, 5
# A search counts for at most this many times its level's guess. Beyond that it was starved by
# other programs, which turning players away would not mend.
LONGEST = 2


class Costs:
    def __init__(self, slots: int, now: float) -> None:
        self._worker_id = ids.new_id()
        self._slots = slots
        self._seconds = {level: list(guesses) for level, guesses in GUESSES.items()}
        self._busy, self._searched, self._since = 0.0, 0.0, now

    def note(
        self, level: pb.Level.ValueType, position: Position, seconds: float, is_whole: bool
    ) -> None:
        """A search that was cut short keeps a slot busy, but is not what its level costs."""
        self._searched += seconds
        if is_whole and (means := self._seconds.get(level)):
            stage = int(facts.empties(position) <= EXACT_EMPTIES)
            means[stage] += (min(seconds, LONGEST * GUESSES[level][0]) - means[stage]) / SEARCHES

    def supply(self, now: float) -> pb.Supply:
        span = max(now - self._since, BUSY_SECONDS)
        self._busy += (self._searched / self._slots - self._busy * (now - self._since)) / span
        self._searched, self._since = 0.0, now
        costs = (
            pb.LevelCost(
                level=level,
                move_ms=1000 * move,
                ending_ms=1000 * ending,
                ending_empties=EXACT_EMPTIES,
            )
            for level, (move, ending) in self._seconds.items()
        )
        return pb.Supply(worker_id=self._worker_id, slots=self._slots, busy=self._busy, costs=costs)
