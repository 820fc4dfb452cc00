"""Writes in the log. Writers take turns, so of two acts that exclude each other one is refused."""

from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.moderation.v1 import state_pb2 as pb
from outflank_archive.docket import losses
from outflank_archive.store import acts, reports
from outflank_contracts import moderation
from outflank_contracts.refusal import Grounds, Refused


async def enter(connection: AsyncConnection, act: pb.Act, game_ids: Collection[str]) -> pb.Act:
    if earlier := await acts.load(connection, act.id):
        return earlier
    act.stage = pb.STAGE_UNDER_WAY
    if undone := await acts.load(connection, act.undoes):
        moderation.require_undoable(undone)
        undone.undone_by = act.id
        await acts.keep(connection, undone)
    if act.measure in moderation.ON_REPORTS:
        await _close_or_reopen(connection, act)
        act.stage = pb.STAGE_DONE
    elif act.measure == pb.MEASURE_REFUND and not act.is_undo:
        act.losses.extend(await _to_refund(connection, act, game_ids))
    await acts.keep(connection, act)
    return act


async def settle(connection: AsyncConnection, act_id: str, stage: pb.Stage.ValueType) -> pb.Act:
    """Two replicas may both have tried it. If either did it, it is done."""
    if (act := await acts.load(connection, act_id)) is None:
        raise moderation.no_such_act()
    if (act.stage, stage) != (pb.STAGE_DONE, pb.STAGE_FAILED):
        act.stage = stage
        await acts.keep(connection, act)
    if undone := await acts.load(connection, act.undoes):
        undone.undone_by = "" if act.stage == pb.STAGE_FAILED else act.id
        await acts.keep(connection, undone)
    return act


async def _close_or_reopen(connection: AsyncConnection, act: pb.Act) -> None:
    if (report := await reports.load(connection, act.report_id)) is None:
        raise moderation.no_such_report()
    if act.is_undo:
        report.closed_by, report.closed_as = "", pb.MEASURE_UNSPECIFIED
    elif report.closed_by:
        raise Refused(Grounds.CONFLICT, "report_closed", "That report has already been closed.")
    else:
        report.closed_by, report.closed_as, report.closed_at = act.id, act.measure, act.at
    await reports.keep(connection, report)


async def _to_refund(
    connection: AsyncConnection, act: pb.Act, game_ids: Collection[str]
) -> list[pb.Loss]:
    """A moderator's own losses are for another to give back."""
    owed = await losses.caused_by(connection, act.player_id, act.at)
    chosen = (each for each in owed if not game_ids or each.game_id in game_ids)
    if found := [each for each in chosen if each.player_id != act.moderator_id]:
        return found
    reason = "There is no rating left to give back for those games."
    raise Refused(Grounds.CONFLICT, "nothing_to_refund", reason)
