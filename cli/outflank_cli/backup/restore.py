"""Puts a backup into a running site, which is closed to players meanwhile.

The key that closes it names the backup and the run. Every step can be repeated, so an interrupted
restore is finished by doing it all again.
"""

import asyncio
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar, cast

from grpc.aio import Channel
from redis.asyncio import Redis

from outflank.archive.v1.archive_pb2 import ForgetRequest, GetGamesRequest, NoteBanRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.archive.v1.docket_pb2 import ListActsRequest, SettleActRequest
from outflank.archive.v1.docket_pb2_grpc import DocketServiceStub
from outflank.archive.v1.dump_pb2 import ListDeparturesRequest, LoadRequest
from outflank.archive.v1.dump_pb2_grpc import DumpServiceStub
from outflank.moderation.v1.state_pb2 import STAGE_DONE, STAGE_UNDER_WAY, Act
from outflank.profile.v1.account_pb2 import PlayerChanged
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_cli.backup import Failed, kinds
from outflank_cli.backup.files import Backup
from outflank_cli.backup.kinds import Kind
from outflank_cli.backup.revival import Revival, room_in
from outflank_cli.backup.scratch import BATCH, Command, Scratch, writes
from outflank_contracts import ids
from outflank_contracts.moderation import DAY
from outflank_contracts.subjects import PLAYERS_SUBJECT
from outflank_profile import standing
from outflank_profile.history import witness
from outflank_profile.store import games
from outflank_room.uptime import pulse
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import formats, restoring, store
from outflank_runtime.rpc.calls import OUTAGES

Item = TypeVar("Item")
# Holds when the last restore's backup was taken, and when it was restored.
_RESTORED = "restored"


class Restore:
    def __init__(
        self,
        settings: Settings,
        redis: Redis,
        archive: Channel,
        backup: Backup,
        advance: Callable[[int], None],
    ) -> None:
        self._settings, self._redis, self._backup, self._advance = settings, redis, backup, advance
        self._archive, self._dumps = ArchiveServiceStub(archive), DumpServiceStub(archive)
        self._docket = DocketServiceStub(archive)
        self._hold = store.script(redis, __package__, "hold")
        self._marker = ""
        self._counts: Counter[str] = Counter()

    async def archive_only(self) -> Counter[str]:
        """Whoever is in the backup and no longer in Redis is left out."""
        if await self._redis.exists(restoring.KEY):
            raise Failed("another restore is unfinished here: run that one again")
        live = await self._census()
        left_out = await self._load(live["all"] - live["deleted"])
        if left_out and not self._counts["owners"]:
            raise Failed("none of the backup's players is in this Redis: leave out --archive-only")
        deleted = set() if await self._was_undone() else left_out
        await self._note(deleted, live["banned"])
        await self._redis.delete(witness.KEY)  # what is still missing is known to be
        return self._counts + Counter(deleted=len(deleted))

    async def _was_undone(self) -> bool:
        """Whether Redis has since gone back to an earlier backup, which lacks later players."""
        span = cast(bytes, await self._redis.get(_RESTORED) or b"0 0")
        back_to, at = map(int, span.split())
        return back_to < self._backup.taken_at < at

    async def whole(self, saved: Scratch, replace: bool) -> Counter[str]:
        keys = (key for lot in saved.keys("player:*") for key in lot)
        players = {_id(key) for key in keys if kinds.of(key) is Kind.PLAYER}
        job = f"{self._backup.digest} {replace}"
        earlier = cast(bytes, await self._redis.get(restoring.KEY) or b"").decode()
        if not (replace or earlier.startswith(job)):
            await self._require_empty(players, is_closed=bool(earlier))
        await self._require_room(saved, is_emptied=replace or bool(earlier))

        self._marker = f"{job} {ids.new_id()}"
        try:
            await self._hold([restoring.KEY], [earlier, self._marker])
            await self._load(players)
            live = await self._census()
            if not (replace or earlier):  # someone may have signed up just as the site closed
                await self._require_empty(players, is_closed=False)
            # Told to the archive first, so that a second run knows of them too.
            await self._note(live["deleted"], live["banned"])
            revival = await self._revival()
        except BaseException:
            with suppress(*OUTAGES):
                await self._hold([restoring.KEY], [self._marker, earlier])
            raise
        if replace:
            await self._empty()
        await self._copy(saved, revival, replace)
        for act_id in revival.renames:
            await self._docket.SettleAct(SettleActRequest(id=act_id, stage=STAGE_UNDER_WAY))
        await self._redis.set(_RESTORED, f"{self._backup.taken_at} {await store.now(self._redis)}")
        await self._hold([restoring.KEY], [self._marker, ""])
        if replace:
            await self._tell_gateways()
        return self._counts + revival.counts

    async def _census(self) -> dict[str, set[str]]:
        """The ids of the site's own players, by what is true of them."""
        found = defaultdict[str, set[str]](set)
        async for keys in store.scan(self._redis, "player:*", BATCH):
            pipeline = self._redis.pipeline(transaction=False)
            for key in (key for key in keys if kinds.of(key.encode()) is Kind.PLAYER):
                pipeline.hmget(key, ["record", "archived_through"])
            for stored, has_played in await pipeline.execute():
                if record := formats.parse(PlayerRecord, stored):
                    facts = {"all": True, "accounts": not standing.is_guest(record)}
                    facts |= {"deleted": record.deleted, "banned": standing.is_banned(record)}
                    for fact, is_true in (facts | {"finished games": has_played}).items():
                        found[fact].update([record.id] if is_true else ())
        return found

    async def _require_empty(self, players: set[str], is_closed: bool) -> None:
        """Probes and early visitors leave guests and rooms. They are kept."""
        if is_closed:
            raise Failed("another restore is unfinished here: run that one again, or add --replace")
        live = await self._census()
        live["players who are in the backup"] = live["all"] & players
        async for keys in store.scan(self._redis, "game:*", 1):
            live["finished games"].update(keys)
            break
        for what in ("accounts", "finished games", "players who are in the backup"):
            if live[what]:
                raise Failed(
                    f"this site already has {what}, so nothing was restored: use an empty site,"
                    " or --replace to delete its players, or --archive-only to keep them"
                )

    async def _require_room(self, saved: Scratch, is_emptied: bool) -> None:
        nodes = await store.memory(self._redis)
        if any(it["maxmemory"] and it["maxmemory_policy"] != "noeviction" for it in nodes):
            raise Failed("Redis may drop keys to make room: set maxmemory-policy noeviction")
        free = sum(it["maxmemory"] - (0 if is_emptied else it["used_memory"]) for it in nodes)
        if all(it["maxmemory"] for it in nodes) and free < saved.size():
            raise Failed(
                f"Redis is too small for this backup's {saved.size() / 2**20:,.0f} MB, so nothing"
                " was restored: raise its maxmemory and run this again"
            )

    async def _load(self, players: Collection[str]) -> set[str]:
        """The archive's part. Returns those who have things there and aren't among `players`."""

        def requests() -> Iterator[LoadRequest]:
            yield from (LoadRequest(player_ids=lot) for lot in _lots(list(players)))
            yield from (LoadRequest(data=it.dump) for it in self._backup.chunks() if it.dump)

        left_out: set[str] = set()
        if self._backup.has_dump:
            async for added in self._dumps.Load(requests()):
                self._counts.update(games=added.games, owners=added.owners)
                self._advance(added.games)
                left_out.update(added.left_out)
        return left_out

    async def _note(self, deleted: Iterable[str], banned: Iterable[str]) -> None:
        for player_id in deleted:
            while not (await self._archive.Forget(ForgetRequest(player_id=player_id))).done:
                pass
        for player_id in banned:
            await self._archive.NoteBan(NoteBanRequest(player_id=player_id, banned=True))

    async def _revival(self) -> Revival:
        deleted, banned = set[str](), set[str]()
        async for page in self._dumps.ListDepartures(ListDeparturesRequest()):
            deleted.update(page.deleted)
            banned.update(page.banned)
        now, acts = await store.now(self._redis), await self._acts_since()
        return Revival(self._backup.taken_at, now, deleted, banned, acts)

    async def _acts_since(self) -> list[Act]:
        """The oldest first, and from a day earlier, since one may take effect after its entry."""
        asked = ListActsRequest(since=self._backup.taken_at - DAY, stage=STAGE_DONE, count=100)
        acts: list[Act] = []
        while page := (await self._docket.ListActs(asked)).acts:
            acts += (each for each in page if not each.report_id)
            asked.skip += len(page)
        return acts[::-1]

    async def _empty(self) -> None:
        await self._tell_gateways()
        found = {key: kinds.of(key) async for key in self._redis.scan_iter(count=1000)}
        ours = [key for key, kind in found.items() if kind not in (Kind.PASSING, Kind.UNKNOWN)]
        ours.sort(key=lambda key: found[key] is not Kind.SCHEDULE)  # so that nothing falls due
        await self._send([("UNLINK", key) for key in ours])
        await asyncio.sleep(pulse.LONGEST_GAP / 1000)  # for work that was in hand to end

    async def _copy(self, saved: Scratch, revival: Revival, replace: bool) -> None:
        """A room comes after its players."""
        now, rooms = await store.now(self._redis), list[bytes]()
        for keys in saved.keys("*"):
            rooms += (key for key in keys if kinds.of(key) is Kind.ROOM)
            wanted = [it for it in keys if kinds.is_restored(it) and kinds.of(it) is not Kind.ROOM]
            commands: list[Command] = []
            for entry in saved.read(wanted):
                if (kind := kinds.of(entry.key)) is Kind.PLAYER:
                    commands += revival.player(entry)
                elif kind is Kind.TOURNAMENT:
                    revival.tournament(entry)
                commands += writes(entry, now)
                if kind is Kind.GAME:
                    owed, debt = games.new_debt(
                        entry.key.decode().removeprefix("game:").strip("{}")
                    )
                    commands.append(("ZADD", owed, now, debt))
            await self._send(commands)
            self._counts["unarchived"] += sum(kinds.of(key) is Kind.GAME for key in keys)
            self._advance(len(keys))
        if rooms:
            await self._end_outage()
            # A replica of room may go this long without reading the pulse.
            await asyncio.sleep(pulse.LONGEST_GAP / 1000)
        for entries in map(saved.read, _lots(rooms)):
            asked = GetGamesRequest(game_ids={room_in(each).game.id for each in entries})
            archived = {game.id for game in (await self._archive.GetGames(asked)).games}
            for entry in entries:
                revival.room(entry, archived, replace)
            await self._send([command for entry in entries for command in writes(entry, now)])
            await self._end_outage()
        await self._send(revival.schedule)

    async def _end_outage(self) -> None:
        """Running turns and countdowns start afresh from now."""
        await self._redis.hset(pulse.KEY, "resumed", await store.now(self._redis))

    async def _send(self, commands: Sequence[Command]) -> None:
        for lot in _lots(commands):
            if await self._redis.get(restoring.KEY) != self._marker.encode():
                raise Failed("another restore has taken over on this site")
            pipeline = self._redis.pipeline(transaction=False)
            for command in lot:
                pipeline.execute_command(*command)
            await pipeline.execute()

    async def _tell_gateways(self) -> None:
        """They remember whose each token is, and some of those are gone."""
        bus = Bus(self._settings)
        try:
            await asyncio.wait_for(bus.connect("restore"), 5)
            await bus.publish(PLAYERS_SUBJECT, PlayerChanged().SerializeToString())
        except TimeoutError:
            print("NATS doesn't answer, so restart the gateways afterwards.", file=sys.stderr)
        finally:
            await bus.close()


def _id(key: bytes) -> str:
    return key.rpartition(b":")[2].decode()


def _lots(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))
