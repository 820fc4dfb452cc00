from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_MASTER, Job
from outflank_ai_worker.jobs import hurried_seconds, level_for
from outflank_engine import Level


def test_a_level_from_a_newer_release_is_played_as_well_as_this_one_can():
    job = Job(level=LEVEL_MASTER + 1)
    assert [level_for(job, attempt) for attempt in (1, 4, 7)] == ["master", "normal", "beginner"]


def test_only_a_long_wait_hurries_a_level_and_only_one_that_thinks_by_the_clock():
    assert [hurried_seconds(Level.MASTER, waited) for waited in (4, 8, 16)] == [None, 0.35, 0.175]
    assert [hurried_seconds(level, 8) for level in (Level.HARD, Level.EXPERT)] == [None, 0.1125]
