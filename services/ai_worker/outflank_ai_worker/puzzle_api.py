"""The puzzle service: gRPC in, gRPC out."""

import random

from cachetools import LRUCache

from outflank.ai_worker.v1 import puzzle_pb2 as pb
from outflank.ai_worker.v1.puzzle_pb2_grpc import PuzzleServiceServicer
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_ai_worker.barred import Barred
from outflank_ai_worker.games import game_of
from outflank_ai_worker.slots import Slots
from outflank_contracts import squares
from outflank_contracts.enums import Words
from outflank_contracts.positions import message_of, position_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine.learning import puzzles
from outflank_engine.records import Record
from outflank_runtime.rpc.calls import Context

DIFFICULTIES = Words(pb.Difficulty)

# A puzzle that a player got wrong, with its move's number.
Missed = tuple[int, puzzles.Puzzle] | None


class PuzzleApi(PuzzleServiceServicer):
    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._missed: LRUCache[tuple[Record, bool], Missed] = LRUCache(5000)

    async def GetPuzzle(
        self, request: pb.GetPuzzleRequest, context: Context
    ) -> pb.GetPuzzleResponse:
        number, puzzle = _number(request), None
        if request.HasField("game"):
            game = _game(request.game)
            if game.given < number <= len(game.moves):
                position = game.positions()[number - 1]
                puzzle = await self._slots.favour(lambda searcher: puzzles.at(searcher, position))
        else:
            puzzle = puzzles.numbered().get(number)
        if puzzle is None:
            raise Refused(Grounds.NOT_FOUND, "no_such_puzzle", "There is no such puzzle.")
        return pb.GetPuzzleResponse(puzzle=_message(puzzle, number, request.game.game_id))

    async def FindPuzzles(
        self, request: pb.FindPuzzlesRequest, context: Context
    ) -> pb.FindPuzzlesResponse:
        found = []
        for game in request.games:
            if missed := await self._missed_in(game):
                number, puzzle = missed
                found.append(_message(puzzle, number, game.game_id))
        return pb.FindPuzzlesResponse(puzzles=found)

    async def _missed_in(self, game: pb.PlayedMoves) -> Missed:
        """Each game takes its own turn at a slot, so that live moves come in between."""
        key = (_game(game), game.colour == COLOUR_BLACK)
        if key not in self._missed:
            self._missed[key] = await self._slots.favour(
                lambda searcher: puzzles.missed(searcher, *key)
            )
        return self._missed[key]

    async def TryPuzzle(
        self, request: pb.TryPuzzleRequest, context: Context
    ) -> pb.TryPuzzleResponse:
        start = position_of(request.position)
        try:
            tried = await self._slots.favour(
                lambda searcher: puzzles.attempt(searcher, start, request.moves)
            )
        except ValueError as error:
            raise Refused(Grounds.INVALID, "illegal_move", str(error)) from None
        Barred(request.barred).require(start, [*request.moves, *tried.line])
        return pb.TryPuzzleResponse(
            is_right=tried.is_right,
            line=tried.line,
            score=tried.score,
            is_over=tried.is_over,
            began_wrong=tried.began_wrong,
        )

    async def SolvePuzzle(
        self, request: pb.SolvePuzzleRequest, context: Context
    ) -> pb.SolvePuzzleResponse:
        start = position_of(request.position)
        moves, score = await self._slots.favour(lambda searcher: puzzles.solution(searcher, start))
        Barred(request.barred).require(start, moves)
        return pb.SolvePuzzleResponse(moves=moves, score=score)


def _number(request: pb.GetPuzzleRequest) -> int:
    if request.HasField("day"):
        return puzzles.daily(request.day)[puzzles.Difficulty.EASY]
    if request.HasField("random"):
        wanted, shipped = DIFFICULTIES.word(request.random), puzzles.shipped()
        fitting = [n for n, each in enumerate(shipped, 1) if wanted in (None, each.difficulty)]
        return random.choice(fitting)
    return request.number


def _game(game: pb.PlayedMoves) -> Record:
    whole = game.with_opening
    return game_of(whole.start, whole.moves or squares.split(game.transcript), whole.given)


def _message(puzzle: puzzles.Puzzle, number: int, game_id: str) -> pb.Puzzle:
    return pb.Puzzle(
        number=number,
        game_id=game_id,
        position=message_of(puzzle.position),
        difficulty=DIFFICULTIES.value(puzzle.difficulty),
        is_draw=puzzle.score == 0 and not puzzle.is_midgame,
        is_midgame=puzzle.is_midgame,
        themes=puzzle.topics,
    )
