"""A player's collections with their games, for the export of their data."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from outflank.archive.v1.collections_pb2 import FindGamesRequest
from outflank_gateway.backend import Services
from outflank_gateway.collections import schema
from outflank_gateway.collections.views import game_view
from outflank_gateway.games import exports


async def as_json(
    backend: Services, player_id: str, collections: Sequence[schema.Collection]
) -> AsyncIterator[str]:
    """What goes between a list's brackets. Each collection's `games` are the games themselves."""

    async def page(collection_id: str, after: int) -> tuple[str, int]:
        query = FindGamesRequest(
            player_id=player_id,
            collection_id=collection_id,
            after=after,
            count=exports.GAMES_AT_ONCE,
        )
        async with exports.TURNS.take():
            found = (await backend.collections.FindGames(query)).games
            games = (game_view(each).model_dump_json(exclude={"collection"}) for each in found)
            return ",\n".join(games), found[-1].game.number if found else 0

    for at, collection in enumerate(collections):
        head = collection.model_dump_json(exclude={"games"}).removesuffix("}")
        yield ",\n" * bool(at) + head + ',"games":[\n'
        games, last = await exports.patiently(partial(page, collection.id, 0))
        yield games
        while last:
            games, last = await exports.patiently(partial(page, collection.id, last))
            yield games and ",\n" + games
        yield "]}"
