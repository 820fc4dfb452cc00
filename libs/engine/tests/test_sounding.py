import pytest

from outflank_engine import sounding
from outflank_engine.expert import Expert
from outflank_engine.records import Record
from tests.support.data import EDGE_GAMES, squares

GAME = Record(tuple(squares(EDGE_GAMES["five_passes"]["moves"])))


@pytest.fixture(scope="module")
def expert():
    return Expert()


def test_in_an_ending_every_move_loses_just_what_the_solver_says(expert):
    passes = 0
    for position in GAME.positions()[46:-1]:
        solved = sounding.values(expert, position, 1, 64)
        for square, value in solved.items():
            found = sounding.sound(expert, position, square)
            assert (found.lead, found.lead - found.loss) == (max(solved.values()), value)
            passes += position.play(square).passed
    assert passes


def test_a_sounding_owes_nothing_to_earlier_searches(expert):
    position = GAME.positions()[24]
    first = [sounding.sound(expert, position, each) for each in position.legal_moves]
    expert.think(position, max_depth=13)
    assert [sounding.sound(expert, position, each) for each in position.legal_moves] == first
    assert min(each.loss for each in first) == 0 < max(each.loss for each in first)
