import pytest

from outflank_engine import Colour, Position, Searcher
from outflank_engine.learning import coach, facts, review
from outflank_engine.records import Record
from tests.support.data import EDGE_GAMES, squares

# The moves so far, the move played, the best move, the best reply to the first, and the sentence.
CASES = {
    "unclear": ("", "e6", "c4", "f4", "Playing c4 was better, by about 8 discs."),
    "mobility": ("f5f6", "c4", "e6", "c3", "This leaves White 5 moves, where e6 leaves only 2."),
    "misses_corner": ("c4c3d3c5b4a5b2", "d2", "a1", "a4", "You could have taken the corner at a1."),
    "few_safe_moves": (
        "d3c3b3",
        "b2",
        "f4",
        "c4",
        "After Black plays c4, you have no move that doesn't give a corner away.",
    ),
    "gives_corner": ("d3c3c4c5", "b2", "e6", "a1", "This lets White take a1."),
    "stable_edge": (
        "f5d6c7f6d3g5g7f7h5h7h8f4g4c5",
        "e6",
        "h6",
        "e3",
        "Playing h6 makes 3 more of your edge discs safe for good.",
    ),
    "must_pass": (
        "e6d6c4f6d7c6c7e3b5b8f5f4g6e7c8h7f2c5f3g7h8g4f7g8h6d3b4b7g5b6a7a4a5e2c2f1g3f8d1e8g1a6d8a8a3h1c3h3",
        "h5",
        "h4",
        "a2",
        "After White plays a2, you have no move and must pass.",
    ),
    "misses_pass": (
        "d3e3f3c5c6f2c4b6f1b4a7c3b3d2c1a3f5e1c2e6d1c7a4g4b7g3c8b5g6b8a8d7e7d6b2f8h3a6f7a5a2",
        "e8",
        "e2",
        "d8",
        "Playing e2 would have made Black pass.",
    ),
}


def after(*transcripts):
    return Record(tuple(squares("".join(transcripts)))).end


def remark(line, played, best, reply, scores=(2, -6), exact=False):
    return coach.explain(
        after(line), played, dict(zip((best, played), scores, strict=True)), exact, reply
    )


@pytest.mark.parametrize("cause", CASES)
def test_each_reason_is_given_where_it_holds(cause):
    *case, sentence = CASES[cause]
    assert (remark(*case).cause, remark(*case).sentence) == (cause, sentence)


@pytest.mark.parametrize("cause", sorted(CASES.keys() - {"unclear"}))
def test_no_reason_is_given_where_it_does_not_hold(cause):
    line, played, best, _, _ = CASES[cause]
    # With the two moves changed round, what was said of the one must not be said of the other.
    causes = {remark(line, best, played, each).cause for each in after(line, best).legal_moves}
    assert cause not in causes


def test_what_the_sentences_claim_is_so_on_the_board():
    line, played, best, reply, _ = CASES["gives_corner"]
    assert reply in {"a1", "h1", "a8", "h8"} & set(after(line, played).legal_moves)
    assert reply not in after(line, best).legal_moves
    line, played, best, _, _ = CASES["misses_pass"]
    assert after(line, best).to_move is after(line).to_move is not after(line, played).to_move
    line, played, _, reply, _ = CASES["must_pass"]
    assert after(line, played, reply).to_move is after(line).to_move.opponent
    line, played, best, _, sentence = CASES["mobility"]
    counts = [str(len(after(line, each).legal_moves)) for each in (played, best)]
    assert [word.rstrip(".") for word in sentence.split() if word[0].isdigit()] == counts
    line, played, _, reply, _ = CASES["few_safe_moves"]
    cornered = after(line, played, reply)
    gives = [
        facts.CORNERS & set(after(line, played, reply, each).legal_moves)
        for each in cornered.legal_moves
    ]
    assert sum(not each for each in gives) <= 1


def test_a_corner_that_the_opponent_should_leave_alone_is_not_blamed():
    line, played, best, corner, _ = CASES["gives_corner"]
    for reply in set(after(line, played).legal_moves) - {corner}:
        assert remark(line, played, best, reply).cause != "gives_corner"


@pytest.mark.parametrize(
    ("scores", "exact", "sentence"),
    [
        ((2, 0), True, "With perfect play {} wins by 2, and this draws."),
        ((0, -2), True, "With perfect play {} draws, and this loses by 2."),
        ((10, 4), True, "Playing {} was better, by 6 discs."),
        ((4, 2), True, None),
        ((1.5, -1.5), False, None),
    ],
)
def test_only_a_solved_ending_is_called_won_or_lost(scores, exact, sentence):
    line, played, best, reply, _ = CASES["unclear"]
    said = remark(line, played, best, reply, scores, exact)
    assert (said and said.sentence) == (sentence and sentence.format(best))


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
    assert review.decided_at(leads, mistakes, winner) == decided


def test_the_last_move_of_a_game_is_worth_its_result():
    *earlier, last = squares(EDGE_GAMES["five_passes"]["moves"])
    verdict = review.judge(Searcher(), after(*earlier), last, None)
    assert (verdict.scores, verdict.exact, verdict.remark) == ({last: 53 - 11}, True, None)
