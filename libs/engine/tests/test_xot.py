from itertools import islice

import pytest

from outflank_engine import Position, xot
from outflank_engine.expert import Expert
from outflank_engine.learning.symmetry import images


def end_of(opening):
    position = Position.start()
    for at in range(0, len(opening), 2):
        position = position.play(opening[at : at + 2]).position
    return position


@pytest.mark.slow
def test_the_list_has_thousands_of_eight_move_openings_to_distinct_positions():
    openings = xot.shipped()
    assert {len(each) for each in openings} == {16}
    distinct = {min((it.black, it.white) for it in images(end_of(each))) for each in openings}
    assert len(distinct) == len(openings) >= 3000


@pytest.mark.slow
def test_the_script_finds_the_list_that_is_shipped():
    assert tuple(islice(xot.find(seed=1), 3)) == xot.shipped()[:3]


@pytest.mark.slow
def test_they_are_level_at_a_depth_that_did_not_choose_them():
    expert = Expert()  # an even depth, as theirs were
    scores = [expert.think(end_of(each), max_depth=18)[0].score for each in xot.shipped()[::160]]
    assert sum(abs(score) <= 2 for score in scores) >= len(scores) - 1
    assert abs(expert.think(end_of("f5f6e6f4g5g6g7h8"), max_depth=18)[0].score) > 2
