"""Reviews, puzzles and imported games, from the services to the public."""

from collections.abc import Sequence
from typing import cast

from outflank.ai_worker.v1 import puzzle_pb2, review_pb2
from outflank.rules.v1 import records_pb2
from outflank_gateway.schema import learning
from outflank_gateway.translate.enums import COLOUR, DIFFICULTY
from outflank_gateway.translate.rooms import discs_view
from outflank_runtime import squares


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
    advice = (
        learning.Advice.model_validate(move.advice, from_attributes=True)
        if move.advice.cause
        else None
    )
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
        advice=advice,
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


def imported_view(read: records_pb2.ImportResponse) -> learning.Imported:
    return learning.Imported(
        games=[
            learning.ImportedGame(
                number=game.number,
                black=game.record.black,
                white=game.record.white,
                date=game.record.date,
                start=game.record.start or None,
                moves=game.record.moves[:],
                discs=discs_view(game.position),
                finished=not game.position.to_move,
            )
            for game in read.games
        ],
        bad_games=[
            learning.BadGame(
                number=game.number,
                line=game.line or None,
                code=cast(learning.Fault, game.code),
                detail=game.reason,
                move=game.move or None,
                move_number=game.move_number or None,
            )
            for game in read.bad_games
        ],
    )
