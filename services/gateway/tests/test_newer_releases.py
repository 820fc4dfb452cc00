"""During a rolling upgrade, the other parts may say things that this one has no word for."""

import asyncio
import json

import pytest
from google.protobuf.message import Message

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.profile.v1.profile_pb2 import GetProfileResponse, GetProgressionResponse, PlayedGame
from outflank.room.v1.state_pb2 import PHRASE_HELLO, Room
from outflank_contracts import enums
from outflank_contracts.refusal import Grounds
from outflank_gateway.analysis.views import review_view
from outflank_gateway.clock import Clock
from outflank_gateway.games.views import played_view
from outflank_gateway.live.feed import Feed
from outflank_gateway.live.frames import Close
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.players.views import me_view, progression_view
from outflank_gateway.rooms.views import room_view
from services.room.tests.table import Table

NEWER = 99
UNKNOWN_FIELD = b"\xf8\x3f\x01"  # number 1023


def finished_room():
    table = Table.playing(moves="f5f6")
    table.do("ann", "say", phrase=PHRASE_HELLO)
    table.do("ann", "resign")
    table.game.contestants[1].reward.achievements.append(1)
    table.room.computer.level = 1
    return table.room


def played_game():
    game = finished_room().game
    record = {"mode": 2, "level": 1, "contestants": game.contestants, "result": game.result}
    return PlayedGame(game=record, reward=game.contestants[1].reward)


def enum_fields(message):
    """At any depth. A third colour is another game, and is tested by itself."""
    for field, held in message.ListFields():
        if field.enum_type and field.enum_type.name != "Colour":
            yield message, field
        for each in held if field.is_repeated else [held]:
            if isinstance(each, Message):
                yield from enum_fields(each)


@pytest.mark.parametrize(
    ("message", "view"),
    [
        (finished_room(), lambda room: room_view(room, 0)),
        (played_game(), played_view),
        (
            GetProfileResponse(
                progress={"achievements": [1], "all_time": {"computer_wins": {1: 3, NEWER: 1}}}
            ),
            me_view,
        ),
        (
            GetProgressionResponse(
                earnings=[{"mode": 2, "level": 1}], equipment=[{"slot": 1, "achievement": 1}]
            ),
            progression_view,
        ),
    ],
)
def test_any_answer_is_shown_whichever_of_its_values_is_newer(message, view):
    assert enums.are_all_known(message)
    fields = list(enum_fields(message))
    assert fields
    for holder, field in fields:
        holder.MergeFrom(type(holder)(**{field.name: [NEWER] if field.is_repeated else NEWER}))
        holder.MergeFromString(UNKNOWN_FIELD)
        assert not enums.are_all_known(message)
        assert json.loads(view(message).model_dump_json())
        if field.is_repeated:
            getattr(holder, field.name).pop()
        else:
            setattr(holder, field.name, 1)


def test_a_newer_word_is_unknown_where_one_is_needed_and_left_out_of_a_list():
    room = finished_room()
    room.game.result.reason = room.remarks[0].phrase = NEWER
    room.game.contestants[1].reward.achievements.append(NEWER)
    view = room_view(room, 0)
    assert (view.game.result.winner, view.game.result.reason) == ("white", "unknown")
    assert (view.remarks, view.game.players[1].reward.achievements) == ([], ["first_flip"])


async def test_a_room_that_cannot_be_shown_sends_its_sockets_elsewhere_and_nothing_more():
    closed = asyncio.get_running_loop().create_future()

    class Socket:
        async def close(self, code, reason):
            closed.set_result(code)

    feed = Feed("room", Clock(timer=None), on_version=print)
    feed.viewers.add(Viewer(Socket(), None))
    feed.offer(Room(version=1, mode=1, settings={"colours": 1}, members=[{"team": NEWER}]))
    assert await closed == Close.TRY_AGAIN_LATER


def test_a_refusal_on_newer_grounds_is_still_a_refusal():
    assert [Grounds.named(each).http for each in ("NOT_FOUND", "ALREADY_EXISTS")] == [404, 409]


def test_a_mistake_with_a_newer_cause_is_still_a_mistake():
    review = Review(
        moves=[{"squares": "f5d3", "tenths": [0, -50], "advice": {"cause": "zugzwang"}}]
    )
    (move,) = review_view(["d3"], 0, review).moves
    assert (move.loss, move.advice.cause) == (5, "unclear")
