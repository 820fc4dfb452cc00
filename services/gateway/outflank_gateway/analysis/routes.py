"""The analysis board, and reviews of games."""

from collections.abc import Sequence

from fastapi import APIRouter, Request

from outflank.ai_worker.v1.ai_worker_pb2 import AnalyseRequest, ExplainRequest, ReviewLineRequest
from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.profile_pb2 import (
    GetGameRequest,
    GetReviewRequest,
    GetReviewResponse,
    RequestReviewRequest,
)
from outflank.room.v1.room_pb2 import USE_ANALYSIS, USE_DEEP_ANALYSIS, USE_REVIEW, Use
from outflank.rules.v1.records_pb2 import ReplayResponse
from outflank.rules.v1.rules_pb2 import Position
from outflank_contracts import reviews, squares
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.analysis import schema
from outflank_gateway.analysis.views import explanation_view, review_view
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import Caller, token_of
from outflank_gateway.fair_play import Allowance, Allowed, shown_to
from outflank_gateway.limits.shedding import STUDY
from outflank_gateway.lines import COUNTED, replay
from outflank_gateway.wire.enums import COLOUR

router = APIRouter(tags=["learning"], dependencies=[COUNTED])


@router.post("/analysis")
async def analyse(body: schema.AskAnalysis, allowed: Allowed, backend: Backend) -> schema.Analysis:
    """The value of every legal move at the end of a line. From 20 empty squares they are exact."""
    if body.deeper:
        backend.pressure.admit_study()
    use = USE_DEEP_ANALYSIS if body.deeper else USE_ANALYSIS
    end, barred = await _admit(body, allowed, backend, use)
    found = await backend.engine.Analyse(
        AnalyseRequest(
            position=end.position, with_lines=body.lines, deeper=body.deeper, barred=barred
        )
    )
    return schema.Analysis(
        board=squares.diagram(end.position.black, end.position.white),
        to_move=COLOUR.word(end.position.to_move),
        opening=end.opening or None,
        values=[
            schema.Value(square=each.square, score=round(each.score, 1), exact=each.exact)
            for each in found.values
        ],
        lines=list(map(squares.split, found.lines)),
        depth=found.depth,
        deeper=found.deeper,
    )


@router.post("/analysis/explain")
async def explain(
    body: schema.AskExplanation, allowed: Allowed, backend: Backend
) -> schema.Explanation:
    """What the best play after each of two moves shows to be worse about the first."""
    end, barred = await _admit(body, allowed, backend)
    request = ExplainRequest(
        position=end.position, played=body.played, instead=body.instead, barred=barred
    )
    return explanation_view((await backend.engine.Explain(request)).explanation)


@router.post("/analysis/review", dependencies=[STUDY])
async def review_line(body: schema.AskReview, allowed: Allowed, backend: Backend) -> schema.Review:
    """Reviews a game from elsewhere, in a few seconds. If it is not `complete`, ask again."""
    replayed, barred = await _admit(body, allowed, backend)
    start = replayed.start
    if body.given:
        start = (await replay(backend, body.start, body.moves[: body.given])).position
    request = ReviewLineRequest(start=start, moves=replayed.moves[body.given :], only_if_begun=True)
    request.barred.extend(barred)
    request.patience_ms = round(1000 * (body.wait or 0))
    answer = await backend.engine.ReviewLine(request)
    if not answer.HasField("review"):
        await allowed.spend(USE_REVIEW)
        request.only_if_begun = False
        answer = await backend.engine.ReviewLine(request)
    answer.review.opening = replayed.opening
    return review_view(replayed.moves, body.given, answer.review)


@router.get("/games/{game_id}/review")
async def get_review(game_id: str, request: Request, backend: Backend) -> schema.Review:
    """As much of the review as has been made. This starts nothing, and needs no token."""
    return await _view(await _stored(backend, game_id), await _reader(request, backend), backend)


@router.post("/games/{game_id}/review")
async def request_review(
    game_id: str, player: Caller, allowed: Allowed, backend: Backend
) -> schema.Review:
    """Start the review, or keep it going. Ask again every second until it is complete."""
    stored = await _stored(backend, game_id)
    is_new = not stored.HasField("review") or reviews.is_outdated(stored.review)
    if is_new or not stored.review.complete:
        backend.pressure.admit_study()
    if is_new:
        game = await replay(backend, stored.opening.start, squares.split(stored.transcript))
        await allowed.spend(USE_REVIEW, line=game.positions)
        stored.ClearField("review")
    review = await _view(stored, player, backend)
    if not review.complete:
        await backend.profiles.RequestReview(RequestReviewRequest(game_id=game_id))
    return review


async def _stored(backend: Services, game_id: str) -> GetReviewResponse:
    stored = await backend.profiles.GetReview(GetReviewRequest(game_id=game_id, reads_opening=True))
    if not stored.HasField("opening"):
        # During an upgrade. The last release passes on a game's terms without knowing them.
        game = (await backend.profiles.GetGame(GetGameRequest(game_id=game_id))).game
        stored.opening.CopyFrom(game.terms.given)
    return stored


async def _reader(request: Request, backend: Services) -> Player | None:
    """A review needs no token, so one that has ended or is banned is as good as none."""
    try:
        return await backend.identities.player(token) if (token := token_of(request)) else None
    except Refused as refusal:
        if refusal.grounds is Grounds.UNAVAILABLE:
            raise
        return None


async def _view(
    stored: GetReviewResponse, reader: Player | None, backend: Services
) -> schema.Review:
    moves, review = squares.split(stored.transcript), stored.review
    if reader and review.moves:
        game = await replay(backend, stored.opening.start, moves)
        review = await shown_to(reader, game, review, backend)
    return review_view(moves, len(squares.split(stored.opening.moves)), review)


async def _admit(
    line: schema.AskPosition,
    allowed: Allowance,
    backend: Services,
    use: Use.ValueType = USE_ANALYSIS,
) -> tuple[ReplayResponse, Sequence[Position]]:
    """Checks a line, and counts it as analysis: any line may be that of a running game."""
    replayed = await replay(backend, line.start, line.moves)
    return replayed, await allowed.spend(use, line.give_up_rewards, replayed.positions)
