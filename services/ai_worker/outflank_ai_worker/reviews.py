"""Reviews a game from its end backwards, in the gaps between live moves, storing it as it grows."""

import asyncio
import dataclasses
from functools import partial

from prometheus_client import Counter

from outflank.ai_worker.v1 import review_pb2 as pb
from outflank.profile.v1.profile_pb2 import GetReviewRequest, StoreReviewRequest
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_UNSPECIFIED, COLOUR_WHITE
from outflank_ai_worker.slots import Slots
from outflank_engine import Colour, Position
from outflank_engine.learning import openings, review
from outflank_engine.records import Record
from outflank_runtime import squares
from outflank_runtime.queues import Delivery

STORE_EVERY = 6  # moves
_SIGNS = {COLOUR_BLACK: 1, COLOUR_WHITE: -1, COLOUR_UNSPECIFIED: 0}

REVIEWED = Counter("outflank_moves_reviewed", "Moves that were judged for a review.")


class Reviews:
    def __init__(self, slots: Slots, profiles: ProfileServiceStub, stopping: asyncio.Event) -> None:
        self._slots = slots
        self._profiles = profiles
        self._stopping = stopping

    async def write(self, delivery: Delivery) -> None:
        game_id = pb.ReviewJob.FromString(delivery.payload).game_id
        stored = await self._profiles.GetReview(GetReviewRequest(game_id=game_id))
        game, so_far = Record(tuple(squares.split(stored.transcript))), stored.review
        positions = [game.start, *(move.position for move in game.replay())]

        for at in reversed(range(len(game.moves) - len(so_far.moves))):
            reply = so_far.moves[0].squares[:2] if so_far.moves else None
            judge = partial(review.judge, before=positions[at], square=game.moves[at], reply=reply)
            so_far.moves.insert(0, _message(await self._slots.when_idle(judge), positions[at]))
            REVIEWED.inc()
            if at == 0:
                _complete(so_far, game, positions, _SIGNS[stored.result.winner])
            if at % STORE_EVERY == 0 or self._stopping.is_set():
                await self._profiles.StoreReview(StoreReviewRequest(game_id=game_id, review=so_far))
            if self._stopping.is_set():
                return  # whoever is waiting for it asks again, and another worker carries on


def _message(verdict: review.Verdict, before: Position) -> pb.MoveReview:
    return pb.MoveReview(
        squares="".join(verdict.scores),
        tenths=[round(10 * score) for score in verdict.scores.values()],
        exact=verdict.exact,
        by_black=before.to_move is Colour.BLACK,
        advice=pb.Advice(**dataclasses.asdict(verdict.remark)) if verdict.remark else None,
    )


def _complete(done: pb.Review, game: Record, positions: list[Position], winner: int) -> None:
    def lead(move: pb.MoveReview, choice: int) -> int:
        return move.tenths[choice] if move.by_black else -move.tenths[choice]

    last = done.moves[-1]
    leads = [lead(move, 0) for move in done.moves[1:]]
    leads.append(lead(last, last.squares.index(game.moves[-1]) // 2))
    mistakes = [
        number
        for number, move in enumerate(done.moves, 1)
        if move.HasField("advice") and move.by_black == (winner < 0)
    ]
    done.decided_at = review.decided_at(leads, mistakes, winner) or 0
    done.opening = openings.name(positions) or ""
    done.complete = True
