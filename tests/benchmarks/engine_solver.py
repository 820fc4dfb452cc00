"""Solves tournament endings with each build, and beside Zebra or on several threads if asked.

They all take each position in turn, and must agree on its score.
"""

import argparse
import re
import subprocess
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

from outflank_engine import native
from outflank_engine.expert import Expert
from outflank_engine.rules import sides
from tests.benchmarks.engine_evaluation import GAMES, tournament_games


def zebra(program, position):
    """The score, nodes and seconds, by its own report. It reads its weights from its own folder."""
    mover, other = sides(position)
    board = "".join("X" if mover >> at & 1 else "O" if other >> at & 1 else "-" for at in range(64))
    with tempfile.TemporaryDirectory() as folder:
        script, result = Path(folder, "position"), Path(folder, "result")
        script.write_text(f"{board} X\n")
        flags = ["-n", "1", "-b", "0", "-e", "0", "-script", script, result]
        output = subprocess.check_output([program, *flags], cwd=program.parent, text=True)
        own, theirs = map(int, re.search(r"(\d+) - +(\d+)", result.read_text()).groups())
    seconds = float(re.search(r"Total time:\s+([\d.]+)", output)[1])
    return own - theirs, int(re.search(r"Total nodes:\s+(\d+)", output)[1]), seconds


def ours(build, threads=1):
    expert = Expert(build)
    expert.set_threads(threads)

    def solve(position):
        started = time.perf_counter()
        best = expert.solve(position)
        return best.score, best.nodes, time.perf_counter() - started

    return solve


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=5, help="for each number of empties")
    parser.add_argument("--empties", type=int, nargs="+", default=range(20, 27))
    parser.add_argument("--builds", type=int, default=2, help="how many, the fastest first")
    parser.add_argument("--threads", type=int, help="also run the fastest on this many")
    parser.add_argument("--zebra", type=lambda path: Path(path).resolve(), help="a built scrzebra")
    options = parser.parse_args()
    if not GAMES.is_file():
        parser.error("the WTHOR games are not in ../shared/data")
    builds = native.builds()[: options.builds]
    solvers = {build.__name__.rpartition("_")[2]: ours(build) for build in builds}
    if options.threads:
        solvers[f"{options.threads} threads"] = ours(builds[0], options.threads)
    if options.zebra:
        solvers["Zebra"] = partial(zebra, options.zebra)

    games, results = list(tournament_games()), defaultdict(list)
    for empties in options.empties:
        positions = [game[59 - empties].position for game in games if len(game) > 60 - empties]
        for position in Random(empties).sample(positions, options.positions):
            found = {name: solve(position) for name, solve in solvers.items()}
            if len({score for score, _, _ in found.values()}) > 1:
                raise SystemExit(f"The scores of {position} differ: {found}")
            for name, result in found.items():
                results[name].append(result)
        report(f"{empties} empties", {n: it[-options.positions :] for n, it in results.items()})
    report("In all", results)


def report(title, results):
    print(title)
    seconds = {name: sum(took for _, _, took in each) for name, each in results.items()}
    first = next(iter(seconds.values()))
    for name, each in results.items():
        nodes, ratio = sum(nodes for _, nodes, _ in each), seconds[name] / first
        print(
            f"  {name:10} {seconds[name]:7.2f} s {nodes / 1e6:7.0f}M nodes {ratio:6.2f}", flush=True
        )


if __name__ == "__main__":
    main()
