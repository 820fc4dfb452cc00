from random import Random
from statistics import fmean

import pytest

from outflank_engine import Level, Position, Searcher, book, strong, xot
from outflank_engine.expert import Expert
from outflank_engine.match import play_game, position_after, read_opening


@pytest.mark.parametrize("level", strong.HABITS)
def test_variety_never_spoils_the_ending(searcher, random_position, level):
    position = random_position(14, 5)
    scores = {value.square: value.score for value in searcher.values(position, seconds=0)}
    played = {searcher.choose(position, level, seed=seed).square for seed in range(10)}
    assert {scores[square] for square in played} == {max(scores.values())}


@pytest.mark.parametrize("level", strong.HABITS)
def test_book_games_differ_and_keep_to_sound_moves(searcher, level):
    ends = set()
    for seed in range(30):
        random, position = Random(seed), Position.start()
        while known := book.values(position):
            choice = searcher.choose(position, level, seed=random.getrandbits(32))
            assert choice in known
            assert known[0].score - choice.score <= strong.BOOK_MARGIN
            position = position.play(choice.square).position
        ends.add(book.page_of(position)[0])
    assert len(ends) >= 15


def test_without_the_book_the_first_move_is_searched():
    assert Searcher(use_book=False).choose(Position.start(), Level.EXPERT, seconds=0).nodes > 0


@pytest.mark.parametrize("level", strong.HABITS)
def test_only_a_lead_beyond_the_safe_one_is_spent_on_variety(searcher, random_position, level):
    given = {True: [], False: []}
    for seed in range(60):
        position = random_position(36, seed)
        values = {each.square: each.score for each in searcher.values(position, seconds=0)}
        choice, best = searcher.choose(position, level, seconds=0, seed=seed), max(values.values())
        given[best > strong.HABITS[level].safe_lead].append(best - values[choice.square])
    assert max(given[False]) < 2 < max(given[True])


def test_thrift_gives_a_close_choice_more_of_the_limit_than_a_clear_one():
    expert, limit, spent = Expert(), 1_000_000, {True: [], False: []}

    def move(game):
        position = position_after(game)
        if 10 <= len(game) < 24 and len(position.legal_moves) > 1:
            first, second, *_ = expert.think(position, every_move=True, max_depth=10)
            expert.forget()
            (best,) = expert.think(position, nodes=limit, thrifty=True)
            if not 1 <= (gap := first.score - second.score) <= 4:
                spent[gap < 1].append(best.nodes)
        return expert.think(position, max_depth=10, exact_empties=0)[0].square

    for opening in xot.shipped()[:4]:
        play_game(move, move, read_opening(opening))
    close, clear = fmean(spent[True]), fmean(spent[False])
    assert 2 * clear < close < limit / 2
