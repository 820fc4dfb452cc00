from types import SimpleNamespace

import pytest

from outflank.room.v1.state_pb2 import GameFinished
from outflank_profile.results import Results
from outflank_runtime.redis.formats import NewerFormat


async def test_a_result_that_a_newer_release_wrote_is_left_whole_for_it():
    finished = GameFinished(mode=99).SerializeToString()
    with pytest.raises(NewerFormat):
        await Results(*[None] * 7).record(SimpleNamespace(payload=finished))
