"""The solver service: gRPC in, gRPC out."""

from random import Random

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1 import training_pb2 as pb
from outflank.archive.v1.training_pb2_grpc import SolverServiceServicer
from outflank_archive.store import departures, solvers
from outflank_archive.store.database import Database
from outflank_archive.training import solving
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.rpc.calls import Context

# Beyond the shipped puzzles. Anyone can make up the ids that are adopted.
MOST_ADOPTED = 2000


class SolverApi(SolverServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def GetSolver(
        self, request: pb.GetSolverRequest, context: Context
    ) -> pb.GetSolverResponse:
        async with self._database.reading() as connection:
            solver = await _solver(connection, request.player_id)
            attempts = await solvers.attempts(connection, request.player_id)
        return pb.GetSolverResponse(
            solver=solver,
            attempts=sorted(attempts.values(), key=lambda each: each.at),
            topics=solving.topics(_by_number(attempts)),
        )

    async def ChoosePuzzle(
        self, request: pb.ChoosePuzzleRequest, context: Context
    ) -> pb.ChoosePuzzleResponse:
        async with self._database.reading() as connection:
            solver = await _solver(connection, request.player_id)
            attempts = _by_number(await solvers.attempts(connection, request.player_id))
            if request.HasField("day"):
                return pb.ChoosePuzzleResponse(number=solving.daily(solver, attempts, request.day))
            rated = {number: it.value for number, it in (await solvers.ratings(connection)).items()}
        if number := solving.matching(solver, attempts.keys(), rated, request.theme, Random()):
            return pb.ChoosePuzzleResponse(number=number)
        raise Refused(Grounds.NOT_FOUND, "no_such_puzzle", "There is no puzzle with that theme.")

    async def GetAttempts(
        self, request: pb.GetAttemptsRequest, context: Context
    ) -> pb.GetAttemptsResponse:
        numbers = {it: number for it in request.puzzles if (number := solving.number_of(it))}
        async with self._database.reading() as connection:
            attempts = await solvers.attempts(connection, request.player_id, request.puzzles)
            rated = await solvers.ratings(connection, numbers.values())
        found = {it: attempts.get(it, pb.Attempt(puzzle=it)) for it in request.puzzles}
        for puzzle, number in numbers.items():
            found[puzzle].puzzle_rating = round(rated.get(number, solving.guess(number)).value)
        return pb.GetAttemptsResponse(attempts=[found[it] for it in request.puzzles])

    async def NoteOutcome(
        self, request: pb.NoteOutcomeRequest, context: Context
    ) -> pb.NoteOutcomeResponse:
        player_id, puzzle = request.player_id, request.puzzle
        async with self._database.writing() as connection:
            await departures.require_living(connection, player_id)
            solver = await _solver(connection, player_id)
            earlier = await solvers.attempts(connection, player_id, [puzzle])
            attempt = earlier.get(puzzle, pb.Attempt(puzzle=puzzle, at=request.at))
            attempt.outcome = solving.outcome_after(attempt.outcome, request.outcome)
            if not earlier and (number := solving.number_of(puzzle)):
                rated = await solvers.ratings(connection, [number])
                before = rated.get(number, solving.guess(number))
                change, after = solving.rate(solver, before, attempt.outcome == pb.OUTCOME_SOLVED)
                attempt.change.CopyFrom(change)
                attempt.puzzle_rating = round(after.value)
                await solvers.keep_rating(connection, number, after)
                await solvers.keep(connection, player_id, solver)
            await solvers.keep_attempts(connection, player_id, [attempt])
        return pb.NoteOutcomeResponse(solver=solver, attempt=attempt)

    async def AdoptOutcomes(
        self, request: pb.AdoptOutcomesRequest, context: Context
    ) -> pb.AdoptOutcomesResponse:
        async with self._database.writing() as connection:
            await departures.require_living(connection, request.player_id)
            known = await solvers.attempts(connection, request.player_id)
            new = {it: outcome for it, outcome in request.outcomes.items() if it not in known}
            if sum(not solving.number_of(it) for it in (*known, *new)) > MOST_ADOPTED:
                reason = f"At most {MOST_ADOPTED:,} puzzles from your games can be brought along."
                raise Refused(Grounds.INVALID, "malformed", reason)
            adopted = (pb.Attempt(puzzle=it, outcome=new[it], at=request.at) for it in new)
            await solvers.keep_attempts(connection, request.player_id, adopted)
        return pb.AdoptOutcomesResponse()


async def _solver(connection: AsyncConnection, player_id: str) -> pb.Solver:
    return await solvers.load(connection, player_id) or pb.Solver(rating=solving.NEWCOMER)


def _by_number(attempts: dict[str, pb.Attempt]) -> dict[int, pb.Attempt]:
    return {number: it for puzzle, it in attempts.items() if (number := solving.number_of(puzzle))}
