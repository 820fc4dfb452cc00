"""What the API shows of a room."""

import pytest

from outflank.room.v1.state_pb2 import PHRASE_GOOD_LUCK
from outflank_gateway.rooms.views import room_view
from services.room.tests.table import Table
from tests.support.data import EDGE_GAMES


def shown(table):
    return room_view(table.room, table.now).model_dump(mode="json")


@pytest.mark.parametrize("name", EDGE_GAMES)
def test_games_at_the_edges_of_the_rules_end_as_they_should(name):
    expected = EDGE_GAMES[name]
    game = shown(Table.playing(moves=expected["moves"]))["game"]
    black, white = expected["black"], expected["white"]
    assert game["discs"] == {"black": black, "white": white}
    assert game["passes"] == expected["passes_after_move"]
    winner = None if black == white else "black" if black > white else "white"
    assert game["result"] == (
        {"winner": winner, "reason": "board"} if expected["finished"] else None
    )


def test_nobody_is_to_move_in_a_resigned_game():
    table = Table.playing(moves="f5f6")
    table.do("ann", "resign")
    game = shown(table)["game"]
    assert game["result"] == {"winner": "white", "reason": "resigned"}
    assert (game["to_move"], game["active_player"], game["legal"]) == (None, None, [])


def test_a_takeback_says_how_many_moves_would_go():
    table = Table.playing(moves="f5f6d3g5h5h4g7h6c5")
    table.do("ann", "undo")
    assert shown(table)["game"]["takeback"] == {"asked_by": "ann", "asked_of": "bob", "moves": 3}


def test_a_phrase_is_shown_with_its_speaker():
    table = Table()
    table.do("ann", "say", phrase=PHRASE_GOOD_LUCK)
    assert shown(table)["remarks"] == [
        {"number": 1, "player": {"id": "ann", "name": "Ann"}, "phrase": "good_luck"}
    ]
