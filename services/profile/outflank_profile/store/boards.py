"""Leaderboards: a sorted set of player ids for each, so a page or a rank costs O(log n)."""

import math
from collections.abc import Iterator

from redis.asyncio import Redis

from outflank.ai_worker.v1 import ai_worker_pb2 as ai
from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.progress_pb2 import Progress, Tally
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.enums import Words
from outflank_contracts.pools import POOLS, TURN
from outflank_profile import ratings, standing, weeks
from outflank_profile.store.players import PlayerStore
from outflank_runtime.redis import store

PAGE = 25
# Added to a rating that is no longer provisional, so that one lucky win tops nobody who has one.
_ESTABLISHED = 1_000_000

_BOARDS = Words(pb.Board)
_LEVELS = {
    pb.BOARD_WINS_BEGINNER: ai.LEVEL_BEGINNER,
    pb.BOARD_WINS_EASY: ai.LEVEL_EASY,
    pb.BOARD_WINS_NORMAL: ai.LEVEL_NORMAL,
    pb.BOARD_WINS_HARD: ai.LEVEL_HARD,
    pb.BOARD_WINS_EXPERT: ai.LEVEL_EXPERT,
    pb.BOARD_WINS_MASTER: ai.LEVEL_MASTER,
}
_POOLS: dict[pb.Board.ValueType, str] = {
    pb.BOARD_RATING if pool == TURN else _BOARDS.value(f"rating_{pool}"): pool for pool in POOLS
}
ALL = (*_POOLS, pb.BOARD_EXPERIENCE, *_LEVELS)


def board_key(board: pb.Board.ValueType, week: int | None) -> str:
    return f"board:{{b}}:{_BOARDS.word(board)}:{week or 'all'}"


def scores(record: PlayerRecord, now: int) -> Iterator[tuple[str, int | None, int | None]]:
    """For each board: its key, the player's score if they are on it, and when it expires."""
    progress = record.progress if standing.is_ranked(record) else Progress()
    week = weeks.number(now)
    weekly = progress.weekly if progress.week == week else Tally()
    for board in ALL:
        yield board_key(board, None), _score(board, progress, progress.all_time, now), None
        yield board_key(board, week), _score(board, progress, weekly, now), weeks.end(week)


def _score(board: pb.Board.ValueType, progress: Progress, tally: Tally, now: int) -> int | None:
    if pool := _POOLS.get(board):
        if not ratings.games_in(tally, pool):
            return None
        rating = ratings.as_of(ratings.of(progress, pool), now)
        return round(rating.value) + _ESTABLISHED * (not rating.provisional)
    if board == pb.BOARD_EXPERIENCE:
        return tally.experience or None
    return tally.computer_wins.get(_LEVELS[board])


class BoardStore:
    def __init__(self, redis: Redis, players: PlayerStore) -> None:
        self._redis = redis
        self._players = players
        self._rank = store.script(redis, __package__, "rank")

    async def write(self, record: PlayerRecord, now: int) -> None:
        keys: list[str] = []
        args: list[str | int] = [record.id]
        for key, score, expires_at in scores(record, now):
            keys.append(key)
            args += [score or "", expires_at or ""]
        await self._rank(keys, args)

    async def page(self, request: pb.GetLeaderboardRequest) -> pb.GetLeaderboardResponse:
        now = await self._players.now()
        week = weeks.number(now) if request.this_week else None
        key, skip = board_key(request.board, week), (max(request.page, 1) - 1) * PAGE
        rows = await store.highest(self._redis, key, PAGE, skip)
        ranks: dict[float, int] = {}
        for position, (_, points) in enumerate(rows, skip + 1):
            # Only the first score on a page can have begun on an earlier one.
            ranks.setdefault(points, position if ranks else await self._rank_of(key, points))
        own = await self._redis.zscore(key, request.viewer_id)
        records = await self._players.load_all([request.viewer_id, *(each for each, _ in rows)])

        if pool := _POOLS.get(request.board):
            for player_id, points in [*rows, (request.viewer_id, own or 0)]:
                if player_id in records:
                    await self._notice_lapse(records[player_id], pool, points, now)

        def place(player_id: str, points: float, rank: int) -> pb.Place:
            player = standing.public(records[player_id], pool or TURN)
            shown = round(player.rating.value if pool else points)
            return pb.Place(rank=rank, player=player, score=shown)

        answer = pb.GetLeaderboardResponse(
            places=[place(each, points, ranks[points]) for each, points in rows if each in records],
            pages=math.ceil(await self._redis.zcard(key) / PAGE),
        )
        if own is not None and request.viewer_id in records:
            answer.viewer.CopyFrom(place(request.viewer_id, own, await self._rank_of(key, own)))
        return answer

    async def _notice_lapse(self, record: PlayerRecord, pool: str, points: float, now: int) -> None:
        """Upkeep is not yet due for a rating that comes from a backup or an older release."""
        rating = ratings.as_of(ratings.of(record.progress, pool), now)
        if points > _ESTABLISHED / 2 and rating.provisional:
            await self._players.schedule(record, now)

    async def _rank_of(self, key: str, points: float) -> int:
        return 1 + await self._redis.zcount(key, f"({points}", "+inf")
