"""Puzzles: the shipped ones, a player's own lost endings, and their progress."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from grpc.aio import AioRpcError

from outflank.ai_worker.v1 import puzzle_pb2 as pb
from outflank.archive.v1 import training_pb2
from outflank.profile.v1.profile_pb2 import GetGameRequest, ListGamesRequest
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.room_pb2 import USE_PRACTICE, USE_PUZZLE
from outflank.rules.v1.records_pb2 import Record
from outflank.rules.v1.rules_pb2 import COLOUR_UNSPECIFIED, Colour, Position
from outflank_contracts import squares
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import Caller, guard_link, require, token_of
from outflank_gateway.fair_play import Allowance, Allowed
from outflank_gateway.lines import COUNTED, replay
from outflank_gateway.puzzles import progress, schema
from outflank_gateway.puzzles.views import training_view
from outflank_gateway.wire.enums import DIFFICULTY

router = APIRouter(tags=["learning"])

_ID = re.compile(r"(?:(?P<game>[a-z2-7]{16})-)?(?P<number>[0-9]{1,6})")


async def _solver_id(request: Request, backend: Backend) -> str:
    """Empty for someone who has no token, or one that has ended."""
    with suppress(Refused, AioRpcError):
        return (await backend.identities.player(require(token_of(request)))).id
    return ""


SolverId = Annotated[str, Depends(_solver_id)]


@router.get("/puzzles/daily", dependencies=[COUNTED])
async def get_daily_puzzle(solver_id: SolverId, backend: Backend) -> schema.Puzzle:
    """Of the day's three endings, the one that suits your rating, or with no token the easy one.

    They change at midnight UTC.
    """
    return await _shipped(backend, solver_id, await progress.daily(backend, solver_id))


@router.get("/puzzles/random", dependencies=[COUNTED])
async def get_random_puzzle(
    solver_id: SolverId, backend: Backend, difficulty: schema.Difficulty | None = None
) -> schema.Puzzle:
    """An ending."""
    request = pb.GetPuzzleRequest(random=DIFFICULTY.value(difficulty))
    return await _shipped(backend, solver_id, request)


@router.get("/puzzles/next")
async def get_next_puzzle(
    player: Caller, allowed: Allowed, backend: Backend, theme: schema.Topic | None = None
) -> schema.Puzzle:
    """One that suits your rating, and that you haven't tried, while any is left."""
    await allowed.spend(USE_PUZZLE)
    wanted = training_pb2.ChoosePuzzleRequest(player_id=player.id, theme=theme or "")
    chosen = await backend.solvers.ChoosePuzzle(wanted)
    return await _shipped(backend, player.id, pb.GetPuzzleRequest(number=chosen.number))


@router.get("/me/training", dependencies=[COUNTED])
async def get_training(player: Caller, backend: Backend) -> schema.Training:
    """Your puzzle rating and streak, and how each puzzle went."""
    request = training_pb2.GetSolverRequest(player_id=player.id)
    return training_view(await backend.solvers.GetSolver(request))


@router.post("/me/training", status_code=204)
async def bring_outcomes(
    body: schema.EarlierOutcomes, player: Caller, allowed: Allowed, backend: Backend
) -> None:
    """Marks puzzles that you did elsewhere. They are not rated, now or later."""
    await allowed.spend(USE_PUZZLE)
    outcomes = dict.fromkeys(body.seen, training_pb2.OUTCOME_SEEN)
    outcomes |= dict.fromkeys(body.solved, training_pb2.OUTCOME_SOLVED)
    await backend.solvers.AdoptOutcomes(
        training_pb2.AdoptOutcomesRequest(
            player_id=player.id, outcomes=outcomes, at=backend.clock.now()
        )
    )


@router.get("/me/puzzles")
async def list_my_puzzles(player: Caller, allowed: Allowed, backend: Backend) -> schema.Puzzles:
    """Where a win or a draw slipped away, in those of your last 20 games that you lost."""
    await allowed.spend(USE_PRACTICE)
    history = await backend.profiles.ListGames(ListGamesRequest(player_id=player.id))
    lost = [
        _moves_of(game, each.colour)
        for game in (played.game for played in history.games)
        for each in game.contestants
        if each.player.id == player.id and _is_lost(game, player.id)
    ]
    found = await backend.puzzles.FindPuzzles(pb.FindPuzzlesRequest(games=lost))
    return schema.Puzzles(puzzles=await progress.shown(backend, player.id, found.puzzles))


@router.get("/puzzles/{puzzle_id}")
async def get_puzzle(
    puzzle_id: str, player: Caller, allowed: Allowed, backend: Backend
) -> schema.Puzzle:
    puzzle, _ = await _admit(puzzle_id, allowed, backend)
    return (await progress.shown(backend, player.id, [puzzle]))[0]


@router.post("/puzzles/{puzzle_id}/moves")
async def try_puzzle(
    puzzle_id: str, body: schema.TryPuzzle, player: Caller, allowed: Allowed, backend: Backend
) -> schema.PuzzleAnswer:
    """Play it out against perfect replies. Any move that still reaches the goal is right."""
    puzzle, barred = await _admit(puzzle_id, allowed, backend)
    tried = await backend.puzzles.TryPuzzle(
        pb.TryPuzzleRequest(position=puzzle.position, moves=body.moves, barred=barred)
    )
    solved, noted = tried.is_right and tried.is_over, None
    if not tried.is_right or tried.began_wrong:
        noted = await progress.note(backend, player.id, puzzle, training_pb2.OUTCOME_MISSED)
    elif solved:
        noted = await progress.note(backend, player.id, puzzle, training_pb2.OUTCOME_SOLVED)
    return schema.PuzzleAnswer(
        right=tried.is_right,
        replies=tried.line[:],
        score=tried.score,
        solved=solved,
        progress=noted,
    )


@router.get("/puzzles/{puzzle_id}/solution", dependencies=[Depends(guard_link)])
async def get_solution(
    puzzle_id: str, player: Caller, allowed: Allowed, backend: Backend
) -> schema.Solution:
    """A puzzle that you haven't tried yet then counts as missed."""
    puzzle, barred = await _admit(puzzle_id, allowed, backend)
    request = pb.SolvePuzzleRequest(position=puzzle.position, barred=barred)
    solved = await backend.puzzles.SolvePuzzle(request)
    noted = await progress.note(backend, player.id, puzzle, training_pb2.OUTCOME_SEEN)
    return schema.Solution(moves=solved.moves[:], score=solved.score, progress=noted)


def _moves_of(game: GameRecord, colour: Colour.ValueType = COLOUR_UNSPECIFIED) -> pb.PlayedMoves:
    opening = game.terms.given
    if not (opening.start or opening.moves):
        return pb.PlayedMoves(game_id=game.id, transcript=game.transcript, colour=colour)
    given = len(squares.split(opening.moves))
    record = Record(start=opening.start, moves=squares.split(game.transcript), given=given)
    return pb.PlayedMoves(game_id=game.id, with_opening=record, colour=colour)


def _is_lost(game: GameRecord, player_id: str) -> bool:
    """On one screen a player has both colours, and so never loses."""
    colours = [each.colour for each in game.contestants if each.player.id == player_id]
    return game.result.winner not in (0, *colours)


async def _shipped(
    backend: Services, player_id: str, request: pb.GetPuzzleRequest
) -> schema.Puzzle:
    puzzle = (await backend.puzzles.GetPuzzle(request)).puzzle
    return (await progress.shown(backend, player_id, [puzzle]))[0]


async def _admit(
    puzzle_id: str, allowed: Allowance, backend: Services
) -> tuple[pb.Puzzle, Sequence[Position]]:
    """One from a game is engine help, since anyone can play out a game that copies another."""
    parts = _ID.fullmatch(puzzle_id)
    if parts is None:
        raise Refused(Grounds.NOT_FOUND, "no_such_puzzle", "There is no such puzzle.")
    request = pb.GetPuzzleRequest(number=int(parts["number"]))
    if parts["game"]:
        game = (await backend.profiles.GetGame(GetGameRequest(game_id=parts["game"]))).game
        request.game.CopyFrom(_moves_of(game))
        before = squares.split(game.transcript)[: max(0, request.number - 1)]
        line = await replay(backend, game.terms.given.start, before)
        barred = await allowed.spend(USE_PRACTICE, line=line.positions)
    else:
        barred = await allowed.spend(USE_PUZZLE)
    return (await backend.puzzles.GetPuzzle(request)).puzzle, barred
