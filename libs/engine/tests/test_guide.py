"""What the site's how-to-play page says of each of its boards is so."""

import json

import pytest

from outflank_engine import Searcher, bitboard
from outflank_engine.learning import facts, shapes
from outflank_engine.records import Record
from outflank_engine.rules import Colour, final_score
from tests.support.data import ROOT, squares

LESSONS = json.loads((ROOT / "web/src/features/guide/lessons.json").read_text())


def start(name):
    return Record(tuple(squares(LESSONS[name]["after"]))).end


def tries(name):
    return {square: start(name).play(square) for square in start(name).legal_moves}


def played_out(name, square):
    return Record((square, *squares(LESSONS[name]["replies"][square])), start(name)).end


def touch(one, other):
    return all(abs(ord(a) - ord(b)) <= 1 for a, b in zip(one, other, strict=True))


GOALS = {
    "placing": lambda move: len(move.flips) == 1,
    "lines": lambda move: sum(touch(move.square, each) for each in move.flips) >= 3,
    "chains": lambda move: LESSONS["chains"]["target"] in move.flips,
    "passing": lambda move: move.passed,
    "ending": lambda move: move.position.winner is Colour.BLACK and facts.empties(move.position),
    "corners": lambda move: (
        shapes.stable_edges(move.position.black, move.position.white).bit_count() > 1
    ),
    "beside": lambda move: not shapes.corner_moves(move.position.white, move.position.black),
    "mobility": lambda move: len(move.flips) == 1 and len(move.position.legal_moves) <= 3,
    "counting": lambda move: move.passed,
}


@pytest.mark.parametrize("name", LESSONS)
def test_the_answers_are_the_only_moves_of_black_that_reach_the_goal(name):
    assert start(name).to_move is Colour.BLACK
    reaching = [square for square, move in tries(name).items() if GOALS[name](move)]
    assert reaching == LESSONS[name]["answers"]


@pytest.mark.parametrize("name", ["corners", "beside", "mobility", "counting"])
def test_the_engine_would_follow_each_tip(name):
    assert [Searcher().values(start(name), seconds=0)[0].square] == LESSONS[name]["answers"]


def test_the_lure_would_flip_the_ringed_disc_only_if_flips_chained():
    lesson = LESSONS["chains"]
    lure = tries("chains")[lesson["lure"]]
    sides = lure.position.black, lure.position.white
    chained = [bitboard.names(bitboard.flips(*sides, bitboard.INDEX[each])) for each in lure.flips]
    assert any(lesson["target"] in each for each in chained)


def test_no_move_leaves_fewer_choices_than_the_quiet_one():
    choices = {square: len(move.position.legal_moves) for square, move in tries("mobility").items()}
    quiet = choices.pop(*LESSONS["mobility"]["answers"])
    assert quiet < min(choices.values())


def test_each_move_beside_a_corner_is_trapped_from_that_corner():
    lesson, moves = LESSONS["beside"], tries("beside")
    assert {*lesson["replies"], *lesson["answers"]} == set(moves)
    for square, corner in lesson["replies"].items():
        assert corner in bitboard.names(shapes.CORNERS)
        assert touch(square, corner)
        assert square in moves[square].position.play(corner).flips


def test_the_ending_is_played_out_perfectly_and_only_the_answer_wins():
    for value in Searcher().values(start("counting"), seconds=0):
        end = played_out("counting", value.square)
        assert (value.exact, value.score) == (True, final_score(end, Colour.BLACK))
        wins = value.square in LESSONS["counting"]["answers"]
        assert end.winner is (Colour.BLACK if wins else Colour.WHITE)
