from collections import Counter
from itertools import islice

import pytest

from outflank_engine import Searcher
from outflank_engine.learning import facts, mining, puzzles
from outflank_engine.learning.ideas import Theme
from outflank_engine.records import Record
from outflank_engine.rules import Colour
from tests.support.data import EDGE_GAMES, squares

SHIPPED = puzzles.shipped()


def outcome_for(colour, position):
    """By plain minimax on the rules, sharing nothing with the solver."""
    if position.to_move is None:
        return facts.outcome(position.discs(colour) - position.discs(colour.opponent))
    goal = 1 if position.to_move is colour else -1
    results = set()
    for square in position.legal_moves:
        results.add(outcome_for(colour, position.play(square).position))
        if goal in results:
            return goal
    return 0 if 0 in results else -goal


def test_there_is_a_different_puzzle_for_every_day_of_a_year_in_each_grade_by_turns():
    assert len({each.position for each in SHIPPED}) == len(SHIPPED) >= 365
    assert len(set(Counter(each.difficulty for each in SHIPPED).values())) == 1
    assert {each.position.to_move for each in SHIPPED} == set(Colour)


def test_every_puzzle_has_exactly_one_move_that_reaches_its_goal():
    searcher = Searcher()
    for puzzle in SHIPPED:
        best, *others = searcher.values(puzzle.position, seconds=0)
        assert (best.square, best.score, best.exact) == (puzzle.solution, puzzle.score, True)
        assert puzzle.score >= 0
        assert all(facts.outcome(each.score) < facts.outcome(best.score) for each in others)


def test_plain_minimax_agrees_on_the_short_ones():
    short = [each for each in SHIPPED if facts.empties(each.position) <= 7]
    assert len(short) > 100
    for puzzle in short:
        start, goal = puzzle.position, facts.outcome(puzzle.score)
        results = {
            each: outcome_for(start.to_move, start.play(each).position)
            for each in start.legal_moves
        }
        assert [each for each in results if results[each] >= goal] == [puzzle.solution]


@pytest.mark.parametrize("puzzle", SHIPPED[:6], ids=str)
def test_perfect_replies_hold_the_solver_to_the_score_and_a_wrong_move_is_refuted(puzzle):
    searcher, start, moves = Searcher(), puzzle.position, [puzzle.solution]
    side = start.to_move
    for wrong in set(start.legal_moves) - {puzzle.solution}:
        tried = puzzles.attempt(searcher, start, [wrong])
        end = Record((wrong, *tried.line), start).end
        assert (tried.is_right, end.to_move) == (False, None)
        lead = end.discs(side) - end.discs(side.opponent)
        assert facts.outcome(lead) == facts.outcome(tried.score) < facts.outcome(puzzle.score)
    while True:
        tried = puzzles.attempt(searcher, start, moves)
        assert (tried.is_right, tried.score) == (True, puzzle.score)
        if tried.is_over:
            break
        moves += tried.line
        moves.append(searcher.values(Record(tuple(moves), start).end, seconds=0)[0].square)


def test_a_game_that_was_thrown_away_with_two_squares_left_gives_its_loser_a_puzzle():
    game = Record(tuple(squares(EDGE_GAMES["corners_but_lost"]["moves"])))
    number, puzzle = puzzles.missed(Searcher(), game, is_black=True)
    assert (number, puzzle.solution, puzzle.score) == (59, "e2", 4)
    assert puzzle.is_slight
    assert not any(each.is_slight for each in SHIPPED)


def test_mining_is_repeatable_and_its_lines_can_be_read_back():
    first, again = (list(islice(mining.endings(5), 3)) for _ in range(2))
    assert first == again
    assert [each.difficulty for each in first] == list(puzzles.Difficulty)
    assert [puzzles.parse(str(each)) for each in first] == first


def test_each_day_has_a_puzzle_of_each_grade():
    for day in (0, 1, 243, 20_818):
        assert all(SHIPPED[n - 1].difficulty is it for it, n in puzzles.daily(day).items())


def test_every_theme_has_puzzles():
    counts = Counter(it for each in puzzles.numbered().values() for it in each.topics)
    assert min(counts[each] for each in (*Theme, "ending", "midgame")) >= 20


def test_a_midgame_has_every_moves_value_and_one_far_above_the_rest():
    midgames = puzzles.shipped("midgames")
    assert len({each.position for each in midgames}) == len(midgames) >= 200
    for puzzle in midgames:
        best, second, *_ = puzzle.scores.values()
        assert puzzle.scores.keys() == set(puzzle.position.legal_moves)
        assert (best - second >= mining.GAP_DISCS, second < 0 <= best) == (True, True)


@pytest.mark.slow
def test_expert_finds_the_answer_to_every_midgame():
    searcher = Searcher()
    for puzzle in puzzles.shipped("midgames"):
        assert searcher.values(puzzle.position, seconds=0)[0].square == puzzle.solution


def test_a_midgame_takes_one_move_and_shows_what_follows():
    searcher, puzzle = Searcher(), puzzles.shipped("midgames")[0]
    for square, score in puzzle.scores.items():
        tried = puzzles.attempt(searcher, puzzle.position, [square])
        assert (tried.is_right, tried.score) == (square == puzzle.solution, score)
        assert len(Record((square, *tried.line), puzzle.position).positions()) > 2
    moves, _ = puzzles.solution(searcher, puzzle.position)
    with pytest.raises(ValueError, match="one move"):
        puzzles.attempt(searcher, puzzle.position, moves[:3])
