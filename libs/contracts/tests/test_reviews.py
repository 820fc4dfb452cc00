import pytest

from outflank.ai_worker.v1.review_pb2 import MoveReview, Review
from outflank_contracts import reviews


def game(leads, mistakes):
    """Black's lead after each move. A mistake was played where the lead could have stayed."""
    for number, (before, lead) in enumerate(zip([0, *leads], leads, strict=False), 1):
        sign = 1 if number % 2 else -1
        tenths = [10 * max(sign * before, sign * lead), 10 * sign * lead]
        advice = {"cause": "unclear"} if number in mistakes else None
        yield MoveReview(
            squares="a1b2", tenths=tenths, by_black=sign > 0, advice=advice, empties=30
        )


@pytest.mark.parametrize(
    ("leads", "mistakes", "black_won", "decided"),
    [
        ([0, 6, -3, 5, 5, 19], [2, 3, 4, 6], True, 4),
        ([0, 0, -8, -8], [3], False, 3),
        ([0, 8, 1, 1, 1, 9], [2, 3, 6], True, 6),
        ([0, 8, 1], [2, 3], True, 0),
        ([0, 2], [], False, 0),
        ([0, 5, 5, 10, 10, 15, 15, 20, 20, 40], [10], True, 0),
    ],
)
def test_a_game_turns_at_the_losers_mistake_after_which_they_stay_behind(
    leads, mistakes, black_won, decided
):
    moves = list(game(leads, mistakes))
    assert reviews.deciding_move(moves, ["b2"] * len(moves), black_won) == decided


@pytest.mark.parametrize(
    ("best", "played", "empties", "grade"),
    [(4, -8, 30, "blunder"), (0, -6, 30, "mistake"), (40, 24, 30, "slip"), (2, -2, 4, "blunder")],
)
def test_a_mistake_is_graded_by_the_chance_that_it_costs(best, played, empties, grade):
    move = MoveReview(squares="a1b2", tenths=[10 * best, 10 * played])
    assert reviews.swing(move, "b2", empties).grade == grade


def test_a_review_that_is_begun_afresh_replaces_a_whole_outdated_one():
    outdated = Review(moves=[MoveReview()] * 60, complete=True)
    assert reviews.is_outdated(outdated)
    assert reviews.progress(outdated) < reviews.progress(Review())
