from dataclasses import replace
from itertools import chain
from pathlib import Path

import pytest

from outflank_engine import bitboard, native, obf
from outflank_engine.expert import Expert
from outflank_engine.match import position_after, read_opening
from outflank_engine.rules import sides

FFO = Path(__file__).parents[4] / "shared/data/ffo"


@pytest.mark.skipif(len(native.builds()) < 2, reason="this processor runs only the portable build")
@pytest.mark.parametrize(
    ("limits", "sizes"),
    [
        ({"max_depth": 7, "exact_empties": 18}, range(3, 60)),
        ({"nodes": 400_000, "min_depth": 1, "exact_empties": 0}, range(17, 25)),
    ],
)
def test_every_build_finds_the_same(random_position, limits, sizes):
    positions = [random_position(empties, empties) for empties in sizes]

    def found(expert):
        values = (expert.think(each, every_move=True, **limits) for each in positions)
        return [replace(value, nodes=0) for value in chain(*values)]

    *vectors, portable = (found(Expert(build)) for build in native.builds())
    assert vectors == [portable] * len(vectors)


@pytest.mark.parametrize(
    "empties", [*range(9, 13), *(pytest.param(each, marks=pytest.mark.slow) for each in (13, 14))]
)
def test_the_solver_agrees_with_plain_alpha_beta(build, random_position, empties):
    expert = Expert(build)
    for seed in range(6):
        position = random_position(empties, seed)
        for value in expert.think(position, every_move=True):
            index = bitboard.INDEX[value.square]
            assert value.score == build.casual_value(*sides(position), index, empties)[0]


@pytest.mark.skipif(not FFO.is_dir(), reason="the FFO suite is not in ../shared/data")
def test_every_move_of_the_first_ffo_positions_gets_its_published_score():
    expert = Expert()
    lines = [
        line for path in sorted(FFO.glob("*.obf")) for line in path.read_text().splitlines() if line
    ]
    for line in lines[:24]:
        published = dict(pair.strip().lower().split(":") for pair in line.split(";")[1:-1])
        values = expert.think(obf.read(line)[0], every_move=True)
        assert {value.square: f"{value.score:+.0f}" for value in values} == published


@pytest.mark.parametrize("threads", [2, 5])
def test_several_threads_find_the_same_scores_as_one(random_position, threads):
    alone, several = Expert(), Expert()
    several.set_threads(threads)
    for seed in range(4):
        position = random_position(20, seed)
        scores = {each.square: each.score for each in alone.think(position, every_move=True)}
        best = several.solve(position)
        assert best.exact
        assert best.score == scores[best.square] == max(scores.values())


@pytest.mark.parametrize(
    ("game", "square"),
    [
        ("d3c5b6f3f5c6c7c2b1b7", "a8"),
        ("d3e3f5c5c3g5b6a7c4", "c2"),
        ("c4c3e6c5b2e3c6d6f2b6", "a6"),
        ("e6d6c6f6c4c5g7c7", "c8"),
        ("c4c5c6c3e6d6b2f6", "g6"),
    ],
)
def test_a_wipeout_in_two_is_found_however_poor_it_looks(game, square):
    (best,) = Expert().think(position_after(read_opening(game)), max_depth=10)
    assert (best.square, best.score) == (square, 64)


def test_a_solve_owes_nothing_to_the_one_before(random_position):
    expert, position = Expert(), random_position(16, 0)
    first, second = expert.solve(position), expert.solve(position)
    assert second.nodes == pytest.approx(first.nodes, rel=0.2)


def test_the_evaluation_is_the_same_upside_down(build, random_position):
    evaluate = native.shipped_weights(build).evaluate
    for seed in range(20):
        discs = sides(random_position(30, seed))
        assert evaluate(*discs) == evaluate(*(int(f"{side:064b}"[::-1], 2) for side in discs))


def test_the_shipped_weights_predict_endings_to_within_a_few_discs(build, random_position):
    expert, evaluate = Expert(build), native.shipped_weights(build).evaluate
    positions = [random_position(14, seed) for seed in range(100)]
    errors = [evaluate(*sides(position)) - expert.solve(position).score for position in positions]
    assert sum(map(abs, errors)) / len(errors) < 8


def test_weights_of_the_wrong_size_are_refused(build):
    with pytest.raises(ValueError, match="weights file"):
        build.Weights(b"short")
