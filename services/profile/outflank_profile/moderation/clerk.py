"""Checks what a moderator or the operator asks for, and puts it in the log."""

import random

from grpc.aio import AioRpcError

from outflank.archive.v1.docket_pb2 import ListActsRequest, ListReportsRequest, LogActRequest
from outflank.archive.v1.docket_pb2_grpc import DocketServiceStub
from outflank.moderation.v1 import state_pb2 as pb
from outflank.profile.v1.moderation_pb2 import ImposeRequest, UndoRequest
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import ids, moderation, names, tournament_rules
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import guest_names, standing
from outflank_profile.moderation import authority
from outflank_profile.moderation.bailiff import Bailiff
from outflank_profile.moderation.events import Events
from outflank_profile.store import Stores
from outflank_profile.store.networks import LONGEST_BAR
from outflank_runtime.rpc.refusals import refusal_in


class Clerk:
    def __init__(
        self, stores: Stores, docket: DocketServiceStub, events: Events, bailiff: Bailiff
    ) -> None:
        self._stores = stores
        self._docket = docket
        self._events = events
        self._bailiff = bailiff

    async def impose(self, by: str, asked: ImposeRequest) -> pb.Act:
        act = pb.Act(measure=asked.measure, reason=asked.reason)
        if earlier := await self._begin(act, by, asked.command_id):
            return await self._bailiff.finish(earlier)
        act.until = asked.hours and act.at + asked.hours * moderation.HOUR
        if asked.report_id:
            act.report_id, act.player_id = asked.report_id, await self._reported(asked.report_id)
        elif asked.tournament_id:
            act.tournament_id, act.entrant = asked.tournament_id, asked.entrant
            act.player_id = (await self._events.of_a_player(asked.tournament_id)).director
        else:
            # What was done by someone who has since deleted themselves can still be answered.
            outlasts = asked.bar_network or asked.measure == pb.MEASURE_REFUND
            act.player_id = (await self.subject(asked.player, outlasts)).id
        subject = await self._admit(act)
        if asked.bar_network:
            await self._stores.networks.require_known(act.player_id)
            act.bar_until = min(act.until or act.at + LONGEST_BAR, act.at + LONGEST_BAR)
        if act.measure == pb.MEASURE_APPOINT and standing.is_guest(subject):
            reason = "That is a guest, and only an account can be a moderator."
            raise Refused(Grounds.FORBIDDEN, "needs_account", reason)
        if act.measure == pb.MEASURE_RENAME:
            act.former_name = await self._name_now(act, subject)
            act.name = _new_name(act, subject, asked.name if asked.HasField("name") else None)
        return await self._enter(LogActRequest(act=act, game_ids=asked.game_ids), subject)

    async def undo(self, by: str, asked: UndoRequest) -> pb.Act:
        undone = await self._entry(asked.act_id)
        if undone is None or (undone.report_id and undone.player_id == by):
            raise moderation.no_such_act()
        act = authority.undo_of(undone, by)
        act.reason = asked.reason
        if earlier := await self._begin(act, by, asked.command_id):
            return await self._bailiff.finish(earlier)
        moderation.require_undoable(undone)
        subject = await self._admit(act)
        if act.measure == pb.MEASURE_RENAME:
            renames = ListActsRequest(player_id=act.player_id, measure=act.measure)
            log = (await self._docket.ListActs(renames)).acts
            act.former_name = await self._name_now(act, subject)
            act.name = authority.name_after_undoing(undone, act.former_name, log)
        return await self._enter(LogActRequest(act=act), subject)

    async def lift(self, record: PlayerRecord, measure: pb.Measure.ValueType) -> list[pb.Act]:
        """It goes by the record, which may hold a ruling that the log has lost or never had."""
        subject = await self._admit(pb.Act(player_id=record.id, measure=measure))
        lifted = []
        for ruling in standing.rulings(subject, measure):
            known = await self._entry(ruling.act_id)
            unknown = pb.Act(id=ruling.act_id, player_id=record.id, measure=measure)
            act = authority.undo_of(known or unknown, authority.OPERATOR)
            await self._begin(act, authority.OPERATOR, "")
            lifted.append(await self._enter(LogActRequest(act=act), subject))
        return lifted

    async def subject(self, name_or_id: str, may_be_deleted: bool = False) -> PlayerRecord:
        # Ids come first, so that nobody can shield an account by taking its id as their name.
        stores = self._stores
        record = await stores.players.load(name_or_id) or await stores.names.holder(name_or_id)
        if record and (not record.deleted or standing.is_banned(record)):
            return record
        if may_be_deleted and ids.is_id(name_or_id):
            return PlayerRecord(id=name_or_id, deleted=True)
        reason = "No account has that name, and no player that id."
        raise Refused(Grounds.NOT_FOUND, "no_such_player", reason)

    async def _begin(self, act: pb.Act, by: str, command_id: str) -> pb.Act | None:
        """Gives it its id, time and author. Returns the entry that this command has made before."""
        act.id = ids.of_key(f"{by} {command_id or ids.new_id()}")
        act.at, act.moderator_id = await self._stores.players.now(), by
        return await self._entry(act.id)

    async def _admit(self, act: pb.Act) -> PlayerRecord:
        """Its subject, once earlier acts of its kind are done, so that none overtakes another."""
        earlier = ListActsRequest(player_id=act.player_id, measure=act.measure)
        if not await self._bailiff.catch_up(earlier):
            raise Refused.unavailable()
        subject = await self.subject(act.player_id, may_be_deleted=True)
        authority.require_reach(act, subject)
        return subject

    async def _enter(self, request: LogActRequest, subject: PlayerRecord) -> pb.Act:
        act, held = request.act, self._stores.names
        if act.name and not act.tournament_id:
            if not standing.is_guest(subject):
                await held.claim(act.name, subject.id)
            elif not act.is_undo and await held.holder(act.name):
                raise names.taken()
        try:
            logged = await self._docket.LogAct(request)
        except AioRpcError as error:
            raise refusal_in(error) from None
        return await self._bailiff.finish(logged.act)

    async def _entry(self, act_id: str) -> pb.Act | None:
        if not ids.is_id(act_id):
            return None
        return next(iter((await self._docket.ListActs(ListActsRequest(id=act_id))).acts), None)

    async def _reported(self, report_id: str) -> str:
        asked = ListReportsRequest(id=report_id)
        if ids.is_id(report_id) and (found := (await self._docket.ListReports(asked)).reports):
            return found[0].player_id
        raise moderation.no_such_report()

    async def _name_now(self, act: pb.Act, subject: PlayerRecord) -> str:
        return await self._events.name_now(act) if act.tournament_id else subject.name


def _new_name(act: pb.Act, subject: PlayerRecord, typed: str | None) -> str:
    number = random.randrange(10**6, 10**7)
    if act.entrant:
        return names.of_entrant(typed or f"Player {number}")
    if act.tournament_id:
        return names.of_event(typed or f"Tournament {number}", *tournament_rules.NAME_LENGTH)
    if typed is not None:
        return names.clean(typed)
    return guest_names.pick() if standing.is_guest(subject) else f"Player {number}"
