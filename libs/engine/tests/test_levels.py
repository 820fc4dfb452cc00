from itertools import pairwise
from random import Random

import pytest

from outflank_engine import Level, Position
from outflank_engine.match import Tally, play_game, play_match, position_after, transcript


def player(searcher, level):
    random = Random(level.value)

    def move(game):
        seed = random.getrandbits(32)
        return searcher.choose(position_after(game), level, seconds=0, seed=seed).square

    return move


def corner_grabber(game):
    position = position_after(game)
    return max(
        position.legal_moves,
        key=lambda square: (square in ("a1", "h1", "a8", "h8"), len(position.play(square).flips)),
    )


def score(first, second, games):
    return Tally(list(play_match(first, second, [()] * (games // 2)))).score


# Master needs its time to beat Expert, so that is left to the benchmark.
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(Level))[:-1])
@pytest.mark.slow
def test_each_level_beats_the_one_below(searcher, weaker, stronger):
    games = {Level.EXPERT: 4, Level.HARD: 20}.get(stronger, 200)
    assert score(player(searcher, stronger), player(searcher, weaker), games) >= 0.75


@pytest.mark.slow
def test_taking_corners_and_many_discs_beats_beginner_and_is_a_match_for_easy(searcher):
    assert score(corner_grabber, player(searcher, Level.BEGINNER), 200) > 0.6
    assert 0.3 <= score(corner_grabber, player(searcher, Level.EASY), 200) <= 0.6


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.EASY, Level.NORMAL, Level.HARD])
def test_no_game_is_repeated_against_a_fixed_opponent(searcher, level):
    computer = player(searcher, level)
    assert len({transcript(play_game(corner_grabber, computer)) for _ in range(20)}) == 20


def test_beginner_picks_every_legal_move_about_equally_often(searcher):
    start = Position.start()
    picks = [searcher.choose(start, Level.BEGINNER, seed=seed).square for seed in range(2000)]
    assert all(430 < picks.count(square) < 570 for square in start.legal_moves)


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.EASY, Level.NORMAL, Level.HARD])
def test_a_seed_repeats_a_choice(searcher, random_position, level):
    position = random_position(35, 0)
    assert len({searcher.choose(position, level, seed=7) for _ in range(5)}) == 1
