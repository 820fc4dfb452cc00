"""How often the coach is right, and what a review costs.

    .venv/bin/python -m tests.benchmarks.coach.accuracy 80 WTH_2021.wtb WTH_2022.wtb WTH_2023.wtb
    .venv/bin/python -m tests.benchmarks.coach.accuracy 20

With no file, the games are casual ones. Leave out the years that `fitting` was given.
"""

import statistics
import sys
import time
from collections import Counter
from random import Random

from rich.progress import track

from outflank_ai_worker.coaching import explained
from outflank_engine import Searcher
from outflank_engine.learning import review
from tests.benchmarks.coach import games

DEEPER = 50
# Searching that far takes a minute for every few mistakes.
MOST_SEARCHED_AGAIN = 60


class Watched(Searcher):
    """Notes how far the review searched each move."""

    def __init__(self):
        super().__init__()
        self.nodes = {}

    def analyst(self):
        analyst = super().analyst()
        worth = analyst.worth

        def noting(move, nodes):
            self.nodes[move] = nodes
            return worth(move, nodes)

        analyst.worth = noting
        return analyst


def find_mistakes(searcher, some):
    mistakes, seconds = [], []
    for game in track(some, "Reviews"):
        started = time.process_time()
        mistakes += [each for each in games.reviewed(searcher, game) if each[2].HasField("advice")]
        seconds.append(time.process_time() - started)
    print(f"A review: median {statistics.median(seconds):.1f} CPU s, at most {max(seconds):.1f}")
    return mistakes


def swap(searcher, mistakes):
    right = [{each.kind for each in move.explanation.reasons} for _, _, move in mistakes]
    wrong = []
    for before, square, move in track(mistakes, "Swaps"):
        swapped = explained(searcher, before.play(move.squares[:2]), before.play(square))
        wrong.append({each.kind for each in swapped.reasons})
    shares = [statistics.fmean(map(bool, each)) for each in (right, wrong)]
    print(f"{len(mistakes)} mistakes: {shares[0]:.1%} have a reason; swapped, {shares[1]:.1%}")
    rightly, wrongly = (Counter(kind for each in some for kind in each) for some in (right, wrong))
    for kind, _ in (rightly + wrongly).most_common():
        print(f"  {kind}: {rightly[kind]} against the mistake, {wrongly[kind]} against the best")


def search_again(searcher, mistakes):
    estimated = [each for each in mistakes if not each[2].exact]
    sample = Random(1).sample(estimated, min(len(estimated), MOST_SEARCHED_AGAIN))
    analyst, still = Searcher().analyst(), 0
    for before, square, move in track(sample, "Deeper"):
        played, best = before.play(square), before.play(move.squares[:2])
        nodes = DEEPER * searcher.nodes[played]
        still += analyst.worth(best, nodes) - analyst.worth(played, nodes) >= review.MISTAKE_DISCS
    print(f"{len(mistakes) - len(estimated)} are solved. Of the other {len(estimated)},", end=" ")
    print(f"{still} of {len(sample)} are still mistakes at {DEEPER} times the search")


def main(count, files):
    searcher = Watched()
    some = games.from_files(files, count) if files else list(games.casual(range(count)))
    mistakes = find_mistakes(searcher, some)
    swap(searcher, mistakes)
    search_again(searcher, mistakes)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
