"""A puzzle, from the AI worker to the public."""

from outflank.ai_worker.v1 import puzzle_pb2
from outflank_contracts import squares
from outflank_gateway.puzzles import schema
from outflank_gateway.wire.enums import COLOUR, DIFFICULTY


def puzzle_view(puzzle: puzzle_pb2.Puzzle) -> schema.Puzzle:
    position = puzzle.position
    return schema.Puzzle(
        id=f"{puzzle.game_id}-{puzzle.number}" if puzzle.game_id else str(puzzle.number),
        board=squares.diagram(position.black, position.white),
        to_move=COLOUR.word(position.to_move),
        goal="draw" if puzzle.is_draw else "win",
        difficulty=DIFFICULTY.word(puzzle.difficulty),
        game=puzzle.game_id or None,
    )
