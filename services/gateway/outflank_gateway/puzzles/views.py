"""Puzzles and a solver's progress, from the AI worker and the archive to the public."""

from typing import Any, get_args

from outflank.ai_worker.v1 import puzzle_pb2
from outflank.archive.v1 import training_pb2 as pb
from outflank_contracts import squares
from outflank_gateway.puzzles import schema
from outflank_gateway.wire.enums import COLOUR, DIFFICULTY, PUZZLE_OUTCOME
from outflank_gateway.wire.shapes import RatingChange
from outflank_gateway.wire.views import rating_view

_TOPICS: tuple[Any, ...] = get_args(schema.Topic)


def id_of(puzzle: puzzle_pb2.Puzzle) -> str:
    return f"{puzzle.game_id}-{puzzle.number}" if puzzle.game_id else str(puzzle.number)


def puzzle_view(puzzle: puzzle_pb2.Puzzle, attempt: pb.Attempt) -> schema.Puzzle:
    position = puzzle.position
    return schema.Puzzle(
        id=id_of(puzzle),
        board=squares.diagram(position.black, position.white),
        to_move=COLOUR.word(position.to_move),
        goal="best" if puzzle.is_midgame else "draw" if puzzle.is_draw else "win",
        difficulty=DIFFICULTY.word(puzzle.difficulty),
        game=puzzle.game_id or None,
        themes=[each for each in _TOPICS if each in puzzle.themes],
        rating=attempt.puzzle_rating or None,
        outcome=PUZZLE_OUTCOME.word(attempt.outcome),
    )


def progress_view(noted: pb.NoteOutcomeResponse) -> schema.PuzzleProgress:
    return schema.PuzzleProgress(solver=_solver(noted.solver), attempt=_attempt(noted.attempt))


def training_view(found: pb.GetSolverResponse) -> schema.Training:
    topics = {each.theme: each for each in found.topics}
    return schema.Training(
        solver=_solver(found.solver),
        attempts=list(map(_attempt, found.attempts)),
        themes=[
            schema.TopicProgress.model_validate(topics[each], from_attributes=True)
            for each in _TOPICS
            if each in topics
        ],
    )


def _solver(solver: pb.Solver) -> schema.Solver:
    return schema.Solver(
        rating=rating_view(solver.rating),
        streak=solver.streak,
        best_streak=solver.best_streak,
        solved=solver.solved,
        tried=solver.tried,
    )


def _attempt(attempt: pb.Attempt) -> schema.PuzzleAttempt:
    change = RatingChange.model_validate(attempt.change, from_attributes=True)
    return schema.PuzzleAttempt(
        puzzle=attempt.puzzle,
        outcome=PUZZLE_OUTCOME.word(attempt.outcome),
        at=attempt.at,
        rating=change if attempt.HasField("change") else None,
    )
