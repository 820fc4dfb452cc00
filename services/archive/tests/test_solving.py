from random import Random
from statistics import correlation, fmean

import pytest

from outflank.archive.v1 import training_pb2 as pb
from outflank_archive.training import solving
from outflank_contracts.banks import DAY_MS
from outflank_engine.learning import puzzles


def newcomer():
    return pb.Solver(rating=solving.NEWCOMER)


def is_solved(random, strength, hardness):
    return random.random() < 1 / (1 + 10 ** ((hardness - strength) / 400))


@pytest.mark.parametrize("strength", [1000, 1800])
def test_a_solver_is_brought_to_their_own_level_and_sees_no_puzzle_twice(strength):
    random, solver, results = Random(1), newcomer(), {}
    for _ in range(80):
        number = solving.matching(solver, results.keys(), {}, "", random)
        results[number] = is_solved(random, strength, solving.guess(number).value)
        solving.rate(solver, solving.guess(number), results[number])
    assert len(results) == solver.tried == 80
    assert solver.rating.value == pytest.approx(strength, abs=150)
    assert 0.5 < fmean(list(results.values())[20:]) < 0.85


def test_attempts_correct_a_puzzles_first_guess():
    random, hardness, found = Random(1), range(900, 2100, 100), []
    for each in hardness:
        rating = solving.guess(1)
        for _ in range(60):
            strength = random.uniform(900, 2000)
            solver = pb.Solver(rating={"value": strength, "deviation": 80, "volatility": 0.09})
            _, rating = solving.rate(solver, rating, is_solved(random, strength, each))
        found.append(rating.value)
    assert correlation(hardness, found) > 0.95


def test_a_miss_ends_a_streak_and_the_best_one_stays():
    solver = newcomer()
    for result in (True, True, False, True):
        solving.rate(solver, solving.guess(1), result)
    assert (solver.streak, solver.best_streak, solver.solved, solver.tried) == (1, 2, 3, 4)


def test_a_newcomer_gets_easy_ones_every_day_and_keeps_the_one_that_they_began():
    shipped, strong = puzzles.numbered(), pb.Solver(rating={"value": 2000})
    firsts = [solving.matching(newcomer(), (), {}, "", Random(seed)) for seed in range(10)]
    dailies = [solving.daily(newcomer(), {}, day) for day in range(10)]
    assert {shipped[each].difficulty for each in firsts + dailies} == {"easy"}
    assert shipped[solving.daily(strong, {}, 9)].difficulty == "hard"
    assert solving.daily(strong, {dailies[9]: pb.Attempt(at=9 * DAY_MS)}, 9) == dailies[9]


def test_a_theme_that_is_used_up_starts_again():
    every = puzzles.numbered()
    assert (
        "diagonals" in every[solving.matching(newcomer(), every, {}, "diagonals", Random(1))].topics
    )
