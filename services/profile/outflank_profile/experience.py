"""The experience table, and the levels that experience adds up to."""

import math

from outflank.ai_worker.v1 import ai_worker_pb2 as ai
from outflank.profile.v1.profile_pb2 import Earnings, Standing
from outflank.room.v1.state_pb2 import MODE_COMPUTER, MODE_ONLINE, MODE_RANKED, GameFinished

TABLE = (
    Earnings(mode=MODE_RANKED, win=50, draw=35, loss=20),
    Earnings(mode=MODE_ONLINE, win=30, draw=20, loss=10),
    Earnings(mode=MODE_COMPUTER, level=ai.LEVEL_BEGINNER, win=6, draw=4, loss=2),
    Earnings(mode=MODE_COMPUTER, level=ai.LEVEL_EASY, win=12, draw=8, loss=4),
    Earnings(mode=MODE_COMPUTER, level=ai.LEVEL_NORMAL, win=25, draw=15, loss=6),
    Earnings(mode=MODE_COMPUTER, level=ai.LEVEL_HARD, win=50, draw=30, loss=8),
    Earnings(mode=MODE_COMPUTER, level=ai.LEVEL_EXPERT, win=100, draw=60, loss=10),
    Earnings(mode=MODE_COMPUTER, level=ai.LEVEL_MASTER, win=150, draw=90, loss=10),
)
PER_ACHIEVEMENT = 25  # towards the account level only
_STEP = 50  # each level takes this much more than the one before


def for_game(finished: GameFinished, score: float) -> int:
    row = next(row for row in TABLE if (row.mode, row.level) == (finished.mode, finished.level))
    return {1: row.win, 0.5: row.draw, 0: row.loss}[score]


def needed_for(level: int) -> int:
    return _STEP * level * (level - 1) // 2


def level_at(experience: int) -> int:
    return (1 + math.isqrt(1 + 8 * (experience // _STEP))) // 2


def standing(experience: int) -> Standing:
    level = level_at(experience)
    return Standing(
        level=level,
        experience=experience,
        level_from=needed_for(level),
        next_level_at=needed_for(level + 1),
    )
