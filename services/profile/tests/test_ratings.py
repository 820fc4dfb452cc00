import pytest

from outflank.player.v1.player_pb2 import Rating
from outflank.profile.v1.progress_pb2 import Progress
from outflank_contracts import glicko
from outflank_profile import ratings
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


def test_the_deviation_grows_with_each_idle_week_up_to_a_newcomers():
    settled = Rating(value=1700, deviation=75, volatility=0.09, at=NOW)
    idle = [ratings.as_of(settled, NOW + time) for time in (WEEK - 1, WEEK, 27 * WEEK, 9999 * WEEK)]
    assert [round(each.deviation, 1) for each in idle] == [75, 76.6, 110.6, 500]
    assert [each.provisional for each in idle] == [False, False, True, True]
    assert {each.value for each in idle} == {1700}


def test_idle_weeks_that_an_opponents_rating_already_shows_are_not_counted_again():
    stored, later = Rating(value=1700, deviation=75, volatility=0.09, at=NOW), NOW + 40 * WEEK + 5
    shown = ratings.as_of(stored, later - 3 * WEEK - 9)
    from_shown, from_stored = (ratings.after_game(stored, it, 1, later) for it in (shown, stored))
    assert from_shown.value == pytest.approx(from_stored.value)


@pytest.mark.parametrize("deviation", [45, 75, 109.99])
def test_the_moment_at_which_an_idle_rating_turns_provisional_is_known_ahead(deviation):
    progress = Progress(rating=Rating(value=1700, deviation=deviation, volatility=0.09, at=NOW))
    at = ratings.turns_provisional_at(progress, NOW + 5)
    before, after = (ratings.as_of(progress.rating, each) for each in (at - 1, at))
    assert (before.provisional, after.provisional) == (False, True)
    assert ratings.turns_provisional_at(progress, at) is None
