"""A player's place in a queue: taking it, holding it and giving it up."""

from collections.abc import AsyncIterator
from typing import cast

from redis.asyncio import Redis

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.pairing_pb2 import Seeker
from outflank.room.v1.room_pb2 import GetCrowdResponse, SeekResponse, Waiting
from outflank.room.v1.social_pb2 import TIE_BLOCK
from outflank.room.v1.state_pb2 import Room
from outflank_contracts import pools
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.terms import Terms
from outflank_room.game import roster
from outflank_room.game.facts import MINUTE
from outflank_room.pairing import conduct, matching
from outflank_room.pairing.claims import Claims, in_live_game
from outflank_room.pairing.keys import QUEUES, Queue, claim_key, lane
from outflank_room.pairing.waves import Line, Waves
from outflank_room.store.directory import Directory
from outflank_room.store.online import Online
from outflank_room.store.ties import Ties
from outflank_runtime.redis import store
from outflank_runtime.redis.capacity import FOR_ROOMS, Capacity, turned_away

# Those who wait for correspondence don't keep asking, but their windows widen all the same.
SLOW_WAVE_SECONDS = 5


class Seeking:
    def __init__(
        self,
        redis: Redis,
        claims: Claims,
        directory: Directory,
        ties: Ties,
        online: Online,
        capacity: Capacity,
    ) -> None:
        self._redis = redis
        self._claims = claims
        self._waves = Waves(redis, claims)
        self._directory = directory
        self._ties = ties
        self._online = online
        self._capacity = capacity
        self._enqueue = store.script(redis, __package__, "enqueue")
        self._dequeue = store.script(redis, __package__, "dequeue")
        self._change = store.script(redis, __package__, "change_seekers")

    async def seek(self, player: Player, queue: Queue, renews: bool) -> SeekResponse:
        roster.require_accounts(queue.terms, [player])
        while not (room := await self._paired_game(player.id, queue.is_live)):
            if (seeker := await self._enter(player, queue, renews)) is None:
                continue
            line = await self._waves.run(queue)
            if player.id not in line.seekers:
                room = await self._paired_game(player.id, queue.is_live)
            return SeekResponse(room=room) if room else _waiting(seeker, queue, line)
        return SeekResponse(room=room)

    async def leave(self, player_id: str, is_live: bool) -> SeekResponse:
        """It may be too late: then the answer is the game."""
        await self._step_out(player_id, is_live)
        room = await self._claims.game_of(player_id, is_live)
        return SeekResponse(room=room if room and terms_of(room).is_paired else None)

    async def look(self, player_id: str, is_live: bool) -> SeekResponse:
        queues = lane(is_live)
        for queue, line in zip(queues, await self._waves.lines(queues), strict=True):
            if seeker := line.seekers.get(player_id):
                return _waiting(seeker, queue, line)
        return SeekResponse()

    async def crowd(self) -> GetCrowdResponse:
        lines = dict(zip(QUEUES, await self._waves.lines(QUEUES), strict=True))
        people = {
            queue: sum(not each.player.bot for each in line.seekers.values())
            for queue, line in lines.items()
        }
        crowd = GetCrowdResponse(online=await self._online.people(lines[QUEUES[0]].now))
        for pool in pools.POOLS:
            rated, casual = people[Queue(pool, True)], people[Queue(pool, False)]
            crowd.pools.add(pool=pool, rated=rated, casual=casual)
        return crowd

    async def pair_the_absent(self) -> None:
        for queue in lane(is_live=False):
            await self._waves.run(queue)

    async def on_game(self, player_id: str, terms: Terms) -> None:
        if terms.is_live or not await self._directory.has_room_for_correspondence(player_id):
            await self._step_out(player_id, terms.is_live)

    async def update(self, player: Player, is_expelled: bool) -> None:
        await self._step_out(player.id, is_live=True)  # if they are still seeking, they ask again
        async for queue, stored, seeker in self._places(player.id):
            seeker.player.name, seeker.player.bot = player.name, player.bot
            changed = b"" if is_expelled else seeker.SerializeToString()
            await self._change([queue.key], [player.id, stored, changed])

    async def update_blocks(self, player_id: str) -> None:
        async for queue, stored, seeker in self._places(player_id):
            seeker.blocked[:] = await self._ties.all_of(player_id, TIE_BLOCK)
            await self._change([queue.key], [player_id, stored, seeker.SerializeToString()])

    async def _paired_game(self, player_id: str, is_live: bool) -> Room | None:
        """Refuses someone who is in any other live game."""
        room = await self._claims.game_of(player_id, is_live)
        if is_live:
            room = room or next(iter(await self._directory.live_games(player_id)), None)
        if room and not terms_of(room).is_paired:
            await self._step_out(player_id, is_live)
            raise in_live_game()
        return room

    async def _enter(self, player: Player, queue: Queue, renews: bool) -> Seeker | None:
        """None if they have just been given a game."""
        if not await self._capacity.is_below(FOR_ROOMS):
            await self._step_out(player.id, queue.is_live)
            raise turned_away("games")
        if not queue.is_live:
            await self._directory.require_room_for_correspondence(player.id)
        now, record = await store.now(self._redis), await self._claims.conduct_of(player.id)
        conduct.require_no_wait(record, now)
        last = Seeker.FromString(cast(bytes, await self._redis.hget(queue.key, player.id) or b""))
        seeker = Seeker(
            player=player,
            since=last.since if now <= last.seen_at + queue.patience else now,
            seen_at=now,
            blocked=await self._ties.all_of(player.id, TIE_BLOCK),
            black_surplus=record.black_surplus,
        )
        await self._online.note(*(([], [player.id]) if player.bot else ([player.id], [])))
        others = (each.key for each in lane(queue.is_live) if each != queue)
        keys = [claim_key(player.id, queue.is_live), queue.key, *others]
        args: list[str | bytes | int] = [
            player.id,
            seeker.SerializeToString(),
            queue.patience + MINUTE,
            int(renews),
        ]
        if (outcome := await self._enqueue(keys, args)) < 0:
            reason = "You have begun another search, perhaps on another device, so this one ended."
            raise Refused(Grounds.CONFLICT, "seeking_elsewhere", reason)
        return seeker if outcome else None

    async def _step_out(self, player_id: str, is_live: bool) -> None:
        await self._dequeue([each.key for each in lane(is_live)], [player_id])

    async def _places(self, player_id: str) -> AsyncIterator[tuple[Queue, bytes, Seeker]]:
        pipeline = self._redis.pipeline(transaction=False)
        for queue in QUEUES:
            pipeline.hget(queue.key, player_id)
        for queue, stored in zip(QUEUES, await pipeline.execute(), strict=True):
            if stored:
                yield queue, stored, Seeker.FromString(stored)


def _waiting(seeker: Seeker, queue: Queue, line: Line) -> SeekResponse:
    """Those who block the seeker are counted too, or the count would give them away."""
    own = seeker.player
    others = sum(
        each.player.bot == own.bot and player_id != own.id
        for player_id, each in line.seekers.items()
    )
    waiting = Waiting(
        since=seeker.since,
        window=matching.window(seeker.since, line.now),
        others=others,
        pool=queue.pool,
        casual=not queue.rated,
    )
    return SeekResponse(waiting=waiting)
