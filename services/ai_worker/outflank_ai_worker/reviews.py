"""Reviews a game from its end backwards, in the gaps between live moves."""

import asyncio
import math
import time
from functools import partial

from prometheus_client import Counter

from outflank.ai_worker.v1 import review_pb2 as pb
from outflank.profile.v1.profile_pb2 import GetReviewRequest, StoreReviewRequest
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_UNSPECIFIED, COLOUR_WHITE
from outflank_ai_worker.coaching import judged
from outflank_ai_worker.games import game_of
from outflank_ai_worker.kept import KeptReviews
from outflank_ai_worker.slots import Slots
from outflank_contracts import squares
from outflank_contracts.refusal import Refused
from outflank_contracts.reviews import deciding_move, is_outdated
from outflank_engine.learning import facts, openings
from outflank_engine.records import Record
from outflank_engine.rules import Colour, final_score
from outflank_runtime.nats.consumer import Delivery

STORE_EVERY = 6  # moves
LINE_SECONDS = 12  # well within the call's deadline
MOST_LINES = 2
_SIGNS = {COLOUR_BLACK: 1, COLOUR_WHITE: -1, COLOUR_UNSPECIFIED: 0}

REVIEWED = Counter("outflank_moves_reviewed", "Moves that were judged for a review.")


class Reviews:
    """Of the site's own games, stored as they grow."""

    def __init__(self, slots: Slots, profiles: ProfileServiceStub, stopping: asyncio.Event) -> None:
        self._slots = slots
        self._profiles = profiles
        self._stopping = stopping

    async def write(self, delivery: Delivery) -> None:
        game_id = pb.ReviewJob.FromString(delivery.payload).game_id
        request = GetReviewRequest(game_id=game_id, reads_opening=True)
        stored = await self._profiles.GetReview(request)
        given = len(squares.split(stored.opening.moves))
        so_far = pb.Review() if is_outdated(stored.review) else stored.review
        game = game_of(stored.opening.start, squares.split(stored.transcript), given)
        while not so_far.complete:
            await _extend(self._slots, game, so_far, _SIGNS[stored.result.winner])
            is_stopping = self._stopping.is_set()
            left = len(game.moves) - given - len(so_far.moves)
            if left % STORE_EVERY == 0 or so_far.complete or is_stopping:
                await self._profiles.StoreReview(StoreReviewRequest(game_id=game_id, review=so_far))
            if is_stopping:
                return  # whoever is waiting for it asks again, and another worker carries on


class LineReviews:
    """Of games from elsewhere, while the caller waits. One that is asked for again carries on."""

    def __init__(self, slots: Slots, kept: KeptReviews, seconds: float = LINE_SECONDS) -> None:
        self._slots = slots
        self._kept = kept
        self._seconds = seconds
        self._in_hand: dict[Record, pb.Review] = {}
        self._working: set[asyncio.Task[None]] = set()

    async def review(
        self, game: Record, *, only_if_begun: bool = False, patience: float = math.inf
    ) -> pb.Review | None:
        """After `patience` seconds it only finishes the move in hand."""
        so_far = await self._kept.get(game)
        if so_far is None:
            if only_if_begun:
                return None
            # Begun even if there is no place for it now, since the caller has spent a review on it.
            so_far = pb.Review(complete=not game.moves)
            await self._kept.put(game, so_far)
        if game in self._in_hand:
            return self._in_hand[game]
        if not so_far.complete:
            await self._await_more(game, so_far, time.monotonic() + patience)
        return so_far

    async def _await_more(self, game: Record, so_far: pb.Review, until: float) -> None:
        if len(self._in_hand) >= MOST_LINES:
            raise Refused.engine_busy()
        had, caller_left = len(so_far.moves), asyncio.Event()
        self._in_hand[game] = so_far
        # It outlives the call, since on a starved machine one move may take longer than any call.
        work = asyncio.create_task(self._carry_on(game, so_far, until, caller_left))
        self._working.add(work)
        work.add_done_callback(self._working.discard)
        try:
            await asyncio.wait([work], timeout=self._seconds)
        finally:
            caller_left.set()
        if work.done():
            work.result()
        if len(so_far.moves) == had:
            raise Refused.engine_busy()

    async def _carry_on(
        self, game: Record, so_far: pb.Review, until: float, caller_left: asyncio.Event
    ) -> None:
        # Only a game that ended on the board is known to have a winner.
        winner = facts.outcome(final_score(game.end, Colour.BLACK))
        try:
            while not so_far.complete:
                await _extend(self._slots, game, so_far, winner)
                if time.monotonic() > until or caller_left.is_set():
                    break
        finally:
            del self._in_hand[game]
            await self._kept.put(game, so_far)


async def _extend(slots: Slots, game: Record, so_far: pb.Review, winner: int) -> None:
    """Judge the move before those that are judged."""
    at = len(game.moves) - len(so_far.moves) - 1
    following = so_far.moves[0] if so_far.moves else None
    judge = partial(judged, before=game.positions()[at], square=game.moves[at], following=following)
    so_far.moves.insert(0, await slots.when_idle(judge))
    REVIEWED.inc()
    if at <= game.given:
        if winner:
            so_far.deciding_move = deciding_move(so_far.moves, game.moves[at:], winner > 0)
        so_far.opening = openings.name(game.positions()) or ""
        so_far.complete = True
