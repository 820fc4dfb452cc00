from dataclasses import replace

import pytest

from outflank.room.v1.state_pb2 import MODE_ONLINE, MODE_RANKED
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_contracts.modes import RANKED, terms_of
from outflank_contracts.terms import NoLimit, Opponent, Source, Terms, TurnTimer
from services.room.tests.table import Table, person


@pytest.mark.parametrize(
    ("coin", "first_is_black", "colour"),
    [(False, False, COLOUR_BLACK), (True, False, COLOUR_WHITE), (True, True, COLOUR_BLACK)],
)
def test_colours_are_drawn_unless_they_are_given(coin, first_is_black, colour):
    ann = Table.matched(coin=coin, first_is_black=first_is_black).game.contestants[0]
    assert (ann.player.id, ann.colour) == ("ann", colour)


def test_a_match_is_played_by_its_own_timer():
    table = Table.matched(replace(RANKED, time_control=TurnTimer(7, forfeits=False)))
    table.play("f5f6")
    assert table.game.deadline - table.now == 7000
    for _ in range(4):
        table.time_out()
    assert (len(table.moves), table.result) == (6, None)


def test_a_rematch_keeps_the_timer_and_is_casual():
    table = Table.matched(replace(RANKED, time_control=TurnTimer(7, forfeits=False)))
    first = table.game.id
    table.play("f5f6")
    table.do("ann", "resign")
    assert table.room.mode == MODE_RANKED
    for name in ("ann", "bob"):
        table.do(name, "rematch", wanted=True)
    assert terms_of(table.room) == Terms(TurnTimer(7, forfeits=False))
    assert table.room.mode == MODE_ONLINE
    assert table.room.match_game == first != table.game.id


def test_an_unrated_pairing_has_takebacks_but_no_host_and_no_free_seat(refused):
    table = Table.matched(Terms(NoLimit(), source=Source.PAIRING))
    table.play("f5f6")
    table.do("bob", "undo")
    assert table.game.takeback.asked_of == "ann"
    assert not any(each.HasField("rating") for each in table.game.contestants)
    with refused("seats_fixed"):
        table.do("cat", "join")
    table.do("ann", "resign")
    with refused("ranked_game"):
        table.do("ann", "start")


@pytest.mark.parametrize(
    ("code", "request_"),
    [
        ("bad_match", {"players": ["ann"]}),
        ("bad_match", {"players": ["ann", "ann"]}),
        ("bad_match", {"players": ["ann", person("bob", guest=True)]}),
        ("bad_match", {"terms": None}),
        ("bad_match", {"terms": Terms(opponent=Opponent.COMPUTER)}),
        ("bad_setting", {"terms": Terms(TurnTimer(0, forfeits=True))}),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(refused, code, request_):
    with refused(code):
        Table.matched(**request_)


def test_a_game_keeps_its_terms_when_the_settings_change_after_it():
    table = Table.playing(moves="f5f6", turn_seconds=15)
    table.do("bob", "resign")
    table.do("ann", "configure", turn_seconds=0)
    assert terms_of(table.room).time_control == TurnTimer(15, forfeits=True)
    table.do("ann", "start")
    assert terms_of(table.room).time_control == NoLimit()


def test_each_move_is_timed_but_an_outage_is_not():
    table = Table.playing()
    table.wait(1.5)
    table.move()
    table.wait(4)
    table.outage(600)
    table.wait(2)
    table.move()
    assert [ply.took_ms for ply in table.game.plies] == [1500, 2000]
