"""Glicko-2, step by step as in Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

SCALE = 173.7178
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float
    deviation: float
    volatility: float


def rate(player: Rating, results: Sequence[tuple[Rating, float]], tau: float) -> Rating:
    """After one rating period. A result is an opponent and a score: 1, 0.5 or 0."""
    mu, phi = (player.value - 1500) / SCALE, player.deviation / SCALE
    information = surprise = 0.0
    for opponent, score in results:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (mu - (opponent.value - 1500) / SCALE)))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)

    sigma = _volatility(player.volatility, phi, 1 / information, surprise / information, tau)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
    return Rating(1500 + SCALE * (mu + phi**2 * surprise), SCALE * phi, sigma)


def rest(player: Rating, periods: int) -> Rating:
    """After rating periods without a game, in which only the doubt grows."""
    deviation = math.hypot(player.deviation, SCALE * player.volatility * math.sqrt(periods))
    return player._replace(deviation=deviation)


def _volatility(sigma: float, phi: float, variance: float, delta: float, tau: float) -> float:
    start, spread = math.log(sigma**2), phi**2 + variance

    def slope(x: float) -> float:
        grown = spread + math.exp(x)
        return math.exp(x) * (delta**2 - grown) / (2 * grown**2) - (x - start) / tau**2

    if delta**2 > spread:
        other = math.log(delta**2 - spread)
    else:
        other = start - tau
        while slope(other) < 0:
            other -= tau
    return math.exp(_root(slope, start, other) / 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """The Illinois method."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
