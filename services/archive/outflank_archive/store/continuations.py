"""How often each move was played in each opening position, and with what results."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sqlalchemy import Executable, LargeBinary, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.profile.v1.profile_pb2 import OUTCOME_DRAW, OUTCOME_WIN
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_UNSPECIFIED, COLOUR_WHITE
from outflank_archive.store import dialects
from outflank_archive.store.tables import CONTINUATIONS, PLAYS, TRAILS, UNEXPLORED
from outflank_archive.store.trails import STEP, Place, Trail

# A player's own are not counted beforehand, so only this many of the latest are read.
OWN_GAMES = 1000

_IT = CONTINUATIONS.c
_KEY = CONTINUATIONS.primary_key.columns.keys()
_RESULTS = {COLOUR_BLACK: "black_wins", COLOUR_WHITE: "white_wins", COLOUR_UNSPECIFIED: "draws"}
_COUNTS = "games", *_RESULTS.values()
_AT = select(CONTINUATIONS).where(_IT.position == bindparam("position"))


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    samples: list[str] = field(default_factory=list)


async def owe(connection: AsyncConnection, game_ids: Iterable[str]) -> None:
    """Of games that are new."""
    if rows := [{"game_id": each} for each in game_ids]:
        await connection.execute(UNEXPLORED.insert(), rows)


async def owed(connection: AsyncConnection, count: int) -> list[str]:
    return list(await connection.scalars(select(UNEXPLORED.c.game_id).limit(count)))


async def add(connection: AsyncConnection, trails: Sequence[Trail], own: Collection[str]) -> None:
    """Those that are still owed. `own` are the ids of the site's games among them."""
    settled = await _settle(connection, trails)
    fresh = [each for each in trails if each.game_id in settled]
    await _count(connection, fresh, 1)
    rows = [{"game_id": it.game_id, "steps": it.packed()} for it in fresh if it.game_id in own]
    await dialects.put(connection, TRAILS, rows)


async def remove(connection: AsyncConnection, trails: Sequence[Trail]) -> None:
    """Of games that are about to be deleted."""
    uncounted = await _settle(connection, trails)
    keys = await _count(connection, [each for each in trails if each.game_id not in uncounted], -1)
    if keys:
        spent = (_IT[name] == bindparam(f"its_{name}") for name in _KEY)
        named = [{f"its_{n}": it for n, it in zip(_KEY, key, strict=True)} for key in keys]
        await connection.execute(CONTINUATIONS.delete().where(*spent, _IT.games == 0), named)


async def at(connection: AsyncConnection, place: Place, library_id: int | None) -> dict[int, Tally]:
    """By move, in one library or in all."""
    found: dict[int, Tally] = defaultdict(Tally)
    for row in await connection.execute(_AT, {"position": place.key}):
        if library_id in (None, row.library_id):
            found[row.square].counts.update({name: getattr(row, name) for name in _COUNTS})
            found[row.square].samples.append(row.sample)
    return found


async def of_player(
    connection: AsyncConnection, place: Place, made: int, player_id: str, colour: int
) -> dict[int, Tally]:
    """Likewise, for the position after `made` moves."""
    wanted = {"player": player_id, "colour": colour, "at": made * STEP.size + 1}
    found: dict[int, Tally] = defaultdict(Tally)
    rows = await connection.execute(_own(bool(colour)), wanted | {"half": place.digest[:4]})
    for game_id, step, side, outcome in rows:
        is_blacks = (side == COLOUR_BLACK) == (outcome == OUTCOME_WIN)
        result = "draws" if outcome == OUTCOME_DRAW else "black_wins" if is_blacks else "white_wins"
        found[step[-1]].counts.update(["games", result])
        found[step[-1]].samples.append(game_id)
    return found


@cache
def _own(is_of_colour: bool) -> Executable:
    play = PLAYS.c
    side = play.colour == bindparam("colour") if is_of_colour else play.colour != 0
    latest = (
        select(play.game_id, play.colour, play.outcome, play.finished_at)
        .where(play.player_id == bindparam("player"), play.nth == 0, side)
        .order_by(play.finished_at.desc())
        .limit(OWN_GAMES)
        .subquery()
    )

    def part(size: int) -> Any:
        return func.substr(TRAILS.c.steps, bindparam("at"), size, type_=LargeBinary)

    return (
        select(latest.c.game_id, part(STEP.size), latest.c.colour, latest.c.outcome)
        .join(TRAILS, TRAILS.c.game_id == latest.c.game_id)
        .where(part(STEP.size - 1) == bindparam("half"))
        .order_by(latest.c.finished_at.desc())
    )


async def _settle(connection: AsyncConnection, trails: Sequence[Trail]) -> set[str]:
    theirs = UNEXPLORED.c.game_id.in_([each.game_id for each in trails])
    return set(await connection.scalars(UNEXPLORED.delete().where(theirs).returning(UNEXPLORED)))


async def _count(
    connection: AsyncConnection, trails: Sequence[Trail], sign: int
) -> Collection[tuple[int, ...]]:
    rows = await asyncio.to_thread(_rows, trails, sign)
    if rows:
        insert = dialects.insert(connection, CONTINUATIONS)
        changes = {name: _IT[name] + insert.excluded[name] for name in _COUNTS}
        changes |= {"sample": insert.excluded.sample} if sign > 0 else {}
        more = insert.on_conflict_do_update(index_elements=_KEY, set_=changes)
        await connection.execute(more, list(rows.values()))
    return rows


def _rows(trails: Sequence[Trail], sign: int) -> dict[tuple[int, ...], dict[str, Any]]:
    rows: dict[tuple[int, ...], dict[str, Any]] = {}
    for trail in trails:
        if trail.library_id is None:
            continue
        record = trail.record
        counts = (
            ["games", _RESULTS[record.result.winner]] if record.HasField("result") else ["games"]
        )
        for place, move in trail.steps:
            if (key := (place.key, trail.library_id, move)) not in rows:
                rows[key] = dict(zip(_KEY, key, strict=True)) | dict.fromkeys(_COUNTS, 0)
            rows[key]["sample"] = trail.game_id
            for name in counts:
                rows[key][name] += sign
    return rows
