from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EXPERT, Job
from outflank_ai_worker.jobs import level_for


def test_a_level_from_a_newer_release_is_played_as_well_as_this_one_can():
    job = Job(level=LEVEL_EXPERT + 1)
    assert [level_for(job, attempt) for attempt in (1, 4, 7)] == ["expert", "normal", "beginner"]
