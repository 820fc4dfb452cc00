"""What a game is to each of its players, as rows that histories are searched by."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.profile.v1.profile_pb2 import OUTCOME_DRAW, OUTCOME_LOSS, OUTCOME_WIN
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.state_pb2 import REASON_VOID
from outflank_archive.store import dialects
from outflank_archive.store.tables import PLAYS, TALLIES
from outflank_contracts.modes import pool_of

_KIND = TALLIES.primary_key.columns.keys()


def rows_of(game: GameRecord, player_id: str) -> Iterator[dict[str, Any]]:
    own, *second_place = (each for each in game.contestants if each.player.id == player_id)
    colour = outcome = 0
    opponents: list[str | None] = []
    if not second_place:  # on one screen a player has both sides, and so neither
        colour, winner = own.colour, game.result.winner
        outcome = OUTCOME_DRAW if not winner else OUTCOME_WIN if winner == colour else OUTCOME_LOSS
        came = (each for each in game.contestants if each.out != REASON_VOID)
        opponents += (each.player.id for each in came if each.colour != colour)
    for nth, opponent_id in enumerate(opponents or [None]):
        yield {
            "player_id": player_id,
            "finished_at": game.result.at,
            "game_id": game.id,
            "nth": nth,
            "opponent_id": opponent_id,
            "colour": colour,
            "outcome": outcome,
            "pool": pool_of(game),
            "rating": own.reward.rating.after if own.reward.HasField("rating") else None,
        }


async def add(connection: AsyncConnection, played: Iterable[tuple[GameRecord, str]]) -> None:
    """Games, each with a player whose history lacks it."""
    rows = [row for game, player_id in played for row in rows_of(game, player_id)]
    if not rows:
        return
    await connection.execute(PLAYS.insert(), rows)
    kinds = Counter(tuple(row[name] for name in _KIND) for row in rows if row["nth"] == 0)
    insert = dialects.insert(connection, TALLIES)
    more = {"games": TALLIES.c.games + insert.excluded.games}
    await connection.execute(
        insert.on_conflict_do_update(index_elements=_KIND, set_=more),
        [dict(zip(_KIND, kind, strict=True), games=count) for kind, count in kinds.items()],
    )


async def remove(connection: AsyncConnection, player_id: str, about: int) -> set[str]:
    """Removes a deleted player's oldest plays, and says which games they were of."""
    own = PLAYS.c.player_id == player_id
    await connection.execute(TALLIES.delete().where(TALLIES.c.player_id == player_id))
    ends = select(PLAYS.c.finished_at).where(own).order_by(PLAYS.c.finished_at)
    last = await connection.scalar(ends.offset(about).limit(1))
    oldest = own if last is None else own & (PLAYS.c.finished_at <= last)
    return set(await connection.scalars(PLAYS.delete().where(oldest).returning(PLAYS.c.game_id)))


async def rated(connection: AsyncConnection, player_id: str, count: int) -> list[str]:
    """The ids of their latest rated games that can have cost the opponent something."""
    own = PLAYS.c.player_id == player_id, PLAYS.c.rating.is_not(None)
    games = select(PLAYS.c.game_id).where(*own, PLAYS.c.outcome != OUTCOME_LOSS)
    return list(await connection.scalars(games.order_by(PLAYS.c.finished_at.desc()).limit(count)))
