"""The CPU that screening a game takes. Run: python -m tests.benchmarks.fair_play.cost"""

import time
from random import Random
from statistics import mean

from outflank.profile.v1.record_pb2 import GameRecord
from outflank_archive.fair_play import showings
from outflank_engine import sounding
from outflank_engine.expert import Expert
from tests.benchmarks.fair_play import people

GAMES = 100


def seconds_for(expert, record):
    began, positions = time.process_time(), record.positions()
    for number in showings.to_sound(GameRecord(transcript="".join(record.moves))):
        sounding.sound(expert, positions[number - 1], record.moves[number - 1])
    return time.process_time() - began


if __name__ == "__main__":
    expert, games = Expert(), Random(1).sample(people.games_of("test"), GAMES)
    expert.forget()
    costs = [seconds_for(expert, each.record) for each in games]
    print(f"Both sides of a game: {mean(costs):.3f} s on average, {max(costs):.3f} s at most")
