import pytest

from outflank_engine import Position, Searcher, bitboard
from outflank_engine.learning import coach, facts, review
from outflank_engine.records import Record
from outflank_engine.rules import Colour
from tests.support.data import EDGE_GAMES, squares

# The moves so far, the move played, the best move and the best reply to the first; then the
# remark's square, and what it counts after each of the two moves.
CASES = {
    "unclear": ("", "e6", "c4", "f4", ("c4", -6, 2)),
    "mobility": ("f5f6", "c4", "e6", "c3", ("e6", 5, 2)),
    "misses_corner": ("c4c3d3c5b4a5b2", "d2", "a1", "a4", ("a1", 0, 0)),
    "few_safe_moves": ("d3c3b3", "b2", "f4", "c4", ("c4", 0, 3)),
    "gives_corner": ("d3c3c4c5", "b2", "e6", "a1", ("a1", 0, 0)),
    "stable_edge": ("f5d6c7f6d3g5g7f7h5h7h8f4g4c5", "e6", "h6", "e3", ("h6", 1, 4)),
    "must_pass": (
        "e6d6c4f6d7c6c7e3b5b8f5f4g6e7c8h7f2c5f3g7h8g4f7g8h6d3b4b7g5b6a7a4a5e2c2f1g3f8d1e8g1a6d8a8a3h1c3h3",
        "h5",
        "h4",
        "a2",
        ("a2", 0, 0),
    ),
    "misses_pass": (
        "d3e3f3c5c6f2c4b6f1b4a7c3b3d2c1a3f5e1c2e6d1c7a4g4b7g3c8b5g6b8a8d7e7d6b2f8h3a6f7a5a2",
        "e8",
        "e2",
        "d8",
        ("e2", 0, 0),
    ),
    "wipeout": ("e6f4e3f6g5d6e7", "f5", "f7", "c5", ("c5", 0, 0)),
    "beside_corner": ("f5f6f7", "g7", "e3", "h7", ("h8", 0, 0)),
    "early_corner": ("f5f6f7g7h7f4d3", "h8", "c6", "f3", ("h8", 0, 0)),
    "parity": (
        "f5f4e3f6e6d6e7d8g4h4g5f7c7c5f8h5c6g8h8f2b4g6c4g3e2b8g7a4a3e8c3e1g1b3d2a5b2b6g2a2",
        "c1",
        "b5",
        "h2",
        ("b5", 6, 7),
    ),
    "misses_quiet_move": ("e6d6c7f4c4f6", "g4", "f5", "e3", ("f5", 3, 0)),
    "frontier": ("f5f4e3f6", "g5", "d3", "f2", ("d3", 7, 5)),
    "own_mobility": ("c4c5", "e6", "d6", "c3", ("c3", 5, 7)),
    "key_square": ("f5f4d3", "d6", "f6", "f6", ("f6", 0, 0)),
    "gives_quiet_move": ("c4c5c6c3", "e6", "f5", "d6", ("d6", 0, 0)),
}


def after(*transcripts):
    return Record(tuple(squares("".join(transcripts)))).end


def remark(line, played, best, reply, scores=(2, -6), exact=False):
    return coach.explain(
        after(line), played, dict(zip((best, played), scores, strict=True)), exact, reply
    )


@pytest.mark.parametrize("cause", CASES)
def test_each_reason_is_given_where_it_holds(cause):
    *case, parts = CASES[cause]
    assert remark(*case) == coach.Remark(cause, *parts)


@pytest.mark.parametrize("cause", sorted(CASES.keys() - {"unclear", "key_square"}))
def test_no_reason_is_given_where_it_does_not_hold(cause):
    line, played, best, _, _ = CASES[cause]
    # With the two moves changed round, what was said of the one must not be said of the other.
    causes = {remark(line, best, played, each).cause for each in after(line, best).legal_moves}
    assert cause not in causes


def test_what_the_remarks_claim_is_so_on_the_board():
    line, played, best, reply, _ = CASES["gives_corner"]
    assert reply in {"a1", "h1", "a8", "h8"} & set(after(line, played).legal_moves)
    assert reply not in after(line, best).legal_moves
    line, played, best, _, _ = CASES["misses_pass"]
    assert after(line, best).to_move is after(line).to_move is not after(line, played).to_move
    line, played, _, reply, _ = CASES["must_pass"]
    assert after(line, played, reply).to_move is after(line).to_move.opponent
    line, played, best, _, (_, *counts) = CASES["mobility"]
    assert [len(after(line, each).legal_moves) for each in (played, best)] == counts
    line, played, best, reply, (_, left, kept) = CASES["own_mobility"]
    assert len(after(line, played, reply).legal_moves) == left
    replies = after(line, best).legal_moves
    assert min(len(after(line, best, each).legal_moves) for each in replies) == kept
    line, corner, best, _, _ = CASES["early_corner"]
    replies = after(line, best).legal_moves
    assert all(corner in after(line, best, each).legal_moves for each in replies)
    line, played, _, reply, _ = CASES["few_safe_moves"]
    cornered = after(line, played, reply)
    gives = [
        facts.CORNERS & set(after(line, played, reply, each).legal_moves)
        for each in cornered.legal_moves
    ]
    assert sum(not each for each in gives) <= 1


def test_a_square_is_called_wanted_only_if_it_is_the_best_reply_too():
    line, played, best, _, _ = CASES["key_square"]
    for reply in set(after(line, played).legal_moves) - {best}:
        assert remark(line, played, best, reply).cause != "key_square"


def beside(square, squares):
    def gap(other):
        return max(abs(ord(a) - ord(b)) for a, b in zip(square, other, strict=True))

    return {each for each in squares if gap(each) == 1}


@pytest.mark.parametrize("game", ["five_passes", "draw"])
def test_the_facts_agree_with_a_count_square_by_square(game):
    record = Record(tuple(squares(EDGE_GAMES[game]["moves"])))
    for before, move in zip(record.positions(), record.replay(), strict=False):
        now = move.position
        empty = set(bitboard.SQUARES) - set(bitboard.names(now.black | now.white))
        outside = {each for each in bitboard.SQUARES if beside(each, empty)}
        assert facts.frontier_flips(move) == len(outside & set(move.flips))
        assert facts.frontier_discs(now, Colour.WHITE) == len(
            outside & set(bitboard.names(now.white))
        )
        assert facts.empty_corner_beside(move) == min(
            beside(move.square, empty & facts.CORNERS), default=None
        )
        region = [move.square]
        for square in region:
            region += beside(square, empty) - set(region)
        assert facts.region_size(before, move.square) == len(region)


def test_a_corner_that_the_best_reply_leaves_is_blamed_only_if_it_cannot_be_defended():
    line, played, best, corner, _ = CASES["gives_corner"]
    seen = set()
    for reply in set(after(line, played).legal_moves) - {corner}:
        defences = after(line, played, reply).legal_moves
        is_lost = all(corner in after(line, played, reply, each).legal_moves for each in defences)
        assert (remark(line, played, best, reply).cause == "gives_corner") == is_lost
        seen.add(is_lost)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("scores", "exact", "cause"),
    [
        ((2, 0), True, "throws_ending"),
        ((0, -2), True, "throws_ending"),
        ((10, 4), True, "unclear"),
        ((4, 2), True, None),
        ((1.5, -1.5), False, None),
    ],
)
def test_only_a_solved_ending_is_called_won_or_lost(scores, exact, cause):
    line, played, best, reply, _ = CASES["unclear"]
    said = remark(line, played, best, reply, scores, exact)
    assert said == (cause and coach.Remark(cause, best, *reversed(scores)))


@pytest.mark.parametrize(
    ("edge", "stable"),
    [("XXX-XX--", 3), ("-XXXXXX-", 0), ("OXXXXXX-", 0), ("OXXOXXXO", 5), ("XOX---XX", 3)],
)
def test_edge_discs_are_stable_from_a_corner_or_on_a_full_edge(edge, stable):
    black, white = (sum(1 << at for at, mark in enumerate(edge) if mark == side) for side in "XO")
    start = Position.start()
    position = Position(start.black | black, start.white | white, Colour.BLACK)
    assert facts.stable_edge_discs(position, Colour.BLACK) == stable


@pytest.mark.parametrize(
    ("leads", "mistakes", "winner", "decided"),
    [
        ([1, 6, -3, 5, 9, 19], [2, 4, 6], 1, 4),
        ([0, 1, 1, 2, 2, 9], [6], 1, 6),
        ([0, 0, -8, -8], [3], -1, 3),
        ([5, -5, 0], [1, 2], 0, None),
        ([0, 2], [], -1, None),
        ([-6, 8], [1], -1, None),
    ],
)
def test_a_game_is_decided_by_the_losers_mistake_after_which_they_stay_behind(
    leads, mistakes, winner, decided
):
    assert review.deciding_move(leads, mistakes, winner) == decided


def test_the_last_move_of_a_game_is_worth_its_result():
    *earlier, last = squares(EDGE_GAMES["five_passes"]["moves"])
    verdict = review.judge(Searcher(), after(*earlier), last, None)
    assert (verdict.scores, verdict.exact, verdict.remark) == ({last: 53 - 11}, True, None)
