import sys
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path

import pytest

from outflank_engine import Level, Position, Searcher
from outflank_engine.errors import Cancelled, GameOver
from tests.support.waiting import until

FINISHED = Position(black=0b111, white=0, to_move=None)


@cache
def minimax(position, colour):
    if position.to_move is None:
        lead = position.discs(colour) - position.discs(colour.opponent)
        empties = 64 - (position.black | position.white).bit_count()
        return lead + empties * ((lead > 0) - (lead < 0))
    scores = [minimax(position.play(square).position, colour) for square in position.legal_moves]
    return max(scores) if position.to_move == colour else min(scores)


@pytest.mark.parametrize("level", Level)
def test_every_level_plays_a_whole_legal_game(searcher, level):
    position, moves = Position.start(), 0
    while position.to_move:
        choice = searcher.choose(position, level, seconds=0, seed=moves)
        assert (choice.score is None) == (level is Level.BEGINNER)
        position, moves = position.play(choice.square).position, moves + 1
    assert moves >= 9


@pytest.mark.parametrize("empties", range(1, 9))
def test_exact_values_equal_plain_minimax(searcher, random_position, empties):
    for seed in range(12):
        position = random_position(empties, seed)
        expected = {
            square: minimax(position.play(square).position, position.to_move)
            for square in position.legal_moves
        }
        values = searcher.values(position, seconds=0)
        assert {value.square: value.score for value in values} == expected
        for level in (Level.HARD, Level.EXPERT):
            choice = searcher.choose(position, level)
            assert choice.exact
            assert choice.score == expected[choice.square] == max(expected.values())


def test_no_time_at_all_leaves_expert_its_floor_and_its_exact_ending(searcher, random_position):
    midgame = searcher.choose(random_position(40, 1), Level.EXPERT, seconds=0)
    assert (midgame.depth, midgame.exact) == (10, False)
    assert searcher.choose(random_position(20, 1), Level.EXPERT, seconds=0).exact


def test_values_cover_every_move_best_first(searcher, random_position):
    position = random_position(40, 2)
    values = searcher.values(position, seconds=0)
    assert sorted(value.square for value in values) == sorted(position.legal_moves)
    scores = [value.score for value in values]
    assert scores == sorted(scores, reverse=True)


def test_a_finished_game_has_no_move_to_choose_and_no_values(searcher):
    assert searcher.values(FINISHED, seconds=1) == ()
    for level in Level:
        with pytest.raises(GameOver):
            searcher.choose(FINISHED, level)


def test_a_cancel_from_another_thread_stops_only_the_running_search(random_position):
    searcher, position = Searcher(), random_position(44, 3)
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(searcher.values, position, seconds=3600)
        while not wait([search], timeout=0.01).done:
            searcher.cancel()
    with pytest.raises(Cancelled):
        search.result()
    searcher.cancel()
    assert searcher.choose(position, Level.EXPERT, seconds=0).square in position.legal_moves


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the threads in /proc")
def test_threads_join_a_search_and_leave_it_when_told(random_position):
    def threads():
        return {each.name for each in Path("/proc/self/task").iterdir()}

    searcher = Searcher()
    searcher.set_threads(3)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        before = threads()
        search = pool.submit(searcher.values, random_position(44, 3), seconds=3600)
        try:
            until(lambda: len(threads() - before) == 2)
            searcher.set_threads(1)
            until(lambda: not threads() - before)
            assert not search.done()
        finally:
            searcher.cancel()


@pytest.mark.parametrize("level", Level)
def test_openings_vary(searcher, level):
    position = Position.start().play("f5").position
    replies = {searcher.choose(position, level, seconds=0, seed=seed).square for seed in range(99)}
    assert len(replies) > 1
