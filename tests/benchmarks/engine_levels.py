"""The ladder of levels, their variety, and what a move costs at each."""

import argparse
import time
from itertools import pairwise
from statistics import fmean

import psutil

from outflank_engine import Level, Searcher, strong
from outflank_engine.match import (
    Tally,
    play_game,
    play_match,
    position_after,
    transcript,
)


class Computer:
    def __init__(self, level, seconds=None):
        self.level, self.seconds, self.searcher, self.costs = level, seconds, Searcher(), []

    def __call__(self, game):
        started = time.process_time()
        choice = self.searcher.choose(position_after(game), self.level, seconds=self.seconds)
        self.costs.append(time.process_time() - started)
        return choice.square


def corner_grabber(game):
    """Takes a corner if it can, and otherwise flips the most discs. It never varies."""
    position = position_after(game)
    return max(
        position.legal_moves,
        key=lambda square: (square in ("a1", "h1", "a8", "h8"), len(position.play(square).flips)),
    )


def costs(_):
    process = psutil.Process()
    for level in Level:
        before, computer = process.memory_info().rss, Computer(level)
        for _ in range({Level.EXPERT: 10, Level.MASTER: 4}.get(level, 20)):
            play_game(computer, computer)
        print(
            f"{level}: {fmean(computer.costs):.4f} CPU-seconds a move, "
            f"at most {max(computer.costs):.4f}; "
            f"{(process.memory_info().rss - before) / 1e6:.0f} MB more memory"
        )
    for level in strong.HABITS:
        computer = Computer(level)
        list(play_match(computer, Computer(Level.HARD), [()] * 3))
        print(f"{level} against hard: {fmean(computer.costs):.4f} CPU-seconds a move")


def ladder(options):
    # With no time at all, Expert plays at its floor: the weakest that load can make it.
    for weaker, stronger in list(pairwise(Level))[:-1]:
        leads = play_match(Computer(stronger, 0), Computer(weaker), [()] * (options.games // 2))
        print(f"{stronger} against {weaker}: {Tally(list(leads))}")
    for level in (Level.BEGINNER, Level.EASY, Level.NORMAL):
        leads = play_match(corner_grabber, Computer(level), [()] * (options.games // 2))
        print(f"corner grabber against {level}: {Tally(list(leads))}")


def variety(_):
    for level in Level:
        computer = Computer(level, 0)
        as_black = {transcript(play_game(computer, corner_grabber)) for _ in range(20)}
        as_white = {transcript(play_game(corner_grabber, computer)) for _ in range(20)}
        print(f"{level}: {len(as_black)} different games in 20 as Black, {len(as_white)} as White")


def main():
    parts = {part.__name__: part for part in (costs, ladder, variety)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name](options)


if __name__ == "__main__":
    main()
