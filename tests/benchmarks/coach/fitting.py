"""Fits the coach's balance, and the chance of winning from a lead."""

import numpy as np

from outflank_engine.learning import balance

RIDGE = 3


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
