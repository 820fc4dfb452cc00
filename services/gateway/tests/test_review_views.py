from outflank.ai_worker.v1.review_pb2 import Advice, MoveReview, Review
from outflank_gateway.analysis.views import review_view

PLAYED = ["f5", "d6", "c3", "d3", "c4"]


def blunders(first, deciding_move):
    moves = [
        MoveReview(
            squares=f"a1{square}", tenths=[0, -90], by_black=at % 2 == 0, advice=Advice(cause="x")
        )
        for at, square in enumerate(PLAYED)
    ]
    return Review(moves=moves[first:], complete=True, deciding_move=deciding_move)


def test_moves_keep_their_numbers_after_given_ones():
    review = review_view(PLAYED, 2, blunders(first=2, deciding_move=2))
    assert ([move.number for move in review.moves], review.deciding_move) == ([3, 4, 5], 4)


def test_given_moves_that_the_last_release_judged_are_not_blamed():
    stored = blunders(first=0, deciding_move=2)
    review = review_view(PLAYED, 2, stored)
    assert ([move.number for move in review.moves], review.deciding_move) == ([3, 4, 5], 4)
    assert review_view(PLAYED, 4, stored).deciding_move is None
    assert review_view(PLAYED, 0, stored).deciding_move == 2
