from typing import get_args

import pytest

from outflank_engine.learning.ideas import THEMES, Kind, Theme
from outflank_engine.records import Ending, Fault, Part
from outflank_gateway.analysis import schema as analysis
from outflank_gateway.puzzles import schema as puzzles
from outflank_gateway.records import schema as records


@pytest.mark.parametrize("words", [Fault, Ending, Part])
def test_the_api_knows_every_word_that_records_use(words):
    assert set(words) == set(get_args(getattr(records, words.__name__)))


def test_the_api_knows_every_reason_of_the_coach():
    assert set(Kind) == set(get_args(analysis.ReasonKind))


def test_the_api_knows_every_theme_and_every_reason_has_one():
    assert set(Theme) == set(get_args(puzzles.Theme))
    assert THEMES.keys() == set(Kind)
