"""The games in collections, and the search through them."""

import re
from typing import Any

from sqlalchemy import ColumnElement, LargeBinary, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.collections_pb2 import FindGamesRequest, FindGamesResponse, FoundGame
from outflank.rules.v1.records_pb2 import CollectedGame
from outflank_archive.store import collections, dialects
from outflank_archive.store.collections import Key
from outflank_archive.store.folding import fold
from outflank_archive.store.tables import COLLECTED_GAMES
from outflank_contracts import squares

Row = dict[str, Any]

# A row's key, its entry in the index, and what the database adds to both.
_ROW_BYTES = 110
_GAME = COLLECTED_GAMES.c
# The last move may be half typed.
_OPENING = re.compile(r"((?:[a-h][1-8])+)[a-h]?")


def row_of(key: Key, game: CollectedGame) -> Row:
    rest = CollectedGame()
    rest.CopyFrom(game)
    rest.ClearField("number")
    rest.record.ClearField("moves")
    record = game.record
    return {
        "player_id": key.player_id,
        "collection_id": key.id,
        "number": game.number,
        # Nothing that is folded has a line break, so no match runs from one into the other.
        "players": f"{fold(record.black)}\n{fold(record.white)}",
        "occasion": f"{fold(record.date)}\n{fold(record.event)}",
        "moves": squares.numbers("".join(record.moves)),
        "record": rest.SerializeToString(),
    }


def size_of(row: Row) -> int:
    texts = (row["players"] + row["occasion"]).encode()
    return _ROW_BYTES + len(texts) + len(row["moves"]) + len(row["record"])


async def add(connection: AsyncConnection, rows: list[Row]) -> None:
    insert = dialects.insert(connection, COLLECTED_GAMES)
    await connection.execute(insert.on_conflict_do_nothing(), rows)


async def find(connection: AsyncConnection, query: FindGamesRequest) -> FindGamesResponse:
    wanted = [_GAME.player_id == query.player_id, *map(_having, set(fold(query.words).split()))]
    if name := fold(query.name).split():
        # Files often put the surname first.
        orders = {" ".join(name[at:] + name[:at]) for at in (0, 1, -1)}
        wanted.append(or_(*(_GAME.players.contains(it, autoescape=True) for it in sorted(orders))))
    if query.HasField("after"):
        wanted.append(_GAME.number > query.after)
        games = await _page(connection, query.collection_id, wanted, 0, query.count)
        return FindGamesResponse(games=games)

    # Counting each collection's matches tells which few to read, so nothing is ever sorted.
    if query.HasField("collection_id"):
        wanted.append(_GAME.collection_id == query.collection_id)
    counting = select(_GAME.collection_id, func.count()).where(*wanted)
    counts = dict((await connection.execute(counting.group_by(_GAME.collection_id))).all())
    found = FindGamesResponse()
    for collection in await collections.of_player(connection, query.player_id):
        matches, room = counts.get(collection.id, 0), query.count - len(found.games)
        skip = max(0, query.skip - found.total)
        if room and skip < matches:
            found.games.extend(await _page(connection, collection.id, wanted, skip, room))
        found.total += matches
    return found


def _having(word: str) -> ColumnElement[bool]:
    places = [each.contains(word, autoescape=True) for each in (_GAME.players, _GAME.occasion)]
    if opening := _OPENING.fullmatch(word):
        moves = squares.numbers(opening[1])
        places.append(func.substr(_GAME.moves, 1, len(moves), type_=LargeBinary) == moves)
    return or_(*places)


async def _page(
    connection: AsyncConnection,
    collection_id: str,
    wanted: list[ColumnElement[bool]],
    skip: int,
    count: int,
) -> list[FoundGame]:
    games = select(_GAME.number, _GAME.moves, _GAME.record).order_by(_GAME.number)
    matching = games.where(_GAME.collection_id == collection_id, *wanted)
    rows = await connection.execute(matching.offset(skip).limit(count))
    return [FoundGame(collection_id=collection_id, game=_game_in(*row)) for row in rows]


def _game_in(number: int, moves: bytes, record: bytes) -> CollectedGame:
    game = CollectedGame.FromString(record)
    game.number = number
    game.record.moves.extend(squares.split(squares.transcript_of(moves)))
    return game
