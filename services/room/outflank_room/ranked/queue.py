"""The ranked queue. It lives in one slot with the players' claims, so any replica can pair."""

from typing import cast

from redis.asyncio import Redis

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.ranked_pb2 import Pairing, Seeker
from outflank.room.v1.room_pb2 import CreateMatchRequest, SeekResponse, Waiting
from outflank.room.v1.state_pb2 import Room
from outflank_contracts import ids
from outflank_contracts.modes import RANKED, terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.terms import message_of
from outflank_room.game import roster
from outflank_room.game.facts import DAY, SECOND
from outflank_room.ranked import pairing
from outflank_room.store.directory import Directory
from outflank_room.store.records import RoomStore
from outflank_room.store.rooms import Rooms
from outflank_runtime.redis import store
from outflank_runtime.redis.capacity import FOR_ROOMS, Capacity, turned_away

QUEUE = "ranked:{q}:queue"
# A pairing whose room was never made, because its replica died, is honoured for this long.
PAIRING_LIFE = 30 * SECOND
TRIES = 5


def _claim_key(player_id: str) -> str:
    return f"ranked:{{q}}:claim:{player_id}"


class RankedQueue:
    def __init__(
        self,
        redis: Redis,
        rooms: Rooms,
        stored: RoomStore,
        directory: Directory,
        capacity: Capacity,
    ) -> None:
        self._redis = redis
        self._rooms = rooms
        self._stored = stored
        self._directory = directory
        self._capacity = capacity
        self._enqueue = store.script(redis, __package__, "enqueue")
        self._pair = store.script(redis, __package__, "pair")
        self._swap = store.swap(redis)

    async def seek(self, player: Player) -> SeekResponse:
        if player.guest:
            reason = "Ranked games are for accounts. Sign up first."
            raise Refused(Grounds.FORBIDDEN, "needs_account", reason)
        if not await self._capacity.is_below(FOR_ROOMS):
            if room := await self._enter(player, b""):
                return SeekResponse(room=room)
            raise turned_away("games")
        now, queue = await store.now(self._redis), await self._queue()
        stayed = [each for each in queue if not pairing.has_left(each, now)]
        since = next((each.since for each in stayed if each.player.id == player.id), now)
        await self._require_free(player)
        seeker = Seeker(player=player, since=since, seen_at=now)
        left = {each.player.id for each in queue if pairing.has_left(each, now)} - {player.id}
        if room := await self._enter(player, seeker.SerializeToString(), *left):
            return SeekResponse(room=room)

        for opponent in pairing.opponents(seeker, queue, now)[:TRIES]:
            if not await self._is_free(opponent.player):
                continue  # they began a game since they last asked
            paired = Pairing(room_id=ids.new_id(), players=[opponent.player, player], at=now)
            both = [opponent.player.id, player.id]
            keys = [QUEUE, *map(_claim_key, both)]
            if await self._pair(keys, [*both, paired.SerializeToString(), DAY]):
                return SeekResponse(room=await self._open(paired))
        others = len(pairing.rivals(seeker, queue, now))
        return SeekResponse(
            waiting=Waiting(since=since, window=pairing.window(seeker, now), others=others)
        )

    async def leave(self, player: Player) -> SeekResponse:
        """It may be too late: then the answer is the game."""
        return SeekResponse(room=await self._enter(player, b""))

    async def _require_free(self, player: Player) -> None:
        if not await self._is_free(player):
            await self.leave(player)
            reason = "Finish your live game first: you can't play two clocks at once."
            raise Refused(Grounds.CONFLICT, "in_live_game", reason)

    async def _is_free(self, player: Player) -> bool:
        """A ranked game is left to its claim, which leads the player back to it."""
        return all(terms_of(room).is_paired for room in await self._directory.live_games(player.id))

    async def _queue(self) -> list[Seeker]:
        # It is short: whoever has a suitable opponent is taken out at once.
        entries = cast(list[bytes], await self._redis.hvals(QUEUE))
        return [Seeker.FromString(entry) for entry in entries]

    async def _enter(self, player: Player, seeker: bytes, *left: str) -> Room | None:
        """The player's running ranked game, if they have one. Then the queue is left alone."""
        key = _claim_key(player.id)
        while claim := await self._enqueue([QUEUE, key], [player.id, seeker, *left]):
            paired = Pairing.FromString(claim)
            loaded = await self._stored.load(paired.room_id)
            if not loaded.room.version and loaded.now < paired.at + PAIRING_LIFE:
                return await self._open(paired)
            if roster.is_running(loaded.room) and terms_of(loaded.room).is_paired:
                return loaded.room
            await self._swap([key], [claim, ""])
        return None

    async def _open(self, paired: Pairing) -> Room:
        terms = message_of(RANKED)
        match = CreateMatchRequest(key=paired.room_id, players=paired.players, terms=terms)
        room = await self._rooms.match(match)
        # From now on a claim needs only the room's id, and so it keeps no copy of anyone's name.
        full, brief = paired.SerializeToString(), Pairing(room_id=room.id).SerializeToString()
        for player in paired.players:
            await self._swap([_claim_key(player.id)], [full, brief])
        return room
