import pytest

from outflank.player.v1.player_pb2 import Rating
from outflank_profile import glicko, ratings
from outflank_profile.weeks import WEEK

NOW = 1_800_000_000_000


def test_glicko_2_reproduces_the_example_in_glickmans_paper():
    opponents = [(1400, 30, 1), (1550, 100, 0), (1700, 300, 0)]
    results = [(glicko.Rating(value, doubt, 0.06), score) for value, doubt, score in opponents]
    rated = glicko.rate(glicko.Rating(1500, 200, 0.06), results, tau=0.5)
    # The paper rounds at every step, and so arrives at 1464.06 where exact arithmetic has 1464.051.
    assert rated.value == pytest.approx(1464.06, abs=0.01)
    assert rated.deviation == pytest.approx(151.52, abs=0.005)
    assert rated.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_great_upset_raises_the_volatility():
    rated = glicko.rate(glicko.Rating(1200, 60, 0.09), [(glicko.Rating(2400, 60, 0.09), 1)], 0.75)
    assert rated.value > 1200
    assert rated.volatility > 0.09


def test_a_rating_is_provisional_until_its_deviation_falls_below_110():
    own, opponent = ratings.START, Rating(value=1500, deviation=60, volatility=0.09, at=NOW)
    for game in range(30):
        own = ratings.after_game(own, opponent, game % 2, NOW)
        assert own.provisional == (own.deviation >= 110)
    assert not own.provisional


def test_a_long_rest_makes_the_next_game_count_for_more():
    settled = Rating(value=1500, deviation=75, volatility=0.09, at=NOW)
    fresh, rusty = (ratings.after_game(settled, ratings.START, 1, NOW + n * WEEK) for n in (0, 104))
    assert (fresh.provisional, rusty.provisional) == (False, True)
    assert rusty.value > fresh.value
