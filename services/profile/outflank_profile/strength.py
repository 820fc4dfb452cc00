"""Which of the computer's levels is about as strong as a player."""

from bisect import bisect

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_BEGINNER, LEVEL_EASY, Level
from outflank.profile.v1.progress_pb2 import Progress
from outflank_contracts.pools import POOLS
from outflank_profile import ratings

# The ratings from which Easy, Normal, Hard and Expert are offered. They are a guess: the levels
# play no rated games.
STEPS = (1000, 1400, 1800, 2200)
# Before this many games, a rating says less than the levels that a player has beaten.
TELLING_GAMES = 3


def matching_level(progress: Progress, pool: str) -> Level.ValueType:
    def games(each: str) -> int:
        return ratings.games_in(progress.all_time, each)

    for each in (pool, max(POOLS, key=games)):
        if games(each) >= TELLING_GAMES:
            return Level.ValueType(LEVEL_BEGINNER + bisect(STEPS, ratings.of(progress, each).value))
    return Level.ValueType(max([LEVEL_EASY, *progress.all_time.computer_wins]))
