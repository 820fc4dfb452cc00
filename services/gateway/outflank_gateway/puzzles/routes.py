"""Puzzles: the shipped ones, and a player's own lost endings."""

import re

from fastapi import APIRouter

from outflank.ai_worker.v1 import puzzle_pb2 as pb
from outflank.profile.v1.profile_pb2 import GetGameRequest, ListGamesRequest
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.room_pb2 import USE_PUZZLE
from outflank.rules.v1.records_pb2 import Record
from outflank.rules.v1.rules_pb2 import COLOUR_UNSPECIFIED, Colour
from outflank_contracts import squares
from outflank_contracts.banks import DAY_MS
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import Caller
from outflank_gateway.fair_play import Allowed
from outflank_gateway.puzzles import schema
from outflank_gateway.puzzles.views import puzzle_view
from outflank_gateway.wire.enums import DIFFICULTY

router = APIRouter(tags=["learning"])

_ID = re.compile(r"(?:(?P<game>[a-z2-7]{16})-)?(?P<number>[0-9]{1,6})")


@router.get("/puzzles/daily")
async def get_daily_puzzle(backend: Backend) -> schema.Puzzle:
    """The same for everyone. It changes at midnight UTC."""
    request = pb.GetPuzzleRequest(day=backend.clock.now() // DAY_MS)
    return puzzle_view((await backend.puzzles.GetPuzzle(request)).puzzle)


@router.get("/puzzles/random")
async def get_random_puzzle(
    backend: Backend, difficulty: schema.Difficulty | None = None
) -> schema.Puzzle:
    request = pb.GetPuzzleRequest(random=DIFFICULTY.value(difficulty))
    return puzzle_view((await backend.puzzles.GetPuzzle(request)).puzzle)


@router.get("/me/puzzles")
async def list_my_puzzles(player: Caller, allowed: Allowed, backend: Backend) -> schema.Puzzles:
    """Where a win or a draw slipped away, in those of your last 20 games that you lost."""
    await allowed.spend(USE_PUZZLE)
    history = await backend.profiles.ListGames(ListGamesRequest(player_id=player.id))
    lost = [
        _moves_of(game, each.colour)
        for game in (played.game for played in history.games)
        for each in game.contestants
        if each.player.id == player.id and _is_lost(game, player.id)
    ]
    found = await backend.puzzles.FindPuzzles(pb.FindPuzzlesRequest(games=lost))
    return schema.Puzzles(puzzles=list(map(puzzle_view, found.puzzles)))


@router.get("/puzzles/{puzzle_id}")
async def get_puzzle(puzzle_id: str, allowed: Allowed, backend: Backend) -> schema.Puzzle:
    await allowed.spend(USE_PUZZLE)
    return puzzle_view(await _puzzle(backend, puzzle_id))


@router.post("/puzzles/{puzzle_id}/moves")
async def try_puzzle(
    puzzle_id: str, body: schema.TryPuzzle, allowed: Allowed, backend: Backend
) -> schema.PuzzleAnswer:
    """Play it out against perfect replies. Any move that still reaches the goal is right."""
    await allowed.spend(USE_PUZZLE)
    puzzle = await _puzzle(backend, puzzle_id)
    tried = await backend.puzzles.TryPuzzle(
        pb.TryPuzzleRequest(position=puzzle.position, moves=body.moves)
    )
    solved = tried.is_right and tried.is_over
    return schema.PuzzleAnswer(
        right=tried.is_right, replies=tried.line[:], score=tried.score, solved=solved
    )


@router.get("/puzzles/{puzzle_id}/solution")
async def get_solution(puzzle_id: str, allowed: Allowed, backend: Backend) -> schema.Solution:
    await allowed.spend(USE_PUZZLE)
    puzzle = await _puzzle(backend, puzzle_id)
    solved = await backend.puzzles.SolvePuzzle(pb.SolvePuzzleRequest(position=puzzle.position))
    return schema.Solution(moves=solved.moves[:], score=solved.score)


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


async def _puzzle(backend: Services, puzzle_id: str) -> pb.Puzzle:
    parts = _ID.fullmatch(puzzle_id)
    if parts is None:
        raise Refused(Grounds.NOT_FOUND, "no_such_puzzle", "There is no such puzzle.")
    request = pb.GetPuzzleRequest(number=int(parts["number"]))
    if parts["game"]:
        game = (await backend.profiles.GetGame(GetGameRequest(game_id=parts["game"]))).game
        request.game.CopyFrom(_moves_of(game))
    return (await backend.puzzles.GetPuzzle(request)).puzzle
