"""The evaluation's error against exact scores, on tournament games that it has never seen."""

import argparse
import math
import time
from pathlib import Path
from random import Random
from statistics import fmean

from outflank_engine import native
from outflank_engine.expert import Expert
from outflank_engine.match import read_opening
from outflank_engine.rules import sides

GAMES = Path(__file__).parents[3] / "shared/data/wthor/WTH_2023.wtb"


def tournament_games():
    data = GAMES.read_bytes()
    for at in range(16, len(data), 68):
        codes = filter(None, data[at + 8 : at + 68])
        yield read_opening("".join(f"{' abcdefgh'[code % 10]}{code // 10}" for code in codes))


def describe(errors):
    return f"{fmean(map(abs, errors)):.1f} mean, {math.sqrt(fmean(e * e for e in errors)):.1f} RMS"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300, help="for each number of empties")
    parser.add_argument("--empties", type=int, nargs="+", default=[12, 16, 20])
    options = parser.parse_args()
    if not GAMES.is_file():
        parser.error("the WTHOR games are not in ../shared/data")
    games, evaluate = list(tournament_games()), native.shipped_weights(native.builds()[0]).evaluate
    expert = Expert()
    for empties in options.empties:
        positions = [game[59 - empties].position for game in games if len(game) > 60 - empties]
        static, searched, seconds = [], [], []
        for position in Random(empties).sample(positions, options.positions):
            started = time.process_time()
            truth = expert.solve(position).score
            seconds.append(time.process_time() - started)
            static.append(evaluate(*sides(position)) - truth)
            # A fresh table, or the search would find what the solver left in it.
            searched.append(Expert().think(position, max_depth=4, exact_empties=0)[0].score - truth)
        print(
            f"{empties} empties: error {describe(static)}; at depth 4 {describe(searched)}; "
            f"solved in {fmean(seconds):.3f} CPU-seconds, at most {max(seconds):.3f}"
        )


if __name__ == "__main__":
    main()
