"""Fits and rewrites the coach's balance, and prints the chance of winning from a lead.

.venv/bin/python -m tests.benchmarks.coach.fitting 300 WTH_2005.wtb WTH_2019.wtb
"""

import json
import sys
from pathlib import Path

import numpy as np
from rich.progress import track

from outflank_contracts import squares
from outflank_engine import Searcher
from outflank_engine.learning import balance
from outflank_engine.learning.lines import Line
from outflank_engine.records import Record
from tests.benchmarks.coach import games

RIDGE = 3
# Beyond those that `accuracy` plays.
CASUAL_SEEDS = range(1000, 1040)


def logistic(rows, ridge=RIDGE):
    """The weights that make each row's sum most likely to be above 0."""
    rows = np.array(rows, float)
    weights = np.zeros(rows.shape[1])
    for _ in range(25):  # Newton's method
        doubt = 1 / (1 + np.exp(rows @ weights))
        curvature = (rows.T * doubt * (1 - doubt)) @ rows + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ doubt - ridge * weights)
    return weights


def weights_for(pairs):
    """From pairs of lines: a mistake's, and the best move's."""
    rows = {phase: [] for phase in balance.PHASES}
    for played, best in pairs:
        worse, better = balance.aspects(played), balance.aspects(best)
        rows[balance.phase(played)].append([better[name] - worse[name] for name in better])
    return {
        phase: dict(zip(better, logistic(some).round(2).tolist(), strict=True))
        for phase, some in rows.items()
    }


def spreads(leads):
    """From the empty squares and the eventual winner's lead, for each ten moves."""
    return {
        most: 1 / logistic([[lead] for at, lead in leads if most - 10 < at <= most], ridge=1)[0]
        for most in range(10, 60, 10)
    }


def main(count, files):
    searcher, pairs, leads = Searcher(), [], []
    tournament_games = games.from_files(files, count)
    for game in track([*tournament_games, *games.casual(CASUAL_SEEDS)], "Reviews"):
        winner = game.end.winner if game in tournament_games else None
        for before, _, move in games.reviewed(searcher, game):
            if winner:
                sign = 1 if before.to_move is winner else -1
                leads.append((move.empties, sign * move.tenths[0] / 10))
            if move.HasField("advice"):
                lines = move.explanation.played_line, move.explanation.instead_line
                records = (Record(tuple(squares.split(each)), before) for each in lines)
                pairs.append([Line(tuple(each.replay())) for each in records])
    file = Path(balance.__file__).with_suffix(".json")
    file.write_text(json.dumps(weights_for(pairs), indent=2) + "\n")
    for most, spread in spreads(leads).items():
        print(f"With up to {most} squares empty, a lead of {spread:.1f} wins 73% of games")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
