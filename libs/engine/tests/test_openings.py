import re

import pytest

from outflank_engine.learning import openings
from outflank_engine.records import Record
from tests.support.data import ROOT, shared, squares


def name(transcript):
    game = Record(tuple(squares(transcript.lower())))
    return openings.name(game.positions())


def test_there_are_forty_names_each_for_a_position_of_its_own():
    assert [name(line) for line in openings.LINES.values()] == list(openings.LINES)
    assert len(openings.LINES) >= 40


@pytest.mark.parametrize("line", ["f5d6c3d3c4", "c4e3f6e6f5", "e6f4c3c4d3", "d3c5f6f5e6"])
def test_an_opening_is_known_in_each_orientation(line):
    assert name(line) == "Tiger"


def test_a_game_keeps_the_last_name_that_it_passed():
    assert [name(line) for line in ("", "f5", "f5d6c7", "f5d6c3d3c4f4f3")] == [
        None,
        None,
        "Perpendicular Opening",
        "Tiger",
    ]


def test_the_site_has_each_name_in_japanese():
    catalogue = (ROOT / "web/src/text/ja/pages/openings.ts").read_text()
    assert re.findall(r'(?m)^  "?(.+?)"?: "', catalogue) == list(openings.LINES)


def test_the_names_agree_with_an_independent_list():
    listed = re.findall(r"(?m)^(\w+) +(.+)$", shared("openings/zebra-openings.txt").read_text())
    agreed = {
        ours for line, theirs in listed if (ours := name(line)) and ours.lower() in theirs.lower()
    }
    assert agreed == set(openings.LINES)
