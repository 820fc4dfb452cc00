import dataclasses
import doctest
import importlib
import json
import pickle
import pkgutil
from pathlib import Path

import pytest

import outflank_engine
from outflank_engine import Position
from outflank_engine.errors import (
    GameOver,
    ImpossiblePosition,
    NotASquare,
    NothingFlipped,
    SquareOccupied,
)
from outflank_engine.rules import Colour

EDGE_GAMES = json.loads((Path(__file__).parents[3] / "tests/data/edge-games.json").read_text())
START = Position.start()


def replay(transcript):
    position, moves = START, []
    for at in range(0, len(transcript), 2):
        moves.append(position.play(transcript[at : at + 2]))
        position = moves[-1].position
    return moves


@pytest.mark.parametrize("name", EDGE_GAMES)
def test_games_at_the_edges_of_the_rules_give_their_counts_and_passes(name):
    game = EDGE_GAMES[name]
    moves = replay(game["moves"])
    end = moves[-1].position
    assert (end.discs(Colour.BLACK), end.discs(Colour.WHITE)) == (game["black"], game["white"])
    assert (end.to_move is None) == game["finished"]
    assert [n for n, move in enumerate(moves, 1) if move.passed] == game["passes_after_move"]


@pytest.mark.parametrize(
    ("name", "winner"),
    [("shortest", "black"), ("corners_but_lost", "white"), ("draw", None), ("first_pass", None)],
)
def test_only_a_finished_game_with_unequal_counts_has_a_winner(name, winner):
    assert replay(EDGE_GAMES[name]["moves"])[-1].position.winner == winner


def test_a_move_in_upper_case_is_the_same_move():
    assert START.play("F5") == START.play("f5")


@pytest.mark.parametrize("text", ["", "f", "f9", "i5", "5f", " f5", "f5f6", "pass"])
def test_text_that_names_no_square_is_refused(text):
    with pytest.raises(NotASquare, match="a1 to h8"):
        START.play(text)


def test_an_occupied_square_is_refused():
    with pytest.raises(SquareOccupied, match="e4"):
        START.play("e4")


def test_a_move_that_encloses_nothing_is_refused():
    with pytest.raises(NothingFlipped, match="f4"):
        START.play("f4")


def test_nothing_can_be_played_after_the_end():
    end = replay(EDGE_GAMES["shortest"]["moves"])[-1].position
    assert end.legal_moves == ()
    with pytest.raises(GameOver):
        end.play("a1")


@pytest.mark.parametrize(
    ("black", "white", "to_move", "cause"),
    [
        (0b11, 0b10, Colour.BLACK, "Both colours have a disc on b1"),
        (-1, 0, None, "bitboard"),
        (0, 1 << 64, None, "bitboard"),
        (0b01, 0b10, Colour.WHITE, "White is to move, but has no move"),
        (0b01, 0b10, None, "not over"),
        (0b10, 0b01, None, "not over"),
        (0b01, 0b10, "green", "not a Colour"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(black, white, to_move, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        Position(black, white, to_move)


def test_positions_are_immutable_values():
    played = START.play("f5").position
    built = Position(played.black, played.white, played.to_move)
    assert {played} == {built}
    assert pickle.loads(pickle.dumps(played)).legal_moves == built.legal_moves
    with pytest.raises(dataclasses.FrozenInstanceError):
        played.black = 0


def test_the_examples_in_the_docstrings_are_true():
    modules = pkgutil.iter_modules(outflank_engine.__path__, "outflank_engine.")
    results = [doctest.testmod(importlib.import_module(module.name)) for module in modules]
    assert sum(result.attempted for result in results) > 0
    assert not any(result.failed for result in results)
