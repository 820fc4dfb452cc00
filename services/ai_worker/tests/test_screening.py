import asyncio

from outflank.archive.v1.screening_pb2 import TakeGameResponse
from outflank_ai_worker.screening import Screening
from outflank_ai_worker.slots import Slots
from outflank_ai_worker.threads import SearchThread


class Archive:
    def __init__(self, **transcripts):
        self.waiting, self.returned = transcripts, {}

    async def TakeGame(self, request):  # noqa: N802
        game_id, transcript = self.waiting.popitem() if self.waiting else ("", "")
        return TakeGameResponse(game_id=game_id, transcript=transcript, numbers=[2, 3])

    async def ReturnGame(self, request):  # noqa: N802
        self.returned[request.game_id] = sorted(request.soundings)


async def test_a_game_that_cannot_be_played_through_holds_up_no_other():
    archive = Archive(good="f5d6c3", bad="f5a1c3")
    await Screening(Slots([SearchThread()]), archive, asyncio.Event()).catch_up()
    assert archive.returned == {"good": [2, 3]}
