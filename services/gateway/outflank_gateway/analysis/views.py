"""A review, from the AI worker to the public."""

from collections.abc import Sequence
from typing import cast, get_args

from outflank.ai_worker.v1 import review_pb2
from outflank_contracts import reviews, squares
from outflank_gateway.analysis import schema

_CAUSES, _KINDS = get_args(schema.Cause), get_args(schema.ReasonKind)
_MOST_MOVES = 60


def review_view(played: Sequence[str], given: int, review: review_pb2.Review) -> schema.Review:
    first = len(played) - len(review.moves)
    following = [*review.moves[1:], None]
    judged = [
        _move(first + at + 1, played[first + at], move, following[at])
        for at, move in enumerate(review.moves)
    ]
    # A review that the last release made has the given moves too.
    own = [move for move in judged if move.number > given]
    deciding = None
    if review.deciding_move:
        # The loser stayed behind from there on, so their next mistake is as decisive.
        turning = judged[review.deciding_move - 1]
        theirs = (move.number for move in own if move.advice and move.colour == turning.colour)
        deciding = next((number for number in theirs if number >= turning.number), None)
    return schema.Review(
        complete=review.complete or given == len(played),
        outdated=reviews.is_outdated(review),
        given=given,
        moves=own,
        deciding_move=deciding,
        opening=review.opening or None,
    )


def _move(
    number: int, square: str, move: review_pb2.MoveReview, following: review_pb2.MoveReview | None
) -> schema.MoveReview:
    tenths = dict(zip(squares.split(move.squares), move.tenths, strict=True))
    # The two agree, except in a review that is outdated.
    seen_by, tenth = (following, following.tenths[0]) if following else (move, tenths[square])
    lead = (tenth if seen_by.by_black else -tenth) / 10
    empties = move.empties - 1 if move.empties else max(0, _MOST_MOVES - number)
    swing, is_explained = reviews.swing(move, square, empties), move.HasField("explanation")
    return schema.MoveReview(
        number=number,
        square=square,
        colour="black" if move.by_black else "white",
        best=move.squares[:2],
        loss=(move.tenths[0] - tenths[square]) / 10,
        lead=lead,
        chance=round(reviews.chance(lead, empties), 3),
        chance_lost=round(swing.lost, 3),
        exact=move.exact,
        values=values_view(move),
        advice=_advice(move.advice) if move.advice.cause else None,
        grade=swing.grade if move.advice.cause else None,
        explanation=explanation_view(move.explanation) if is_explained else None,
    )


def values_view(move: review_pb2.MoveReview) -> list[schema.Value]:
    return [
        schema.Value(square=each, score=tenths / 10, exact=move.exact)
        for each, tenths in zip(squares.split(move.squares), move.tenths, strict=True)
    ]


def explanation_view(explanation: review_pb2.Explanation) -> schema.Explanation:
    return schema.Explanation(
        reasons=[
            schema.CoachReason(
                kind=cast(schema.ReasonKind, each.kind),
                side="black" if each.of_black else "white",
                played=_evidence(each.played),
                instead=_evidence(each.instead),
            )
            for each in explanation.reasons
            if each.kind in _KINDS
        ],
        played_line=squares.split(explanation.played_line),
        instead_line=squares.split(explanation.instead_line),
    )


def _evidence(it: review_pb2.Evidence) -> schema.Evidence:
    return schema.Evidence(at=it.at, count=it.count, squares=squares.split(it.squares))


def _advice(advice: review_pb2.Advice) -> schema.Advice:
    """A cause that only a newer release knows leaves the loss, as one that is unclear does."""
    cause = cast(schema.Cause, advice.cause if advice.cause in _CAUSES else "unclear")
    return schema.Advice(cause=cause, square=advice.square, played=advice.played, best=advice.best)
