import pytest

from outflank_contracts import pools
from outflank_contracts.terms import XOT, Clock, Days, NoLimit, Terms, TurnTimer


def test_each_pool_is_nearest_to_itself():
    assert [pools.nearest(terms) for terms in pools.POOLS.values()] == list(pools.POOLS)


@pytest.mark.parametrize(
    ("terms", "pool"),
    [
        (Terms(Clock(30, 0)), "bullet"),
        (Terms(Clock(120, 0)), "bullet"),
        (Terms(Clock(60, 5)), "blitz"),
        (Terms(Clock(180, 2)), "blitz"),
        (Terms(Clock(1200, 0)), "rapid"),
        (Terms(NoLimit()), "rapid"),
        (Terms(TurnTimer(5, True)), "turn"),
        (Terms(Clock(60, 0), opening=XOT), "xot"),
        (Terms(Days(1), opening=XOT), "correspondence"),
    ],
)
def test_other_terms_count_in_the_nearest(terms, pool):
    assert pools.nearest(terms) == pool
