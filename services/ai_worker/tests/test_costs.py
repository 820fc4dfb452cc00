import pytest

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EXPERT, Job, Level
from outflank_ai_worker.costs import GUESSES, LONGEST, Costs
from outflank_engine import Position
from outflank_runtime.nats import queues


def test_each_heavy_level_has_a_first_guess():
    heavy = {each for each in Level.values() if queues.of_job(Job(level=each)) is queues.HEAVY}
    assert GUESSES.keys() == heavy


@pytest.mark.parametrize(
    ("share", "is_whole", "costs"), [(0.25, True, 0.25), (0.25, False, 1), (60, True, LONGEST)]
)
def test_a_cost_follows_whole_searches_but_not_starved_ones(share, is_whole, costs):
    worker = Costs(slots=2, now=0)
    for _ in range(1000):
        worker.note(LEVEL_EXPERT, Position.start(), share * GUESSES[LEVEL_EXPERT][0], is_whole)
    (expert,) = (each for each in worker.supply(1).costs if each.level == LEVEL_EXPERT)
    assert expert.move_ms == pytest.approx(1000 * costs * GUESSES[LEVEL_EXPERT][0], rel=0.01)
    assert expert.ending_ms == 1000 * GUESSES[LEVEL_EXPERT][1]


def test_how_busy_the_slots_are_follows_the_last_seconds():
    worker = Costs(slots=2, now=0)
    for second in range(1, 30):
        worker.note(LEVEL_EXPERT, Position.start(), 1.5, is_whole=False)
        busy = worker.supply(second).busy
    assert (busy, worker.supply(90).busy) == pytest.approx((0.75, 0), abs=0.01)
