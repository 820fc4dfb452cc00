import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outflank_engine import Position, bitboard, native

PERFT = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]
DIRECTIONS = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1) if right or down]


def naive_flips(cells, index):
    flipped = []
    for right, down in DIRECTIONS:
        x, y, run = index % 8 + right, index // 8 + down, []
        while 0 <= x < 8 and 0 <= y < 8 and cells[y * 8 + x] == "O":
            run.append(y * 8 + x)
            x, y = x + right, y + down
        if 0 <= x < 8 and 0 <= y < 8 and cells[y * 8 + x] == "X":
            flipped += run
    return sum(1 << square for square in flipped)


# The second alphabet makes the long runs that an even mix hardly ever has.
boards = st.sampled_from(["XO-", "XOOOOOO-"]).flatmap(
    lambda cells: st.binary(min_size=64, max_size=64).map(
        lambda draws: [cells[draw % len(cells)] for draw in draws]
    )
)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(boards)
def test_python_and_every_compiled_build_agree_with_a_naive_walk(cells):
    player, opponent = (sum(1 << i for i in range(64) if cells[i] == side) for side in "XO")
    expected = {index: naive_flips(cells, index) for index in range(64) if cells[index] == "-"}
    for generator in (bitboard, *native.builds()):
        assert {index: generator.flips(player, opponent, index) for index in expected} == expected
        assert generator.moves(player, opponent) == sum(1 << i for i in expected if expected[i])


def test_compiled_perft_matches_the_published_counts(build):
    start = Position.start()
    assert [build.perft(start.black, start.white, depth) for depth in range(10)] == PERFT


def python_perft(position, depth):
    if depth <= 0 or position.to_move is None:
        return 1
    if depth == 1:
        return len(position.legal_moves)
    moves = map(position.play, position.legal_moves)
    return sum(python_perft(move.position, depth - 1 - move.passed) for move in moves)


@pytest.mark.slow
def test_python_perft_matches_the_published_count_at_depth_nine():
    assert python_perft(Position.start(), 9) == PERFT[9]
