"""Who runs a room, and who may sit or speak in it."""

import pytest

from outflank.room.v1.state_pb2 import PHRASE_HELLO
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from services.room.tests.table import Table, person


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("configure", {"turn_seconds": 5}), ("start", {}), ("remove", {"player_id": "bob"})],
)
def test_only_the_host_runs_the_room_and_only_between_games(refused, kind, fields):
    table = Table()
    table.do("bob", "join")
    with refused("not_host", 403, "Only the host"):
        table.do("bob", kind, **fields)
    table.do("ann", "start")
    with refused("game_running", 409, "during a game"):
        table.do("ann", kind, **fields)


def test_a_ninth_player_is_refused(refused):
    table = Table.playing(*"bcdefgh")
    assert [each.colour for each in table.game.contestants] == [COLOUR_BLACK, COLOUR_WHITE] * 4
    before = table.room
    with refused("room_full", 409, "all 8 seats"):
        table.do("ninth", "join")
    assert table.room == before


def test_guests_and_low_levels_are_told_why_they_cannot_sit(refused):
    table, bob = Table(allow_guests=False), person("bob", guest=True)
    with refused("guests_blocked", 403, "Sign in"):
        table.do(bob, "join")
    table.do("ann", "configure", allow_guests=True, min_level=2)
    with refused("level_too_low", 403, "level 2, and yours is 1"):
        table.do(bob, "join")


def test_leaving_forfeits_and_hands_over_the_room(refused):
    table = Table.playing(moves="f5f6")
    table.do("ann", "leave")
    assert (table.result, table.room.host) == (("white", "left"), "bob")
    with refused("team_empty", 409, "nobody here to play Black"):
        table.do("bob", "rematch", wanted=True)


def test_only_those_who_are_seated_may_speak(refused):
    with refused("not_seated", 403):
        Table().do("bob", "say", phrase=PHRASE_HELLO)
