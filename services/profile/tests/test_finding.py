from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from grpc import StatusCode
from grpc.aio import AioRpcError, Metadata

from outflank.archive.v1.archive_pb2 import GetGamesResponse
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.room_pb2 import GetResultResponse
from outflank_contracts.refusal import Refused
from outflank_profile.history.finding import Finder

ID = "a" * 16
DOWN = AioRpcError(StatusCode.UNAVAILABLE, Metadata(), Metadata())


def finder(archived, in_room):
    """With nothing in Redis."""
    stores = SimpleNamespace(
        games=AsyncMock(**{"load.return_value": None}),
        players=AsyncMock(**{"load_all.return_value": {"someone": None}}),
    )
    archive = AsyncMock(**{"GetGames.return_value": GetGamesResponse(games=archived)})
    return Finder(stores, archive, AsyncMock(**{"GetResult.side_effect": [in_room]})), archive


async def test_the_archive_is_asked_once_for_a_game_that_is_nowhere():
    finding, archive = finder([], GetResultResponse())
    with pytest.raises(Refused, match="no such finished game"):
        await finding.game(ID)
    assert archive.GetGames.await_count == 1


async def test_while_rooms_are_down_archived_games_open_and_none_is_called_missing():
    assert (await finder([GameRecord(id=ID)], DOWN)[0].game(ID)).id == ID
    with pytest.raises(AioRpcError):
        await finder([], DOWN)[0].game(ID)
