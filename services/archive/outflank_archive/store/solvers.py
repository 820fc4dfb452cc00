"""Solvers, their attempts at puzzles, and the puzzles' ratings."""

from collections.abc import Collection, Iterable

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.training_pb2 import Attempt, Solver
from outflank_archive.store import dialects
from outflank_archive.store.tables import ATTEMPTS, PUZZLE_RATINGS, SOLVERS
from outflank_contracts.glicko import Rating


async def load(connection: AsyncConnection, player_id: str) -> Solver | None:
    kept = await connection.scalar(select(SOLVERS.c.solver).where(SOLVERS.c.player_id == player_id))
    return None if kept is None else Solver.FromString(kept)


async def keep(connection: AsyncConnection, player_id: str, solver: Solver) -> None:
    row = {"player_id": player_id, "solver": solver.SerializeToString()}
    await dialects.put(connection, SOLVERS, [row])


async def attempts(
    connection: AsyncConnection, player_id: str, only: Collection[str] | None = None
) -> dict[str, Attempt]:
    theirs = select(ATTEMPTS.c.attempt).where(ATTEMPTS.c.player_id == player_id)
    wanted = theirs if only is None else theirs.where(ATTEMPTS.c.puzzle.in_(list(only)))
    return {it.puzzle: it for it in map(Attempt.FromString, await connection.scalars(wanted))}


async def keep_attempts(
    connection: AsyncConnection, player_id: str, some: Iterable[Attempt]
) -> None:
    rows = [
        {"player_id": player_id, "puzzle": each.puzzle, "attempt": each.SerializeToString()}
        for each in some
    ]
    await dialects.put(connection, ATTEMPTS, rows)


async def ratings(
    connection: AsyncConnection, only: Collection[int] | None = None
) -> dict[int, Rating]:
    every = select(PUZZLE_RATINGS)
    wanted = every if only is None else every.where(PUZZLE_RATINGS.c.number.in_(list(only)))
    return {number: Rating(*rest) for number, *rest in await connection.execute(wanted)}


async def keep_rating(connection: AsyncConnection, number: int, rating: Rating) -> None:
    await dialects.put(connection, PUZZLE_RATINGS, [{"number": number, **rating._asdict()}])
