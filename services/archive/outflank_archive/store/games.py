"""Games and their reviews."""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.profile.v1.record_pb2 import GameRecord
from outflank_archive.store import continuations, departures, dialects, plays, screenings
from outflank_archive.store.tables import GAMES, REVIEWS
from outflank_archive.store.trails import Trail
from outflank_contracts import squares
from outflank_contracts.histories import add_reward, rewards_in
from outflank_contracts.reviews import progress

_BY_IDS = select(GAMES).where(GAMES.c.id.in_(bindparam("ids", expanding=True)))


def game_in(game_id: str, moves: bytes, record: bytes) -> GameRecord:
    """From a row."""
    game = GameRecord.FromString(record)
    game.id, game.transcript = game_id, squares.transcript_of(moves)
    return game


async def load(connection: AsyncConnection, game_ids: Collection[str]) -> dict[str, GameRecord]:
    rows = await connection.execute(_BY_IDS, {"ids": list(game_ids)}) if game_ids else ()
    return {row.id: game_in(*row) for row in rows}


async def add(connection: AsyncConnection, games: Collection[GameRecord]) -> list[str]:
    """Puts each in the histories that lack it, if their players exist. Says which are kept."""
    known = await load(connection, {game.id for game in games})
    were_here = set(known)
    gone = await departures.deleted(connection, {it for game in games for it in rewards_in(game)})
    added: list[tuple[GameRecord, str]] = []
    for game in games:
        kept = known.get(game.id) or known.setdefault(game.id, _without_rewards(game))
        lacking = {each.player.id for each in kept.contestants} - rewards_in(kept).keys() - gone
        for player_id, reward in rewards_in(game).items():
            if player_id in lacking:
                add_reward(kept, player_id, reward)
                added.append((kept, player_id))
    await _write(connection, {game.id: game for game, _ in added}.values())
    await plays.add(connection, added)
    new = {game.id: game for game, _ in added if game.id not in were_here}
    await continuations.owe(connection, new)
    await screenings.owe(connection, new.values())
    return [game.id for game in known.values() if rewards_in(game)]


async def leave(connection: AsyncConnection, player_id: str, game_ids: Collection[str]) -> None:
    """A game goes with the last of its players."""
    games = (await load(connection, game_ids)).values()
    for game in games:
        for each in game.contestants:
            if each.player.id == player_id:
                each.ClearField("reward")
    await _write(connection, filter(rewards_in, games))
    orphans = {game.id: Trail.of_game(game) for game in games if not rewards_in(game)}
    await continuations.remove(connection, list(orphans.values()))
    await connection.execute(GAMES.delete().where(GAMES.c.id.in_(orphans)))


async def review(connection: AsyncConnection, game_id: str) -> Review | None:
    stored = await connection.scalar(select(REVIEWS.c.review).where(REVIEWS.c.game_id == game_id))
    return None if stored is None else Review.FromString(stored)


async def keep_reviews(connection: AsyncConnection, reviews: Mapping[str, Review]) -> None:
    """Each one whose game is kept, unless the stored one has got as far."""
    rows = [
        {"game_id": it, "moves": progress(reviews[it]), "review": reviews[it].SerializeToString()}
        for it in await load(connection, reviews.keys())
    ]
    if rows:
        insert = dialects.insert(connection, REVIEWS)
        new = insert.excluded
        further = insert.on_conflict_do_update(
            index_elements=["game_id"],
            set_={"moves": new.moves, "review": new.review},
            where=REVIEWS.c.moves < new.moves,
        )
        await connection.execute(further, rows)


async def _write(connection: AsyncConnection, games: Iterable[GameRecord]) -> None:
    await dialects.put(connection, GAMES, list(map(_row, games)))


def _row(game: GameRecord) -> dict[str, str | bytes]:
    rest = GameRecord()
    rest.CopyFrom(game)
    rest.id = rest.transcript = ""
    moves = squares.numbers(game.transcript)
    return {"id": game.id, "moves": moves, "record": rest.SerializeToString()}


def _without_rewards(game: GameRecord) -> GameRecord:
    bare = GameRecord()
    bare.CopyFrom(game)
    for each in bare.contestants:
        each.ClearField("reward")
    return bare
