"""Finished games, until the archive has them."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from itertools import groupby

from redis.asyncio import Redis

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.state_pb2 import Contestant, GameFinished
from outflank.rules.v1.rules_pb2 import Position
from outflank_contracts import ids, plies, reviews
from outflank_contracts.modes import terms_of_result
from outflank_contracts.stored import FIRST_LAYOUT
from outflank_contracts.terms import message_of
from outflank_profile.store.players import PlayerStore
from outflank_runtime.redis import formats, store
from outflank_runtime.redis.due import DueSets

RETRY_MS = 5000


def game_key(game_id: str) -> str:
    return f"game:{{{game_id}}}"


def review_key(game_id: str) -> str:
    return f"review:{{{game_id}}}"


def owed_key(shard: int) -> str:
    """Debts to the archive, by when each is due. A debt is a game's id, a space and a nonce."""
    return f"unarchived:{{g{shard}}}"


def new_debt(game_id: str) -> tuple[str, str]:
    """Its key, and itself. With the nonce, settling an earlier debt doesn't settle this one."""
    debt = f"{game_id} {ids.new_id()}"
    return owed_key(store.shard_of(debt)), debt


def record_of(finished: GameFinished) -> GameRecord:
    game, terms = finished.game, terms_of_result(finished)
    is_timed = all(ply.HasField("took_ms") for ply in game.plies)

    def kept(each: Contestant) -> Contestant:
        has_no_record = terms.on_one_screen or not ids.is_id(each.player.id)
        player = Player(id=each.player.id, bot=each.player.bot)
        if has_no_record:
            player.name = each.player.name
        rating = each.rating if each.HasField("rating") else None
        return Contestant(
            player=player, colour=each.colour, out=each.out, rating=rating, absent=each.absent
        )

    return GameRecord(
        # The first layout takes every transcript to begin at the usual start.
        format_version=2 if terms.given.start else FIRST_LAYOUT,
        id=game.id,
        mode=finished.mode,
        level=finished.level,
        started_at=game.started_at,
        result=game.result,
        transcript="".join(plies.moves(game)),
        passes=plies.passes(game),
        automatic=plies.automatic(game),
        position=Position(black=game.position.black, white=game.position.white),
        contestants=map(kept, game.contestants),
        assisted=game.assisted,
        movers=bytes(ply.mover for ply in game.plies) if len(game.contestants) > 2 else b"",
        terms=message_of(terms) if game.HasField("terms") else None,
        move_ms=[ply.took_ms for ply in game.plies] if is_timed else (),
    )


class GameStore:
    def __init__(self, redis: Redis, players: PlayerStore) -> None:
        self._redis = redis
        self._players = players
        self._keep_review = store.script(redis, __package__, "review")
        self._load = store.script(redis, __package__, "load_game")
        self._drop = store.script(redis, __package__, "drop_game")
        self._owed = DueSets(redis, owed_key, batch=12, retry_ms=RETRY_MS)

    async def add(self, finished: GameFinished) -> GameRecord:
        record = record_of(finished)
        await self._redis.set(game_key(record.id), record.SerializeToString(), nx=True)
        return record

    async def load(self, game_id: str) -> GameRecord | None:
        return formats.parse(GameRecord, (await self._load(_keys(game_id)))[0])

    async def with_review(self, game_id: str) -> tuple[GameRecord | None, Review | None]:
        game, review = await self._load(_keys(game_id))
        return formats.parse(GameRecord, game), formats.parse(Review, review)

    async def keep_review(self, game_id: str, review: Review) -> bool:
        """False if the game isn't here."""
        args: list[int | bytes] = [reviews.progress(review), review.SerializeToString()]
        return bool(await self._keep_review(_keys(game_id), args))

    async def let_go(self, game_id: str, sent: Review | None) -> bool:
        """False if its review has got further than the one that was sent."""
        progress = -1 if sent is None else reviews.progress(sent)
        return bool(await self._drop(_keys(game_id), [progress]))

    async def drop_if_orphaned(self, game_id: str) -> None:
        game = await self.load(game_id)
        if game and not await self._players.load_all(each.player.id for each in game.contestants):
            await self._redis.delete(*_keys(game_id))

    async def all_ids(self, batch: int) -> AsyncIterator[set[str]]:
        async for keys in store.scan(self._redis, "game:*", batch):
            yield {key.removeprefix("game:").strip("{}") for key in keys}

    async def owe(self, game_id: str, due: int) -> None:
        key, debt = new_debt(game_id)
        await self._redis.zadd(key, {debt: due})

    async def claim_owed(self) -> dict[str, str]:
        """Some debts that are due, each with its game's id."""
        return {debt: debt.partition(" ")[0] for debt in await self._owed.claim()}

    async def settle(self, debts: Iterable[str]) -> None:
        by_shard = groupby(sorted(debts, key=store.shard_of), store.shard_of)
        await asyncio.gather(*(self._redis.zrem(owed_key(at), *each) for at, each in by_shard))

    async def count_owed(self) -> int:
        keys = map(owed_key, range(store.SHARDS))
        return sum(await asyncio.gather(*map(self._redis.zcard, keys)))


def _keys(game_id: str) -> tuple[str, str]:
    return game_key(game_id), review_key(game_id)
