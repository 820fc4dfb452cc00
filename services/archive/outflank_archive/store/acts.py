"""The moderators' log."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.docket_pb2 import ListActsRequest
from outflank.moderation.v1 import state_pb2 as pb
from outflank_archive.store import departures, dialects, newest
from outflank_archive.store.folding import fold
from outflank_archive.store.tables import ACTS
from outflank_contracts.moderation import ACT_LIFE, LASTING, ON_REPORTS, stands


async def load(connection: AsyncConnection, act_id: str) -> pb.Act | None:
    found, _ = await page(connection, ListActsRequest(id=act_id)) if act_id else ([], 0)
    return found[0] if found else None


async def keep(connection: AsyncConnection, *acts: pb.Act) -> None:
    gone = await departures.deleted(connection, {each.player_id for each in acts})
    await dialects.put(connection, ACTS, [row_of(each, each.player_id in gone) for each in acts])


async def page(connection: AsyncConnection, query: ListActsRequest) -> tuple[list[pb.Act], int]:
    equal = {
        "id": query.id,
        "subject_id": query.player_id,
        "measure": query.measure,
        "stage": query.stage,
    }
    wanted = [ACTS.c[name] == value for name, value in equal.items() if value]
    if query.since:
        wanted.append(ACTS.c.at >= query.since)
    if query.hidden_from:
        wanted.append((ACTS.c.subject_id != query.hidden_from) | ACTS.c.measure.not_in(ON_REPORTS))
    found, total = await newest.page(connection, ACTS.c.act, query, wanted)
    return list(map(pb.Act.FromString, found)), total


async def forget(connection: AsyncConnection, player_id: str) -> None:
    """Once their deletion is noted."""
    theirs, _ = await page(connection, ListActsRequest(player_id=player_id))
    await keep(connection, *theirs)


def row_of(act: pb.Act, is_player_gone: bool) -> dict[str, Any]:
    """An erased player's entries stay, without their names."""
    if is_player_gone and not act.tournament_id:
        act.name = act.former_name = ""
    is_endless = act.measure in LASTING and not act.until and stands(act) and not is_player_gone
    return {
        "id": act.id,
        "at": act.at,
        "subject_id": act.player_id,
        "measure": act.measure,
        "stage": act.stage,
        "kept_until": None if is_endless else act.at + ACT_LIFE,
        "words": fold(f"{act.name} {act.former_name} {act.reason}"),
        "act": act.SerializeToString(),
    }
