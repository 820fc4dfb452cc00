"""What the archive knows of a solver. Puzzles can be played without it."""

from collections.abc import Sequence
from contextlib import suppress

from grpc.aio import AioRpcError

from outflank.ai_worker.v1.puzzle_pb2 import GetPuzzleRequest, Puzzle
from outflank.archive.v1 import training_pb2 as pb
from outflank_contracts.banks import DAY_MS
from outflank_gateway.backend import Services
from outflank_gateway.puzzles import schema
from outflank_gateway.puzzles.views import id_of, progress_view, puzzle_view

PATIENCE_SECONDS = 1.5


async def shown(
    backend: Services, player_id: str, puzzles: Sequence[Puzzle]
) -> list[schema.Puzzle]:
    attempts: Sequence[pb.Attempt] = [pb.Attempt()] * len(puzzles)
    request = pb.GetAttemptsRequest(player_id=player_id, puzzles=map(id_of, puzzles))
    with suppress(AioRpcError):
        attempts = (await backend.solvers.GetAttempts(request, timeout=PATIENCE_SECONDS)).attempts
    return list(map(puzzle_view, puzzles, attempts))


async def daily(backend: Services, player_id: str) -> GetPuzzleRequest:
    day = backend.clock.now() // DAY_MS
    if player_id:
        with suppress(AioRpcError):
            request = pb.ChoosePuzzleRequest(player_id=player_id, day=day)
            chosen = await backend.solvers.ChoosePuzzle(request, timeout=PATIENCE_SECONDS)
            return GetPuzzleRequest(number=chosen.number)
    return GetPuzzleRequest(day=day)


async def note(
    backend: Services, player_id: str, puzzle: Puzzle, outcome: pb.Outcome.ValueType
) -> schema.PuzzleProgress | None:
    request = pb.NoteOutcomeRequest(
        player_id=player_id, puzzle=id_of(puzzle), outcome=outcome, at=backend.clock.now()
    )
    try:
        return progress_view(await backend.solvers.NoteOutcome(request))
    except AioRpcError:
        return None
