"""The games that are yet to be screened for engine use, and what the others showed."""

import time
from collections.abc import Iterable

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1 import screening_pb2 as pb
from outflank.profile.v1.record_pb2 import GameRecord
from outflank_archive.fair_play.showings import Decision, Showing, is_screened
from outflank_archive.store import dialects
from outflank_archive.store.tables import SHOWINGS, UNSCREENED
from outflank_contracts.moderation import DAY

# So that a backlog has an end, and a restore doesn't screen the site's whole past.
OWED_FOR = 7 * DAY
LENT_FOR = 60_000
# Of each player. The longest run that is judged takes about 40.
MOST_KEPT = 100


async def owe(connection: AsyncConnection, new: Iterable[GameRecord]) -> None:
    now = time.time_ns() // 1_000_000
    rows = [
        {"game_id": game.id, "finished_at": game.result.at, "due": min(game.result.at, now)}
        for game in new
        if game.result.at > now - OWED_FOR and is_screened(game)
    ]
    await dialects.put(connection, UNSCREENED, rows)


async def next_due(connection: AsyncConnection, now: int) -> list[str]:
    """The id of the one that has waited longest, if there is one."""
    due = select(UNSCREENED.c.game_id).where(UNSCREENED.c.due <= now).order_by(UNSCREENED.c.due)
    return list(await connection.scalars(due.limit(1)))


async def lend(connection: AsyncConnection, now: int) -> list[str]:
    game_ids = await next_due(connection, now)
    lent = UNSCREENED.update().where(UNSCREENED.c.game_id.in_(game_ids))
    await connection.execute(lent.values(due=now + LENT_FOR))
    return game_ids


async def give_up_old(connection: AsyncConnection, now: int) -> int:
    old = UNSCREENED.delete().where(UNSCREENED.c.finished_at <= now - OWED_FOR)
    return (await connection.execute(old)).rowcount


async def settle(connection: AsyncConnection, game_id: str) -> bool:
    """Whether it was still owed."""
    owed = UNSCREENED.delete().where(UNSCREENED.c.game_id == game_id)
    return bool((await connection.execute(owed)).rowcount)


async def keep(connection: AsyncConnection, player_id: str, at: int, showing: Showing) -> None:
    decisions = [pb.Decision(**each._asdict()) for each in showing.decisions]
    stored = pb.Showing(decisions=decisions, time_spread=showing.time_spread).SerializeToString()
    row = {"player_id": player_id, "game_id": showing.game_id, "finished_at": at, "showing": stored}
    await dialects.put(connection, SHOWINGS, [row])
    own = SHOWINGS.c.player_id == player_id
    ends = select(SHOWINGS.c.finished_at).where(own).order_by(SHOWINGS.c.finished_at.desc())
    if (last := await connection.scalar(ends.offset(MOST_KEPT).limit(1))) is not None:
        await connection.execute(SHOWINGS.delete().where(own, SHOWINGS.c.finished_at <= last))


async def since(connection: AsyncConnection, player_id: str, at: int) -> Iterable[Showing]:
    """The newest first. Each is read only when it is reached."""
    later = select(SHOWINGS).where(SHOWINGS.c.player_id == player_id, SHOWINGS.c.finished_at > at)
    rows = await connection.execute(later.order_by(SHOWINGS.c.finished_at.desc()))
    return (_showing_in(row.game_id, pb.Showing.FromString(row.showing)) for row in rows.all())


def _showing_in(game_id: str, stored: pb.Showing) -> Showing:
    decisions = [Decision(each.position, each.loss, each.risk) for each in stored.decisions]
    spread = stored.time_spread if stored.HasField("time_spread") else None
    return Showing(game_id, decisions, spread)
