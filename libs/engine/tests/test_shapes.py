import pytest

from outflank_engine import bitboard
from outflank_engine.learning import shapes
from outflank_engine.rules import Colour, Position, with_turn


def sides(*rows):
    cells = "".join(rows)
    return (sum(1 << at for at, mark in enumerate(cells) if mark == side) for side in "XO")


def seen(shape, *rows):
    return " ".join(bitboard.names(shape(*sides(*rows))))


@pytest.mark.parametrize(
    ("shape", "edge", "found"),
    [
        (shapes.stable_edges, "XXX-XX--", "a1 b1 c1"),
        (shapes.stable_edges, "OXXXXXX-", ""),
        (shapes.stable_edges, "OXXOXXXO", "b1 c1 e1 f1 g1"),
        (shapes.stable_edges, "XOX---XX", "a1 g1 h1"),
        (shapes.unbalanced_edges, "-XXXXX--", "b1 c1 d1 e1 f1"),
        (shapes.unbalanced_edges, "-XXXXXX-", ""),
        (shapes.unbalanced_edges, "OXXXXX--", ""),
        (shapes.wedges, "-OOXOO--", "d1"),
        (shapes.wedges, "-OOX-O--", ""),
        (shapes.wedges, "OOOXOOOO", ""),
        (shapes.c_squares, "-X----XO", "b1"),
    ],
)
def test_shapes_on_an_edge(shape, edge, found):
    assert seen(shape, edge) == found


def test_a_diagonal_is_held_from_an_x_square_until_the_other_side_cuts_it():
    rows = ["--------", "-X------", "--X-----", "---X----"]
    assert seen(shapes.held_diagonals, *rows) == "b2 c3 d4"
    assert seen(shapes.held_diagonals, *rows, "----O---") == ""
    assert seen(shapes.held_diagonals, "X-------", *rows[1:]) == ""


def touching(square, others):
    return {
        it
        for it in others
        if max(abs(ord(a) - ord(b)) for a, b in zip(square, it, strict=True)) == 1
    }


@pytest.mark.parametrize("empties", range(6, 56, 7))
def test_counts_agree_with_the_rules_square_by_square(random_position, empties):
    position = random_position(empties, seed=empties)
    mover = position.to_move
    own, other = (position.black, position.white)[:: 1 if mover is Colour.BLACK else -1]
    empty = set(bitboard.SQUARES) - set(bitboard.names(own | other))
    corners = {"a1", "h1", "a8", "h8"}

    def theirs(it: Position):
        turned = with_turn(it.black, it.white, mover.opponent)
        return set(turned.legal_moves) if turned.to_move is mover.opponent else set()

    opened = {
        it: theirs(position.play(it).position) - theirs(position) for it in position.legal_moves
    }
    beside = {it for it in ("b2", "g2", "b7", "g7") if touching(it, empty & corners)}
    safe = {it for it in opened if not opened[it] & corners} - beside
    assert set(bitboard.names(shapes.safe_moves(own, other))) == safe
    assert set(bitboard.names(shapes.waiting_moves(own, other))) == {
        it for it in safe if not opened[it]
    }
    outside = {it for it in bitboard.names(own) if touching(it, empty)}
    assert set(bitboard.names(shapes.frontier(own, other))) == outside
    for region in map(set, map(bitboard.names, shapes.regions(own | other))):
        assert not any(touching(it, empty - region) for it in region)
