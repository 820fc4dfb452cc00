"""What the coach finds, as messages. Each function is work for a search thread."""

from outflank.ai_worker.v1 import review_pb2 as pb
from outflank_engine import Position, Searcher
from outflank_engine.learning import coach, facts, review
from outflank_engine.learning.ideas import Evidence
from outflank_engine.rules import Colour, Move


def judged(
    searcher: Searcher, before: Position, square: str, following: pb.MoveReview | None
) -> pb.MoveReview:
    analyst = searcher.analyst()
    verdict = review.judge(analyst, before, square, following.tenths[0] / 10 if following else None)
    message = pb.MoveReview(
        squares="".join(verdict.scores),
        tenths=[round(10 * score) for score in verdict.scores.values()],
        exact=verdict.exact,
        by_black=before.to_move is Colour.BLACK,
        empties=facts.empties(before),
    )
    if verdict.is_mistake:
        found = coach.explain(analyst, before.play(square), before.play(verdict.best))
        message.explanation.CopyFrom(_message(found))
        message.advice.CopyFrom(_advice(found, verdict, square))
    return message


def explained(searcher: Searcher, played: Move, instead: Move) -> pb.Explanation:
    return _message(coach.explain(searcher.analyst(), played, instead))


def _advice(found: coach.Explanation, verdict: review.Verdict, square: str) -> pb.Advice:
    """The first reason, or else the two values."""
    if not found.reasons:
        played, best = (round(verdict.scores[each]) for each in (square, verdict.best))
        throws = verdict.exact and facts.outcome(played) != facts.outcome(best)
        cause = "throws_ending" if throws else "unclear"
        return pb.Advice(cause=cause, square=verdict.best, played=played, best=best)
    kind, first = next(iter(found.reasons.items()))
    about = [*first.played.squares, *first.instead.squares, verdict.best][0]
    return pb.Advice(cause=kind, square=about, played=first.played.count, best=first.instead.count)


def _message(found: coach.Explanation) -> pb.Explanation:
    return pb.Explanation(
        played_line="".join(move.square for move in found.played.moves),
        instead_line="".join(move.square for move in found.instead.moves),
        reasons=[
            pb.Reason(
                kind=kind,
                played=_evidence(it.played),
                instead=_evidence(it.instead),
                of_black=it.side is Colour.BLACK,
            )
            for kind, it in found.reasons.items()
        ],
    )


def _evidence(evidence: Evidence) -> pb.Evidence:
    return pb.Evidence(at=evidence.at, count=evidence.count, squares="".join(evidence.squares))
