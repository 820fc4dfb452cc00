"""Finished games, each kept for as long as any of its players is."""

import asyncio
from collections.abc import Iterable

from redis.asyncio import Redis

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.state_pb2 import Contestant, GameFinished
from outflank.rules.v1.rules_pb2 import Position
from outflank_contracts import ids, plies
from outflank_contracts.modes import terms_of_result
from outflank_contracts.stored import FORMAT_VERSION
from outflank_profile import standing
from outflank_profile.store.players import PlayerStore
from outflank_runtime.redis import formats, store


def game_key(game_id: str) -> str:
    return f"game:{{{game_id}}}"


def review_key(game_id: str) -> str:
    return f"review:{{{game_id}}}"


def record_of(finished: GameFinished) -> GameRecord:
    game, terms = finished.game, terms_of_result(finished)

    def kept(each: Contestant) -> Contestant:
        has_no_record = terms.on_one_screen or not ids.is_id(each.player.id)
        player = Player(id=each.player.id, name=each.player.name if has_no_record else "")
        rating = each.rating if each.HasField("rating") else None
        return Contestant(player=player, colour=each.colour, out=each.out, rating=rating)

    return GameRecord(
        format_version=FORMAT_VERSION,
        id=game.id,
        mode=finished.mode,
        level=finished.level,
        started_at=game.started_at,
        result=game.result,
        transcript="".join(ply.square for ply in game.plies),
        passes=plies.passes(game.plies),
        automatic=plies.automatic(game.plies),
        position=Position(black=game.position.black, white=game.position.white),
        contestants=map(kept, game.contestants),
        assisted=game.assisted,
        movers=bytes(ply.mover for ply in game.plies) if len(game.contestants) > 2 else b"",
    )


class GameStore:
    def __init__(self, redis: Redis, players: PlayerStore) -> None:
        self._redis = redis
        self._players = players
        self._keep_review = store.script(redis, __package__, "review")

    async def add(self, finished: GameFinished) -> GameRecord:
        record = record_of(finished)
        await self._redis.set(game_key(record.id), record.SerializeToString(), nx=True)
        return record

    async def named(self, game_ids: Iterable[str]) -> dict[str, GameRecord]:
        """With their players as they are now. One who was deleted has no name."""
        games = [game for game in await asyncio.gather(*map(self.load, game_ids)) if game]
        unnamed = [
            each.player for game in games for each in game.contestants if not each.player.name
        ]
        records = await self._players.load_all(player.id for player in unnamed)
        for player in unnamed:
            if record := records.get(player.id):
                player.CopyFrom(standing.public(record))
        return {game.id: game for game in games}

    async def drop_if_orphaned(self, game_id: str) -> None:
        game = await self.load(game_id)
        if game and not await self._players.load_all(each.player.id for each in game.contestants):
            await self._redis.delete(game_key(game_id), review_key(game_id))

    async def review(self, game_id: str) -> Review | None:
        stored = await self._redis.hget(review_key(game_id), "review")
        return formats.parse(Review, stored)

    async def keep_review(self, game_id: str, review: Review) -> None:
        review.format_version = FORMAT_VERSION
        keys = [game_key(game_id), review_key(game_id)]
        await self._keep_review(keys, [len(review.moves), review.SerializeToString()])

    async def load(self, game_id: str) -> GameRecord | None:
        stored = await self._redis.get(game_key(game_id)) if ids.is_id(game_id) else None
        return formats.parse(GameRecord, stored)
