"""Carries out what the log says.

An act is logged as under way, then carried out, then logged as done. Each step can be repeated, and
any replica's sweep finishes an act whose own replica died or met an outage.
"""

import asyncio
from functools import partial

from redis.asyncio import Redis

from outflank.archive.v1.docket_pb2 import ListActsRequest, SettleActRequest
from outflank.archive.v1.docket_pb2_grpc import DocketServiceStub
from outflank.moderation.v1 import state_pb2 as pb
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import standing
from outflank_profile.moderation import conduct
from outflank_profile.moderation.events import Events
from outflank_profile.records import Change, Records
from outflank_profile.store import Stores
from outflank_runtime.process.lifecycle import Spawn
from outflank_runtime.process.logs import log
from outflank_runtime.redis import restoring
from outflank_runtime.rpc.calls import OUTAGES

SWEEP_SECONDS = 3
# How long an answer waits for its act to be done.
PATIENCE_SECONDS = 10


class Bailiff:
    def __init__(
        self,
        redis: Redis,
        stores: Stores,
        records: Records,
        docket: DocketServiceStub,
        events: Events,
        spawn: Spawn,
    ) -> None:
        self._redis = redis
        self._stores = stores
        self._records = records
        self._docket = docket
        self._events = events
        self._spawn = spawn

    async def sweep(self) -> None:
        await self.catch_up(ListActsRequest())

    async def catch_up(self, which: ListActsRequest) -> bool:
        """Whether all of those that were under way are now settled. The oldest goes first."""
        which.stage = pb.STAGE_UNDER_WAY
        owed = (await self._docket.ListActs(which)).acts
        for act in reversed(owed):
            await self._settle(act)
        return all(each.stage != pb.STAGE_UNDER_WAY for each in owed)

    async def finish(self, act: pb.Act) -> pb.Act:
        """What takes too long goes on in the background."""
        if act.stage == pb.STAGE_UNDER_WAY:
            await asyncio.wait([self._spawn(self._settle(act))], timeout=PATIENCE_SECONDS)
        return act

    async def _settle(self, act: pb.Act) -> None:
        """Changes its stage, unless something is down."""
        try:
            await restoring.require_open(self._redis)
            stage = pb.STAGE_DONE if await self._carry_out(act) else pb.STAGE_FAILED
            settled = await self._docket.SettleAct(SettleActRequest(id=act.id, stage=stage))
            act.stage = settled.act.stage
        except (Refused, *OUTAGES):
            pass
        except Exception:
            log.exception("carrying out an act failed", act=act.id)

    async def _carry_out(self, act: pb.Act) -> bool:
        """False if it can never take effect."""
        if act.measure == pb.MEASURE_REFUND:
            for player_id in {each.player_id for each in act.losses}:
                await self._change(player_id, lambda it, now: conduct.credit(it, act, now))
            return True
        if act.tournament_id:
            if act.name and not await self._events.rename(act):
                return False
            await self._change(act.player_id, lambda it, _: conduct.take_in(it, act))
            return True
        if act.measure == pb.MEASURE_RENAME and act.name:
            return await self._rename(act)
        if act.measure == pb.MEASURE_APPOINT:
            await self._stores.roster.claim(act.player_id)
        lifts_ban = act.is_undo and act.measure == pb.MEASURE_BAN  # which outlasts a deletion
        is_done = await self._change(
            act.player_id, lambda it, _: conduct.take_in(it, act), lifts_ban
        )
        if act.bar_until and act.is_undo:
            await self._stores.networks.lift(act)
        elif act.bar_until:
            is_done |= await self._stores.networks.bar(act)
        if act.measure == pb.MEASURE_BAN and not act.is_undo:
            await self._events.withdraw(act)
        return is_done or act.is_undo

    async def _rename(self, act: pb.Act) -> bool:
        record, names = await self._stores.players.load(act.player_id), self._stores.names
        if record is None or record.deleted:
            return False
        if conduct.has_taken_in(record, act):
            return True
        if not (was_guest := standing.is_guest(record)):
            try:
                await names.claim(act.name, record.id)
            except Refused:
                return False
            await names.note_former(record.name, record.id)
        return await self._change(record.id, partial(_rename, act, was_guest))

    async def _change(self, player_id: str, change: Change, even_deleted: bool = False) -> bool:
        """False if they are deleted."""
        try:
            await self._records.change(player_id, change, even_deleted)
        except Refused as refusal:
            if refusal.grounds is not Grounds.NOT_FOUND:
                raise
            return False
        return True


def _rename(act: pb.Act, was_guest: bool, record: PlayerRecord, _now: int) -> None:
    if was_guest != standing.is_guest(record):
        raise Refused.unavailable()  # they have just signed up, so the next try claims the name
    conduct.take_in(record, act)
