"""From a pairing to its game. Both players hold a claim first, so nobody is given two games."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import cast

from redis.asyncio import Redis

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.pairing_pb2 import Conduct, Pairing
from outflank.room.v1.room_pb2 import CreateMatchRequest
from outflank.room.v1.state_pb2 import Room
from outflank_contracts import ids
from outflank_contracts.modes import RANKED, terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.terms import Source, Terms, message_of, terms_in
from outflank_room.game import roster
from outflank_room.game.facts import DAY, SECOND
from outflank_room.pairing import conduct, matching
from outflank_room.pairing.keys import UNOPENED, claim_key, conduct_key, lane
from outflank_room.store.directory import LOT, Directory
from outflank_room.store.records import RoomStore
from outflank_room.store.rooms import Rooms
from outflank_runtime.process.lifecycle import Spawn
from outflank_runtime.redis import store
from outflank_runtime.rpc.calls import OUTAGES

CLAIM_LIFE = DAY
CONDUCT_LIFE = 90 * DAY
# A live pairing whose room was never made, because its replica died, is honoured for this long.
PAIRING_LIFE = 30 * SECOND
UNOPENED_SWEEP_SECONDS = 2

# A pairing, and the bytes of it that both claims hold.
Claimed = tuple[Pairing, bytes]


def in_live_game() -> Refused:
    reason = "Finish your live game first: you can't play two clocks at once."
    return Refused(Grounds.CONFLICT, "in_live_game", reason)


def must_be_free(player: Player, terms: Terms) -> bool:
    """For a live game. Only a bot can keep several clocks, and only a casual challenge adds one."""
    return not player.bot or terms.rated or terms.source is not Source.CHALLENGE


class Claims:
    def __init__(
        self, redis: Redis, rooms: Rooms, stored: RoomStore, directory: Directory, spawn: Spawn
    ) -> None:
        self._redis = redis
        self._rooms = rooms
        self._stored = stored
        self._directory = directory
        self._spawn = spawn
        self._settle = store.script(redis, __package__, "settle")
        self._opened = store.script(redis, __package__, "opened")
        self._claim_both = store.script(redis, __package__, "claim_both")
        self._swap = store.swap(redis)
        self._opening: dict[str, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(LOT)

    async def game_of(self, player_id: str, is_live: bool) -> Room | None:
        """The game that the player was given, while it stands between them and another."""
        key = claim_key(player_id, is_live)
        while claim := cast(bytes | None, await self._redis.get(key)):
            pairing = Pairing.FromString(claim)
            if pairing.players:
                await self._await_opening(pairing, claim)
                continue
            loaded = await self._stored.load(pairing.room_id)
            room, game = loaded.room, loaded.room.game
            if roster.is_running(room) and not terms_of(room).has_host:
                # Long enough to be heard of by whoever polls. Then they may seek more of the same.
                is_news = loaded.now < game.started_at + matching.PATIENCE and not game.plies
                if is_live or is_news:
                    return room
            if room.version and terms_of(room).is_paired:
                after = conduct.after(await self.conduct_of(player_id), game, player_id, loaded.now)
                args: list[bytes | int] = [claim, after.SerializeToString(), CONDUCT_LIFE]
                await self._settle([key, conduct_key(player_id)], args)
            else:
                await self._swap([key], [claim, ""])
        return None

    async def match(self, request: CreateMatchRequest) -> Room:
        if not (request.only_if_free and terms_in(request.terms).is_live):
            return await self._rooms.match(request)
        room_id, both = ids.of_key(request.key), [each.id for each in request.players]
        if (loaded := await self._stored.load(room_id)).room.version:
            return loaded.room
        for player_id in both:
            await self.game_of(player_id, is_live=True)  # which ends a claim whose game is over
        pairing = Pairing(
            room_id=room_id,
            players=request.players,
            at=loaded.now,
            terms=request.terms,
            first_is_black=request.first_is_black,
            names=request.names,
        )
        keys = [UNOPENED, *(claim_key(each, is_live=True) for each in both)]
        keys += [queue.key for queue in lane(is_live=True)]
        await self._claim_both(keys, [room_id, pairing.SerializeToString(), CLAIM_LIFE, *both])
        await self.finish_opening(room_id)
        if not (room := (await self._stored.load(room_id)).room).version:
            raise in_live_game()
        return room

    async def conduct_of(self, player_id: str) -> Conduct:
        return Conduct.FromString(cast(bytes, await self._redis.get(conduct_key(player_id)) or b""))

    async def erase(self, player_id: str) -> None:
        claims = (claim_key(player_id, is_live) for is_live in (True, False))
        await self._redis.delete(conduct_key(player_id), *claims)

    def open_all(self, made: Sequence[Claimed]) -> None:
        """A few at a time. A player who asks before their turn has their room made at once."""
        if made:
            self._spawn(self._open_in_turn(made))

    async def _open_in_turn(self, made: Sequence[Claimed]) -> None:
        for each in made:
            await self._slots.acquire()
            self._begin_opening(*each).add_done_callback(lambda _: self._slots.release())

    def _begin_opening(self, pairing: Pairing, stored: bytes) -> asyncio.Task[None]:
        room_id = pairing.room_id
        if room_id not in self._opening:
            task = self._opening[room_id] = self._spawn(self._try_to_open(pairing, stored))
            task.add_done_callback(lambda _: self._opening.pop(room_id))
        return self._opening[room_id]

    async def _await_opening(self, pairing: Pairing, stored: bytes) -> None:
        """Afterwards the claims hold only the room's id, or are gone if there is to be no game."""
        if under_way := self._opening.get(pairing.room_id):
            await asyncio.shield(under_way)
        else:
            await self._open(pairing, stored)

    async def finish_opening(self, room_id: str) -> None:
        if stored := cast(bytes | None, await self._redis.hget(UNOPENED, room_id)):
            await self._open(Pairing.FromString(stored), stored)

    async def sweep(self) -> None:
        """Makes the rooms that a replica died before making."""
        now = await store.now(self._redis)
        for stored in cast(list[bytes], await self._redis.hvals(UNOPENED)):
            if (pairing := Pairing.FromString(stored)).at < now - UNOPENED_SWEEP_SECONDS * SECOND:
                await self._begin_opening(pairing, stored)

    async def _try_to_open(self, pairing: Pairing, stored: bytes) -> None:
        with suppress(Refused, *OUTAGES):  # it stays among the unopened
            await self._open(pairing, stored)

    async def _open(self, pairing: Pairing, stored: bytes) -> None:
        terms = terms_in(pairing.terms) if pairing.HasField("terms") else RANKED
        brief = Pairing(room_id=pairing.room_id).SerializeToString()
        try:
            if not await self._make_room(pairing, terms):
                brief = b""
        except Refused as refusal:
            if refusal.grounds is Grounds.UNAVAILABLE:
                raise
            brief = b""
        claims = [claim_key(each.id, terms.is_live) for each in pairing.players]
        await self._opened([UNOPENED, *claims], [pairing.room_id, stored, brief])

    async def _make_room(self, pairing: Pairing, terms: Terms) -> bool:
        if terms.is_live and not await self._are_waiting(pairing, terms):
            return bool((await self._stored.load(pairing.room_id)).room.version)
        match = CreateMatchRequest(
            key=pairing.room_id,
            players=pairing.players,
            terms=message_of(terms),
            first_is_black=pairing.first_is_black,
            names=pairing.names,
        )
        await self._rooms.match(match)
        return True

    async def _are_waiting(self, pairing: Pairing, terms: Terms) -> bool:
        """They may have begun another game since they last asked."""
        bound = (each for each in pairing.players if must_be_free(each, terms))
        busy = [await self._directory.live_games(each.id) for each in bound]
        return not any(busy) and await store.now(self._redis) < pairing.at + PAIRING_LIFE
