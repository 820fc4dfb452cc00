"""Reviews, puzzles and game records, between the services and the public."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import cast, get_args

from outflank.ai_worker.v1 import puzzle_pb2, review_pb2
from outflank.rules.v1 import records_pb2
from outflank_contracts import squares
from outflank_gateway.schema import learning, progress
from outflank_gateway.schema.words import Colour
from outflank_gateway.translate.enums import COLOUR, DIFFICULTY

_CAUSES = get_args(learning.Cause)


def review_view(played: Sequence[str], review: review_pb2.Review) -> learning.Review:
    first = len(played) - len(review.moves)
    following = [*review.moves[1:], None]
    return learning.Review(
        complete=review.complete,
        moves=[
            _move(first + at + 1, played[first + at], move, following[at])
            for at, move in enumerate(review.moves)
        ],
        deciding_move=review.deciding_move or None,
        opening=review.opening or None,
    )


def _move(
    number: int, square: str, move: review_pb2.MoveReview, following: review_pb2.MoveReview | None
) -> learning.MoveReview:
    tenths = dict(zip(squares.split(move.squares), move.tenths, strict=True))
    # The search of the next position saw one move further.
    seen_by, lead = (following, following.tenths[0]) if following else (move, tenths[square])
    return learning.MoveReview(
        number=number,
        square=square,
        colour="black" if move.by_black else "white",
        best=move.squares[:2],
        loss=(move.tenths[0] - tenths[square]) / 10,
        lead=(lead if seen_by.by_black else -lead) / 10,
        exact=move.exact,
        values=[
            learning.Value(square=each, score=score / 10, exact=move.exact)
            for each, score in tenths.items()
        ],
        advice=_advice(move.advice) if move.advice.cause else None,
    )


def _advice(advice: review_pb2.Advice) -> learning.Advice:
    """A cause that only a newer release knows leaves the loss, as one that is unclear does."""
    cause = cast(learning.Cause, advice.cause if advice.cause in _CAUSES else "unclear")
    return learning.Advice(
        cause=cause, square=advice.square, played=advice.played, best=advice.best
    )


def puzzle_view(puzzle: puzzle_pb2.Puzzle) -> learning.Puzzle:
    position = puzzle.position
    return learning.Puzzle(
        id=f"{puzzle.game_id}-{puzzle.number}" if puzzle.game_id else str(puzzle.number),
        board=squares.diagram(position.black, position.white),
        to_move=COLOUR.word(position.to_move),
        goal="draw" if puzzle.is_draw else "win",
        difficulty=DIFFICULTY.word(puzzle.difficulty),
        game=puzzle.game_id or None,
    )


def record_of(export: learning.Export) -> records_pb2.Record:
    result = export.result
    return records_pb2.Record(
        start=export.start or "",
        moves=export.moves,
        black=export.black,
        white=export.white,
        date=export.date,
        event=export.event,
        result=_stated(result.winner, result.reason, result.score) if result else None,
        variations=export.variations,
        times=[-1 if seconds is None else seconds for seconds in export.times],
    )


def record_of_game(game: progress.FinishedGame) -> records_pb2.Record:
    black, white = (
        " & ".join(each.name for each in game.players if each.colour == colour)
        for colour in ("black", "white")
    )
    date = datetime.fromtimestamp(game.started_at / 1000, UTC).strftime("%Y.%m.%d")
    winner = game.result.winner
    reason = "unstated" if game.result.reason == "unknown" else game.result.reason
    # Tournaments count a game that was given up as 64-0.
    score = {"black": 64, "white": -64, None: 0}[winner]
    result = None if reason == "board" else _stated(winner, reason, score)
    return records_pb2.Record(moves=game.moves, black=black, white=white, date=date, result=result)


def _stated(winner: Colour | None, reason: str, score: int | None) -> records_pb2.StatedResult:
    return records_pb2.StatedResult(winner=COLOUR.value(winner), reason=reason, score=score)
