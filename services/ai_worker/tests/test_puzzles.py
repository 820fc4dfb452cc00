from outflank.ai_worker.v1 import puzzle_pb2 as pb
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_ai_worker.puzzle_api import PuzzleApi
from outflank_engine import Searcher


class CountedSlots:
    turns = 0

    async def favour(self, work):
        self.turns += 1
        return work(Searcher())


async def test_each_lost_game_is_searched_in_a_turn_of_its_own_and_only_once():
    slots = CountedSlots()
    api = PuzzleApi(slots)
    games = [
        pb.PlayedMoves(transcript="e6f4e3f6g5d6e7f5c5", colour=colour)
        for colour in (COLOUR_BLACK, COLOUR_WHITE)
    ]
    for _ in range(3):
        await api.FindPuzzles(pb.FindPuzzlesRequest(games=games), None)
    assert slots.turns == 2
